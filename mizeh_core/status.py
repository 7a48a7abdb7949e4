"""What the archive holds, how fresh it is, and whether the configured services answer."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

from mizeh_core.archive import tallies
from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.errors import IndexDamagedError, MizehError, ServiceError
from mizeh_core.index.embed_job import waiting
from mizeh_core.ingest.paperless_client import Paperless
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.language.clock import to_iso
from mizeh_core.models.setup.servers import hosted_services
from mizeh_core.models.whereabouts import host_of, is_on_this_machine
from mizeh_core.reports import Report
from mizeh_core.services import JsonService
from mizeh_core.settings import Settings
from mizeh_core.sources.payloads import dig
from mizeh_core.workspace import Workspace

_TIMEOUT = 10
# What each source holds, how to count it, and the notes of when it was last read.
_SOURCES = {
    "WhatsApp exports": ("message", tallies.exported_messages, ("imported",)),
    "WhatsApp live": ("message", tallies.live_messages, ("waha_synced", "waha_heard")),
    "Files": ("document", tallies.file_documents, ("imported",)),
    "Paperless": ("document", tallies.paperless_documents, ("paperless_synced",)),
}


def _source(archive: Archive, settings: Settings, name: str) -> dict[str, Any]:
    noun, tally, notes = _SOURCES[name]
    count, newest = tally(archive)
    read = max(int(archive.meta(note) or 0) for note in notes)
    return {
        "name": name,
        "holds": noun,
        "count": count,
        "newest": None if newest is None else to_iso(newest),
        "last_read": settings.at(read).isoformat() if read else None,
    }


def holdings(workspace: Workspace) -> dict[str, Any]:
    archive, directory = workspace.archive, workspace.directory()
    return {
        "home": str(archive.home),
        "chats": len(directory.chats),
        "messages": tallies.message_count(archive),
        "documents": tallies.document_count(archive),
        "people": len(directory.people),
        "owner": directory.owner_name or None,
        "sources": [_source(archive, workspace.settings, name) for name in _SOURCES],
        "index_is_behind": workspace.indexer.is_behind(),
        "to_embed": None if workspace.embedder.problem else waiting(archive, workspace.embedder),
        "reranker": None if workspace.reranker.problem else workspace.reranker.name,
    }


def contents(workspace: Workspace) -> list[dict[str, Any]]:
    archive, directory = workspace.archive, workspace.directory()

    def row(kind: str, number: int, title: str, time: int | None, messages: int | None = None) -> dict[str, Any]:
        newest = None if time is None else to_iso(time)
        facts = {"title": title, "newest": newest, "messages": messages}
        return {"kind": kind, "id": number, **facts, "opens_at": f"{kind}:{number}"}

    chats = [
        row("chat", number, directory.name_of(chat.peer_id) or chat.title, newest, count)
        for number, (count, newest) in tallies.messages_by_chat(archive).items()
        if (chat := directory.chats.get(number))
    ]
    return [*chats, *(row("document", d.id, d.title, d.time) for d in select_documents(archive, Filter()))]


def _waha(settings: Settings) -> None:
    with closing(Waha(settings, _TIMEOUT)) as waha:
        waha.linked_account()
        next(waha.chats(), None)
    if not settings.waha_secret:
        raise MizehError("WAHA answers, but the webhook is closed: set MIZEH_WAHA_SECRET.")


def _paperless(settings: Settings) -> None:
    with closing(Paperless(settings, _TIMEOUT)) as paperless:
        if not paperless.page("documents", fields="id", page_size=1)["results"]:
            raise ServiceError("Paperless lists no documents: share them with the user of MIZEH_PAPERLESS_TOKEN.")


def _model_server(setting: str, model: str, url: str, key: str) -> None:
    names = {"url_setting": f"{setting}_URL", "key_setting": f"{setting}_KEY"}
    headers = {"Authorization": f"Bearer {key or 'unused'}"}
    # Anthropic lists its models only to its own way of giving a key.
    headers |= {"x-api-key": key, "anthropic-version": "2023-06-01"} if url == hosted_services()["Anthropic"] else {}
    with closing(JsonService("The server", url, headers, timeout=_TIMEOUT, **names)) as server:
        offered = [dig(row, "id") for row in dig(server.request("GET", "/models"), "data") or []]
    if offered and not {model, f"{model}:latest"}.intersection(map(str, offered)):
        raise ServiceError(f"The server answers, but does not list {model}: check {setting}.")


def _model(workspace: Workspace) -> None:
    settings = workspace.settings
    workspace.as_model_sees_it()
    _model_server("MIZEH_MODEL", settings.model, settings.model_url, settings.model_key)


def model_facts(workspace: Workspace) -> dict[str, Any] | None:
    settings = workspace.settings
    if settings.model == "none":
        return None
    place = {"name": settings.model, "host": host_of(settings), "is_local": is_on_this_machine(settings)}
    return {**place, "kept_back": list(settings.model_exclude_chats)}


def _qdrant(workspace: Workspace) -> None:
    try:
        workspace.indexer.index.stamp()
    except IndexDamagedError as error:
        if not workspace.archive.is_empty():
            raise ServiceError(f"{error} Run `mizeh reindex`.") from error


def _unused_qdrant(workspace: Workspace) -> None:
    raise ServiceError(" ".join(Report("index.unused", place=place) for place in workspace.indexer.unused.places()))


def check_services(workspace: Workspace) -> dict[str, str | None]:
    """Each configured service, with what is wrong with it. No text of the owner's is sent."""
    s = workspace.settings
    checks: dict[str, tuple[object, Callable[[], None]]] = {
        "WAHA": (s.waha_url, partial(_waha, s)),
        "Paperless": (s.paperless_url, partial(_paperless, s)),
        "Model": (s.model != "none", partial(_model, workspace)),
        "Embeddings": (
            workspace.embedder.is_remote,
            partial(_model_server, "MIZEH_EMBEDDINGS", s.embeddings, *s.embeddings_server()),
        ),
        "Qdrant": (s.qdrant_url, partial(_qdrant, workspace)),
        "Earlier Qdrant": (workspace.indexer.unused.places(), partial(_unused_qdrant, workspace)),
    }
    problems: dict[str, str | None] = {}
    for name, (is_set_up, check) in checks.items():
        try:
            if is_set_up:
                check()
                problems[name] = None
        except MizehError as error:
            problems[name] = str(error)
    return problems
