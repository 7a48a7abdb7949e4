"""The questions of `mizeh model`. No option is ever taken for the owner."""

from dataclasses import replace

import typer

from mizeh import connecting
from mizeh.cli.connecting import prepared
from mizeh.cli.output import complain
from mizeh_core.archive.database import Archive
from mizeh_core.errors import MizehError
from mizeh_core.models.setup.servers import ModelHost, as_model_url, local_hosts
from mizeh_core.models.whereabouts import is_on_this_machine
from mizeh_core.people.directory import Directory
from mizeh_core.people.shared import check_chat_names, model_lists
from mizeh_core.reports import Report
from mizeh_core.settings import Settings


def _typed(question: str, *, is_secret: bool = False, may_be_empty: bool = False) -> str:
    empty = "" if may_be_empty else None
    return str(typer.prompt(question, empty, hide_input=is_secret, show_default=False, err=True)).strip()


def _at_host(settings: Settings, host: ModelHost, name: str) -> Settings:
    if (question := connecting.download_question(host, name)) and not typer.confirm(question, err=True):
        raise MizehError("Nothing was changed.")
    return prepared(settings, host, name)


def _at_service(settings: Settings, url: str) -> Settings:
    url = url or as_model_url(_typed("The server's address"))
    name = connecting.checked_name(_typed("The model's name, as that service writes it"))
    if ollama := connecting.ollama_at(url):
        return _at_host(settings, ollama, name)
    chosen = connecting.pointed_at(settings, name, url)
    empty = "to keep the one that is set" if chosen.model_key else "if it needs none"
    key = _typed(f"Its key, which is not shown (Enter {empty})", is_secret=True, may_be_empty=True)
    return connecting.with_key(chosen, key)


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
    for missing in connecting.what_is_missing(hosts):
        complain(missing)
    options = list(connecting.options_at(hosts))
    complain("\n".join(f"{number}. {option.label}" for number, option in enumerate(options, 1)))
    while not ((typed := _typed("Which one")).isdecimal() and 0 < int(typed) <= len(options)):
        complain(f"Give a number from 1 to {len(options)}.")
    _, host, name, url = options[int(typed) - 1]
    chosen = _at_host(settings, host, name) if host else _at_service(settings, url)
    if is_on_this_machine(chosen):
        complain(Report("model.stays_here"))
        return chosen
    complain(connecting.what_leaves(chosen))
    chosen = _with_chats_kept_back(chosen)
    if not typer.confirm("Go on?", err=True):
        raise MizehError("Nothing was changed.")
    return chosen
