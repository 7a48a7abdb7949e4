"""The questions of `mizeh model`. No option is ever taken for the owner."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import typer

from mizeh.cli.connecting import offered_as, pointed_at, prepared, what_leaves
from mizeh.cli.output import complain
from mizeh_core.archive.database import Archive
from mizeh_core.errors import MizehError
from mizeh_core.models.setup.in_ollama import is_widened
from mizeh_core.models.setup.servers import (
    OLLAMA,
    ModelHost,
    as_model_url,
    host_at,
    hosted_services,
    how_to_get_a_server,
    local_hosts,
    recommended,
)
from mizeh_core.models.whereabouts import is_on_this_machine
from mizeh_core.people.directory import Directory
from mizeh_core.people.shared import check_chat_names, model_lists
from mizeh_core.services import is_nearby
from mizeh_core.settings import Settings


class ModelOption(NamedTuple):
    label: str
    take: Callable[[], Settings]


def _typed(question: str, *, is_secret: bool = False, may_be_empty: bool = False) -> str:
    empty = "" if may_be_empty else None
    return str(typer.prompt(question, empty, hide_input=is_secret, show_default=False, err=True)).strip()


def _downloaded(settings: Settings, ollama: ModelHost, name: str, size: str) -> Settings:
    if not typer.confirm(f"Have Ollama download {name}{size}?", err=True):
        raise MizehError("Nothing was changed.")
    return prepared(settings, ollama, name)


def _at_service(settings: Settings, url: str | None) -> Settings:
    url = url or as_model_url(_typed("The server's address"))
    name = _typed("The model's name, as that service writes it")
    if is_nearby(url) and (ollama := host_at(OLLAMA, url.removesuffix("/v1"))):
        return prepared(settings, ollama, name) if offered_as(ollama, name) else _downloaded(settings, ollama, name, "")
    chosen = pointed_at(settings, name, url)
    empty = "to keep the one that is set" if chosen.model_key else "if it needs none"
    key = _typed(f"Its key, which is not shown (Enter {empty})", is_secret=True, may_be_empty=True)
    if not (key.isascii() and key.isprintable()):
        raise MizehError("That holds a character that no key has: copy it again.")
    return replace(chosen, model_key=key or chosen.model_key)


def _options(settings: Settings, hosts: Sequence[ModelHost]) -> Iterator[ModelOption]:
    best = recommended()
    advice = f"recommended for {best.memory_gb} GB of memory and for Hebrew"
    for host in hosts:
        if host.program == OLLAMA and not offered_as(host, best.name):
            size = f" ({best.download_gb:g} GB)"
            take = partial(_downloaded, settings, host, best.name, size)
            yield ModelOption(f"{best.name}, for Ollama to download{size}: {advice}", take)
        for one in (one for one in host.models if one.calls_tools and not is_widened(one.name)):
            place = "in Ollama's cloud, not on this machine" if one.is_remote else f"in {host.program}, on this machine"
            label = f"{one.name}, {place}{f': {advice}' * (one.name == best.name)}"
            yield ModelOption(label, partial(prepared, settings, host, one.name))
    for service, url in hosted_services().items():
        yield ModelOption(f"A model at {service}, with your key", partial(_at_service, settings, url))
    yield ModelOption("A model at another address", partial(_at_service, settings, None))


def _with_chats_kept_back(chosen: Settings) -> Settings:
    if chosen.model_exclude_chats:
        complain(f"Already kept from it: {', '.join(chosen.model_exclude_chats)}.")
    with Archive(chosen.home) as archive:
        directory = Directory(archive, chosen.region)
    while typed := _typed("Chats to keep from it, by title, with commas (Enter for no more)", may_be_empty=True):
        named = tuple(part.strip() for part in typed.split(",") if part.strip())
        try:
            check_chat_names(directory, model_lists(replace(chosen, model_exclude_chats=named)))
        except MizehError as error:
            complain(str(error))
        else:
            return replace(chosen, model_exclude_chats=tuple(dict.fromkeys([*chosen.model_exclude_chats, *named])))
    return chosen


def choose(settings: Settings) -> Settings:
    hosts = local_hosts()
    if not hosts:
        complain(f"No model server is running on this machine. {how_to_get_a_server()}")
    for host in (host for host in hosts if not any(one.calls_tools for one in host.models)):
        complain(f"{host.program} is running, but has no model that can call tools.")
    options = list(_options(settings, hosts))
    complain("\n".join(f"{number}. {option.label}" for number, option in enumerate(options, 1)))
    while not ((typed := _typed("Which one")).isdecimal() and 0 < int(typed) <= len(options)):
        complain(f"Give a number from 1 to {len(options)}.")
    chosen = options[int(typed) - 1].take()
    if is_on_this_machine(chosen):
        complain("It runs on this machine, so your text stays here.")
        return chosen
    complain(what_leaves(chosen))
    chosen = _with_chats_kept_back(chosen)
    if not typer.confirm("Go on?", err=True):
        raise MizehError("Nothing was changed.")
    return chosen
