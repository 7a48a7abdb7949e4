"""The steps of `mizeh model` that ask nothing, as the terminal tells of them."""

from mizeh import connecting
from mizeh.cli.output import complain, progress_bar, show
from mizeh.connecting import offered_as, ollama_at, pointed_at, what_leaves
from mizeh.trial.running import Verdict, try_model
from mizeh.trial.scoring import Recalled
from mizeh_core.errors import MizehError
from mizeh_core.models.setup.saving import save_model
from mizeh_core.models.setup.servers import OLLAMA, ModelHost, as_model_url, how_to_get_a_server, local_hosts
from mizeh_core.models.whereabouts import is_on_this_machine
from mizeh_core.reports import Report
from mizeh_core.settings import Settings


def prepared(settings: Settings, host: ModelHost, name: str) -> Settings:
    with progress_bar() as progress:
        return connecting.prepared(settings, host, name, progress, complain)


def _hosts_for(name: str, url: str | None) -> list[ModelHost]:
    if url:
        return list(filter(None, [ollama_at(url)]))
    return sorted(local_hosts(), key=lambda host: offered_as(host, name) is None)


def named(settings: Settings, name: str, typed_url: str | None, *, may_download: bool) -> Settings:
    """With no URL: the server on this machine that has it, or else the saved one, or else Ollama's library."""
    url = typed_url and as_model_url(typed_url)
    hosts = _hosts_for(name, url)
    host = next((host for host in hosts if offered_as(host, name)), None)
    ollama = next((host for host in hosts if host.program == OLLAMA), None)
    if host is None and ollama and (url or settings.model_url in ("", ollama.url)):
        if not may_download:
            raise MizehError(f"Ollama does not have {name}: check the name, or add --yes to download it.")
        host = ollama
    if not (host or url or settings.model_url):
        raise MizehError(f"No server on this machine has {name}: give its server with --url. {how_to_get_a_server()}")
    chosen = prepared(settings, host, name) if host else pointed_at(settings, name, url or settings.model_url)
    if not is_on_this_machine(chosen):
        complain(f"{what_leaves(chosen)} MIZEH_MODEL_EXCLUDE_CHATS keeps chats back.")
    return chosen


def _show_answer(one: Recalled, seconds: float) -> None:
    show(f"{one.mark:<6} {seconds:5.1f} s  {one.case['say']}")


def tested(chosen: Settings, *, full: bool) -> Verdict:
    complain(Report("model.testing", name=chosen.model))
    result = try_model(chosen, _show_answer, full=full)
    for line in result.lines():
        show(line)
    return result.verdict


def _warn_of(overriding: list[str]) -> None:
    for variable in overriding:
        complain(Report("model.overrides", variable=variable))


def save(chosen: Settings) -> None:
    _warn_of(save_model(chosen))
    if is_on_this_machine(chosen):
        complain(Report("model.will_keep_lists"))


def switch_off(settings: Settings) -> None:
    _warn_of(connecting.switch_off(settings))
    show("The model is off.")
