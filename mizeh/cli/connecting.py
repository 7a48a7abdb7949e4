"""The steps of `mizeh model` that ask nothing: preparing a model, testing it, and saving it."""

import os
from dataclasses import replace

from mizeh.cli.output import complain, progress_bar, show
from mizeh.trial.running import Verdict, try_model
from mizeh.trial.scoring import Recalled
from mizeh_core.errors import MizehError
from mizeh_core.models.setup import in_ollama
from mizeh_core.models.setup.saving import save_model
from mizeh_core.models.setup.servers import (
    CONTEXT_TOKENS,
    OLLAMA,
    ModelHost,
    Offered,
    as_model_url,
    host_at,
    how_to_get_a_server,
    local_hosts,
)
from mizeh_core.models.whereabouts import host_of, is_loopback, is_ollamas_cloud_tag, is_on_this_machine
from mizeh_core.services import is_nearby
from mizeh_core.settings import Settings

_VERDICTS: dict[Verdict, str] = {
    "good": "It is good: it finds what Mizeh alone misses.",
    "better": "It does better than no model, but misses some. Read the quotations under its answers.",
    "no_better": "It does no better than no model, and is slower.",
    "worse": "It failed the test: it does worse than no model.",
}


def pointed_at(settings: Settings, name: str, url: str) -> Settings:
    """A saved key goes to no server but its own. One in the environment will go to whichever is set."""
    key = settings.model_key if url == settings.model_url else os.environ.get("MIZEH_MODEL_KEY", "").strip()
    return replace(settings, model=name, model_url=url, model_key=key)


def offered_as(host: ModelHost, name: str) -> Offered | None:
    return next((one for one in host.models if one.name in (name, f"{name}:latest")), None)


def prepared(settings: Settings, host: ModelHost, name: str) -> Settings:
    """Ollama downloads it, if it lacks it, and gives it room."""
    offered = offered_as(host, name)
    if offered and not offered.calls_tools and host.program == OLLAMA:
        raise MizehError(f"{name} cannot call tools, which research needs: `mizeh model` lists those that can.")
    if offered and 0 < offered.context < CONTEXT_TOKENS:
        complain(
            f"{name} has a context of {offered.context:,} tokens. Load it in {host.program} with {CONTEXT_TOKENS:,}."
        )
    if host.program != OLLAMA:
        return pointed_at(settings, name, host.url)
    if not offered:
        with progress_bar() as progress:
            in_ollama.pull(host.address, name, progress)
    is_remote = offered.is_remote if offered else is_ollamas_cloud_tag(name)
    return pointed_at(settings, name if is_remote else in_ollama.with_room(host.address, name), host.url)


def what_leaves(chosen: Settings) -> str:
    place = "Ollama's cloud" if is_loopback(chosen.model_url) else host_of(chosen)
    return (
        f"This model is not on this machine. With each question, {place} gets the question, your name, the titles of "
        "your chats and documents, and the messages and documents that the model looks up. Whole chats go there only "
        "if you later agree to `mizeh notes`."
    )


def _hosts_for(name: str, url: str | None) -> list[ModelHost]:
    if url:
        return list(filter(None, [host_at(OLLAMA, url.removesuffix("/v1")) if is_nearby(url) else None]))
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
    mark = "failed" if one.fell_back else "right" if one.is_right else "wrong" if one.is_wrong else "unsure"
    show(f"{mark:<6} {seconds:5.1f} s  {one.case['say']}")


def tested(chosen: Settings, *, full: bool) -> Verdict:
    complain(f"Testing {chosen.model} on invented people. Nothing of yours is sent.")
    result = try_model(chosen, _show_answer, full=full)
    for label, tally in (("With it", result.with_model), ("With no model", result.without)):
        show(f"{label}: {tally.right} of {result.asked} right, and {tally.wrong} wrong with no warning.")
    show(f"It took {result.seconds:.1f} seconds for each question. {_VERDICTS[result.verdict]}")
    return result.verdict


def _warn_of(overriding: list[str]) -> None:
    for variable in overriding:
        complain(f"{variable} is set in the environment, and overrides what was saved: unset it.")


def save(chosen: Settings) -> None:
    _warn_of(save_model(chosen))
    if is_on_this_machine(chosen):
        complain("`mizeh serve` and `mizeh web` will have it keep your lists, unless you run `mizeh notes --off`.")


def switch_off(settings: Settings) -> None:
    """Its server and key stay, so that naming it is enough to switch it on again."""
    _warn_of(
        [name for name in save_model(replace(Settings.load(settings.home, {}), model="none")) if name == "MIZEH_MODEL"]
    )
    show("The model is off.")
