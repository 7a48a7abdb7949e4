"""The steps of connecting a model that ask nothing, which `mizeh model` and the page share."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mizeh_core.errors import MizehError
from mizeh_core.models.setup import in_ollama
from mizeh_core.models.setup.saving import save_model
from mizeh_core.models.setup.servers import (
    CONTEXT_TOKENS,
    OLLAMA,
    ModelHost,
    Offered,
    host_at,
    hosted_services,
    how_to_get_a_server,
    recommended,
)
from mizeh_core.models.whereabouts import host_of, is_loopback, is_ollamas_cloud_tag
from mizeh_core.progress import Progress
from mizeh_core.reports import Report
from mizeh_core.services import is_nearby
from mizeh_core.settings import Settings


class ModelOption(NamedTuple):
    """A model of a server on this machine, or else a service, whose model and key the owner gives."""

    label: Report
    host: ModelHost | None = None
    name: str = ""
    url: str = ""
    """The service's. Empty if the owner gives that too."""


def offered_as(host: ModelHost, name: str) -> Offered | None:
    return next((one for one in host.models if one.name in (name, f"{name}:latest")), None)


def options_at(hosts: Sequence[ModelHost]) -> Iterator[ModelOption]:
    best = recommended()

    def of_host(label: Report, host: ModelHost, name: str) -> ModelOption:
        advised = Report("model.option.recommended", option=label, memory=best.memory_gb)
        return ModelOption(advised if name == best.name else label, host, name)

    for host in hosts:
        if host.program == OLLAMA and not offered_as(host, best.name):
            yield of_host(Report("model.option.download", name=best.name, size=best.download_gb), host, best.name)
        for one in (one for one in host.models if one.calls_tools and not in_ollama.is_widened(one.name)):
            key = "model.option.cloud" if one.is_remote else "model.option.local"
            yield of_host(Report(key, name=one.name, program=host.program), host, one.name)
    for service, url in hosted_services().items():
        yield ModelOption(Report("model.option.service", service=service), url=url)
    yield ModelOption(Report("model.option.address"))


def what_is_missing(hosts: Sequence[ModelHost]) -> list[Report]:
    if not hosts:
        return [Report("model.no_server_here", how=how_to_get_a_server())]
    toolless = (host for host in hosts if not any(one.calls_tools for one in host.models))
    return [Report("model.none_with_tools", program=host.program) for host in toolless]


def ollama_at(url: str) -> ModelHost | None:
    return host_at(OLLAMA, url.removesuffix("/v1")) if is_nearby(url) else None


def download_question(host: ModelHost, name: str) -> Report | None:
    """What to ask before `prepared`, if that would download the model."""
    if host.program != OLLAMA or offered_as(host, name):
        return None
    if name == (best := recommended()).name:
        return Report("model.ask_download.sized", name=name, size=best.download_gb)
    return Report("model.ask_download", name=name)


def checked_name(typed: str) -> str:
    if (name := typed.strip()) in ("", "none") or not name.isprintable():
        raise MizehError(Report("model.bad_name"))
    return name


def pointed_at(settings: Settings, name: str, url: str) -> Settings:
    """A saved key goes to no server but its own. One in the environment will go to whichever is set."""
    key = settings.model_key if url == settings.model_url else os.environ.get("MIZEH_MODEL_KEY", "").strip()
    return replace(settings, model=name, model_url=url, model_key=key, model_was="")


def with_key(chosen: Settings, typed: str) -> Settings:
    """With none typed, it keeps the one that it has."""
    if not ((key := typed.strip()).isascii() and key.isprintable()):
        raise MizehError(Report("model.bad_key"))
    return replace(chosen, model_key=key or chosen.model_key)


def prepared(
    settings: Settings, host: ModelHost, name: str, progress: Progress, warn: Callable[[Report], None]
) -> Settings:
    """Ollama downloads it, if it lacks it, and gives it room."""
    offered = offered_as(host, name)
    if offered and not offered.calls_tools and host.program == OLLAMA:
        raise MizehError(Report("model.lacks_tools", name=name))
    if offered and 0 < offered.context < CONTEXT_TOKENS:
        warn(Report("model.small_context", name=name, has=offered.context, program=host.program, needs=CONTEXT_TOKENS))
    if host.program != OLLAMA:
        return pointed_at(settings, name, host.url)
    if not offered:
        in_ollama.pull(host.address, name, progress)
    is_remote = offered.is_remote if offered else is_ollamas_cloud_tag(name)
    return pointed_at(settings, name if is_remote else in_ollama.with_room(host.address, name), host.url)


def what_leaves(chosen: Settings) -> Report:
    """For a model that is not on this machine."""
    place = Report("model.ollamas_cloud") if is_loopback(chosen.model_url) else host_of(chosen)
    return Report("model.what_leaves", place=place)


def switch_off(settings: Settings) -> list[str]:
    """Its name, server and key stay, for switching it on again. Returns MIZEH_MODEL if that overrides this."""
    saved = Settings.load(settings.home, {})
    off = replace(saved, model="none", model_was=saved.model_was if saved.model == "none" else saved.model)
    return [variable for variable in save_model(off) if variable == "MIZEH_MODEL"]
