"""Connecting, testing and switching off a model, and having it keep the lists."""

from dataclasses import replace

from pydantic import SecretStr

from mizeh import connecting
from mizeh.assistant import Assistant
from mizeh.notes import what_failed, what_is_sent, what_is_to_read, what_was_read
from mizeh.trial.running import trial_cases, try_model
from mizeh.trial.scoring import Recalled
from mizeh.web import chosen_models
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit
from mizeh_core.errors import MizehError, StoppedError
from mizeh_core.models.setup.first_request import check_answers
from mizeh_core.models.setup.saving import in_environment, overriding, save_model
from mizeh_core.models.setup.servers import ModelHost, as_model_url, local_hosts
from mizeh_core.models.whereabouts import is_on_this_machine
from mizeh_core.people.shared import chats_named
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace

_KEPT_CHATS = "MIZEH_MODEL_EXCLUDE_CHATS"


def _refuse_if_overridden(variables: list[str]) -> None:
    """Else the page would tell of one model, or of chats kept back, while other settings were in force."""
    if variables:
        raise MizehError(Report("model.overrides", variable=variables[0]))


def _described(settings: Settings, emit: Emit) -> dict[str, object]:
    is_local = is_on_this_machine(settings)
    privacy = Report("model.stays_here") if is_local else connecting.what_leaves(settings)
    return {"name": settings.model, "is_local": is_local, "privacy": emit.worded(privacy)}


def _entries_for(workspace: Workspace, kept: set[int]) -> tuple[str, ...]:
    """The owner's own entries stay as written. A title is preferred to an id, which a new import may change."""
    directory = workspace.directory()
    if not kept <= directory.chats.keys():
        raise MizehError(Report("model.no_such_chat"))
    named = {entry: chats_named(directory, [entry]) for entry in workspace.settings.model_exclude_chats}
    entries = [entry for entry, chats in named.items() if chats and chats <= kept]
    for number in sorted(kept - chats_named(directory, entries)):
        title = directory.chats[number].title.strip()
        is_plain = title.isprintable() and not set(title) & set(",\\")
        entries.append(title if is_plain and chats_named(directory, [title]) == {number} else f"#{number}")
    return tuple(entries)


class ModelAction(Action):
    """What is set. Neither the key nor the address, which may hold a password, is told."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        settings, directory = assistant.workspace.settings, assistant.workspace.directory()
        entries, is_on = settings.model_exclude_chats, settings.model != "none"
        kept = chats_named(directory, entries)
        titles = {number: directory.name_of(chat.peer_id) or chat.title for number, chat in directory.chats.items()}
        return {
            "on": _described(settings, emit) if is_on else None,
            "was": settings.model_was,
            "notes": assistant.notes.switch() if is_on else None,
            "chats": [{"id": number, "title": title, "is_kept": number in kept} for number, title in titles.items()],
            "unknown_chats": [entry for entry in entries if not chats_named(directory, [entry])],
            "overrides": [emit.worded(Report("model.overrides", variable=variable)) for variable in in_environment()],
        }


class ModelOptionsAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        hosts = local_hosts()
        return {
            "missing": list(map(emit.worded, connecting.what_is_missing(hosts))),
            "options": [
                {"label": emit.worded(label), "program": host.program if host else "", "name": name, "url": url}
                for label, host, name, url in connecting.options_at(hosts)
            ],
        }


class ModelChooseAction(Action):
    """Prepares a model of a `program` on this machine, or one at a `url`. Nothing is saved."""

    name: str
    program: str = ""
    url: str = ""
    key: SecretStr = SecretStr("")
    may_download: bool = False

    def _host(self) -> ModelHost | None:
        if not self.program:
            return connecting.ollama_at(as_model_url(self.url))
        if host := next((host for host in local_hosts() if host.program == self.program), None):
            return host
        raise MizehError(Report("model.gone", program=self.program))

    def run(self, assistant: Assistant, emit: Emit) -> object:
        def progress(step: str, done: int, total: int) -> None:
            if emit.has_left.is_set():
                raise StoppedError
            emit.progress(step, done, total)

        name, host = connecting.checked_name(self.name), self._host()
        settings, warnings = assistant.workspace.settings, list[Report]()
        if host is None:
            chosen = connecting.pointed_at(settings, name, as_model_url(self.url))
        elif (question := connecting.download_question(host, name)) and not self.may_download:
            return {"download": emit.worded(question)}
        else:
            chosen = connecting.prepared(settings, host, name, progress, warnings.append)
        chosen = connecting.with_key(chosen, self.key.get_secret_value())
        _refuse_if_overridden(overriding(chosen))
        worded = list(map(emit.worded, warnings))
        return {**_described(chosen, emit), "choice": chosen_models.hold(chosen), "warnings": worded}


class ModelAgainAction(Action):
    """Chooses the model that was switched off. It needs no second test, but one elsewhere needs the yes again."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        settings = assistant.workspace.settings
        if not settings.model_was:
            raise MizehError(Report("model.choice_lapsed"))
        chosen = connecting.pointed_at(settings, settings.model_was, settings.model_url)
        _refuse_if_overridden(overriding(chosen))
        check_answers(chosen, emit.has_left)
        return {**_described(chosen, emit), "choice": chosen_models.hold(chosen, has_passed=True), "warnings": []}


class ModelTestAction(Action):
    choice: str | None = None
    """Without one, the model that is on."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        choice = chosen_models.held(self.choice) if self.choice else chosen_models.Choice(assistant.workspace.settings)
        if choice.settings.model == "none":
            raise MizehError(Report("model.not_set"))
        step, answers = Report("model.testing", name=choice.settings.model), list[Recalled]()
        total = len(trial_cases(full=False))

        def tell(one: Recalled, seconds: float) -> None:
            answers.append(one)
            emit("answer", {"question": one.case["say"], "mark": one.mark, "seconds": round(seconds, 1)})
            emit.progress(step, len(answers), total)

        emit.progress(step, 0, total)
        result = try_model(choice.settings, tell, stop=emit.has_left)
        choice.has_passed = result.verdict != "worse"
        return {"has_passed": choice.has_passed, "lines": list(map(emit.worded, result.lines()))}


class ModelUseAction(Action):
    choice: str
    agreed: bool = False
    """The owner's yes to what leaves the machine."""
    insists: bool = False
    """The owner wants it though it failed the test."""
    kept: set[int] | None = None
    """The chats to keep from it. Without this, those that already are."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        choice, workspace = chosen_models.held(self.choice), assistant.workspace
        if not (choice.has_passed or (self.insists and choice.has_passed is not None)):
            raise MizehError(Report("model.not_passed"))
        if not ((is_local := is_on_this_machine(choice.settings)) or self.agreed):
            raise MizehError(Report("model.needs_yes"))
        entries = workspace.settings.model_exclude_chats if self.kept is None else _entries_for(workspace, self.kept)
        chosen = replace(choice.settings, model_exclude_chats=entries)
        _refuse_if_overridden(overriding(chosen))
        save_model(chosen)
        workspace.take_saved_model()
        chosen_models.drop(self.choice)
        keeps_lists = is_local and assistant.notes.switch() == "on"
        said = [Report("model.on", name=chosen.model), *[Report("model.will_keep_lists")] * keeps_lists]
        return list(map(emit.worded, said))


class ModelOffAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> None:
        overridden = connecting.switch_off(assistant.workspace.settings)
        assistant.workspace.take_saved_model()
        _refuse_if_overridden(overridden)


class ModelKeepAction(Action):
    kept: set[int]

    def run(self, assistant: Assistant, emit: Emit) -> None:
        workspace = assistant.workspace
        _refuse_if_overridden([variable for variable in in_environment() if variable == _KEPT_CHATS])
        saved = Settings.load(workspace.settings.home, {})
        save_model(replace(saved, model_exclude_chats=_entries_for(workspace, self.kept)))
        workspace.take_saved_model()


class ModelEstimateAction(Action):
    everything: bool = False

    def run(self, assistant: Assistant, emit: Emit) -> object:
        estimate = assistant.notes.estimate(everything=self.everything)
        needs_yes = assistant.notes.needs_yes(estimate, everything=self.everything)
        said = what_is_sent(estimate) if needs_yes else what_is_to_read(estimate)
        return {"said": emit.worded(said), "needs_yes": needs_yes, "destination": estimate.destination}


class ModelReadAction(Action):
    everything: bool = False
    agreed_to: str | None = None
    """The destination that the estimate gave, so that a yes holds for no model that was set meanwhile."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        agreed = self.agreed_to == assistant.notes.estimate().destination
        summary = assistant.notes.read(emit.progress, everything=self.everything, agreed=agreed, stop=emit.has_left)
        return {"read": emit.worded(what_was_read(summary)), "failed": list(map(emit.worded, what_failed(summary)))}


class ModelStopReadingAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> None:
        assistant.notes.switch_off()
