"""Removing a chat, a document or a person from every file in the data folder."""

import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from mizeh_core.archive import removal
from mizeh_core.archive.attachments import messages_carrying, tie_to_documents
from mizeh_core.archive.database import Archive, scrub
from mizeh_core.archive.dismissals import all_dismissals, dismiss, prune_dismissals
from mizeh_core.archive.documents import (
    Document,
    digest_of,
    document_text,
    drop_own_file,
    remove_attached,
    remove_document,
    select_documents,
)
from mizeh_core.archive.filter import LATEST, Filter
from mizeh_core.archive.handles import CONTACT, all_links, link, move_aliases
from mizeh_core.archive.kept_media import sweep_media
from mizeh_core.archive.last_correction import drop_last_correction
from mizeh_core.archive.live import addresses_of, last_time
from mizeh_core.archive.messages import select_messages
from mizeh_core.archive.migrating import remove_copies
from mizeh_core.archive.tallies import has_written
from mizeh_core.archive.threads import cited_mark, delete_threads_holding
from mizeh_core.archive.tombstones import bury, clear_forgotten_files, key_digests
from mizeh_core.archive.typed_history import clear_typed_lines
from mizeh_core.errors import MizehError
from mizeh_core.index.cutter import cut_stale
from mizeh_core.index.embed_job import prune_embeddings
from mizeh_core.index.indexer import Indexer
from mizeh_core.index.vectors import reuse_embeddings
from mizeh_core.ingest.kept_out import Party, chat_party, remember
from mizeh_core.ingest.traces import distinctive_names, distinctive_titles
from mizeh_core.people.corrections import one_person
from mizeh_core.people.directory import Directory, Person
from mizeh_core.people.identity import saved_name
from mizeh_core.people.near_titles import near_titles
from mizeh_core.progress import Progress, quietly
from mizeh_core.reports import Report
from mizeh_core.sources.copies import clear_copies

KINDS = ("chat", "document", "person")


@dataclass
class Target:
    kind: str
    id: int
    name: str
    chats: list[int] = field(default_factory=list)
    handles: list[int] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    addresses: list[str] = field(default_factory=list)
    chat_titles: list[str] = field(default_factory=list)
    message_count: int = 0
    until: int = LATEST
    """Less only for what a backup says was forgotten at that wall-clock time. What came later stays."""
    cards: list[str] = field(default_factory=list)
    """The name on each contact card that goes."""
    is_owner: bool = False


def _is_named(name: str, kind: str, number: int, *names: str) -> bool:
    return name in (str(number), f"#{number}", f"{kind}:{number}") or saved_name(name) in map(saved_name, names)


def _card_names(person: Person) -> list[str]:
    """A card with no name goes by its number."""
    return [h.name for h in person.handles if h.kind == CONTACT or h.key.startswith(CONTACT + ":")]


def _candidates(archive: Archive, directory: Directory, kinds: tuple[str, ...], name: str) -> list[Target]:
    found = []
    for chat in directory.chats.values() if "chat" in kinds else ():
        if _is_named(name, "chat", chat.id, chat.title, *filter(None, [directory.name_of(chat.peer_id)])):
            found.append(Target("chat", chat.id, chat.title, [chat.id], names=[chat.title, *chat.former_titles]))
    for document in select_documents(archive, Filter()) if "document" in kinds else ():
        if _is_named(name, "document", document.id, document.title, document.key, Path(document.key).name):
            found.append(Target("document", document.id, document.title, documents=[document], names=[document.title]))
    try:
        people = [one_person(directory, name)] if "person" in kinds else []
    except MizehError:
        if not found and (kinds == ("person",) or directory.match(name).owners):
            raise
        people = []
    for person in people:
        chats, addresses = directory.direct_chats([person]), [a for h in person.handles for a in h.identifiers]
        handles = list(person.handle_ids)
        target = Target("person", person.id, person.name, list(chats), handles, [], person.names, addresses)
        found.append(replace(target, cards=_card_names(person), is_owner=person.is_owner))
    return found


def _suggestions(archive: Archive, directory: Directory, kind: str | None, name: str) -> str:
    """A part of a title is never enough to remove something, but it is enough to say what would."""
    titles = {("chat", chat.id): chat.title for chat in directory.chats.values()}
    titles |= {("document", document.id): document.title for document in select_documents(archive, Filter())}
    near = near_titles(name, {key: title for key, title in titles.items() if kind in (None, key[0])})
    return "".join(f'\nFor "{titles[sort, number]}", run `mizeh forget {sort} {number}`.' for sort, number in near)


def find_target(archive: Archive, directory: Directory, kind: str | None, name: str) -> Target:
    """The one thing of that name or id, with all that goes with it."""
    if kind and kind not in KINDS:
        raise MizehError(f'"{kind}" is nothing that can be forgotten: give one of {", ".join(KINDS)}.')
    found = _candidates(archive, directory, (kind,) if kind else KINDS, name)
    if not found:
        advice = _suggestions(archive, directory, kind, name)
        sought = kind or "chat, document or person"
        raise MizehError(Report("people.forget.missing", kind=sought, name=name, advice=advice))
    if len(found) > 1:
        choices = "; ".join(f"`mizeh forget {t.kind} {t.id}` for the {t.kind} {t.name}" for t in found)
        raise MizehError(Report("people.forget.several", name=name, choices=choices))
    target = found[0]
    target.documents += [
        d for d in select_documents(archive, Filter()) if d.chat_id in target.chats or d.handle_id in target.handles
    ]
    target.addresses += addresses_of(archive, target.chats)
    target.chat_titles = [directory.chats[number].title for number in target.chats]
    target.message_count = removal.count_doomed_messages(archive, target.chats, target.handles)
    return target


def _remember(archive: Archive, target: Target) -> None:
    directory, now = Directory(archive), int(time.time())
    for chat in (directory.chats[number] for number in target.chats if number in directory.chats):
        remember(archive, chat_party(archive, directory, chat), now)
    if target.kind == "person":
        said = list(select_messages(archive, Filter(authors=tuple(target.handles))))
        remember(archive, Party("person", target.names, target.addresses, said), now)
        # Their one-to-one chat may be yet to come.
        if not target.chats:
            remember(archive, Party("chat", target.names, target.addresses), now)
    bury(archive, key_digests(removal.editable_ids(archive, target.chats, target.handles)), now)
    for document in target.documents:
        if target.kind == "document" or not document.chat_id:
            bury(archive, [digest_of(document_text(archive, document.id)), *key_digests([document.key])], now)


def _remove_documents(archive: Archive, target: Target) -> None:
    for document in target.documents:
        digest = digest_of(document_text(archive, document.id))
        if target.kind == "document":
            drop_own_file(archive, digest=digest)
            tie_to_documents(archive, messages_carrying(archive, document.chat_id or 0))
        if document.chat_id:
            remove_attached(archive, document.chat_id, digest)
        else:
            remove_document(archive, document.key)
    clear_forgotten_files(archive)


def _delete(archive: Archive, target: Target) -> None:
    if target.until == LATEST:
        _remember(archive, target)
    removal.delete_messages(archive, target.chats, target.handles, target.until)
    _remove_documents(archive, target)
    emptied = replace(
        target,
        chats=[number for number in target.chats if not last_time(archive, number)],
        handles=[] if any(has_written(archive, number) for number in target.handles) else target.handles,
    )
    _keep_corrections(archive, emptied)
    removal.delete_chats(archive, emptied.chats)
    removal.delete_handles(archive, emptied.handles)
    removal.delete_idle_accounts(archive)
    prune_dismissals(archive)
    drop_last_correction(archive)
    if archive.meta("owner") in target.names and target.kind == "person":
        archive.remove_meta("owner")
    # Qdrant only marks a point as deleted, so the index is made anew.
    archive.set_meta("index", "")


def _keep_corrections(archive: Archive, target: Target) -> None:
    """A chat takes its senders with it. Their aliases, merges and dismissals pass to what is left of each person.

    A link between two senders of that one chat was worked out from its messages, perhaps wrongly, and goes with them.
    """
    if not target.chats:
        return
    directory = Directory(archive)
    lasting = (pair for pair in all_links(archive) if len({directory.handles[end].chat_id for end in pair}) > 1)
    linked = {end for pair in lasting for end in pair}
    heirs: dict[int, int] = {}
    for person in directory.people.values():
        staying = [h.id for h in person.handles if h.chat_id not in target.chats and h.id not in target.handles]
        leaving = set(person.handle_ids) - set(staying)
        if staying and len(staying) < len(person.handles):
            move_aliases(archive, leaving, staying[0])
            heirs |= dict.fromkeys(leaving, staying[0])
            if linked & leaving:
                for number in staying[1:]:
                    link(archive, staying[0], number)
    dismiss(archive, [(heirs.get(one, one), heirs.get(other, other)) for one, other in all_dismissals(archive)])


def forget(indexer: Indexer, target: Target, progress: Progress = quietly) -> set[str]:
    """From the data folder. No server is called. Returns the threads that went because they had shown or named it."""
    archive = indexer.archive
    marks = [
        *(cited_mark("chat", number) for number in target.chats),
        *(cited_mark("handle", number) for number in target.handles),
        *(cited_mark("document", document.id) for document in target.documents),
    ]
    names = distinctive_titles(Directory(archive), (document.title for document in target.documents))
    names += distinctive_names(target.names) if target.kind != "document" else []
    # Before, so that a run that is cut short can be repeated; and after, for a turn that ran meanwhile.
    threads = delete_threads_holding(archive.home, marks, names)
    clear_typed_lines(archive.home)
    remove_copies(archive.home)
    with indexer.alone(), archive.transaction():
        _delete(archive, target)
        cut_stale(archive, progress)
        reuse_embeddings(archive)
    threads |= delete_threads_holding(archive.home, marks, names)
    clear_leftovers(indexer)
    return threads


def clear_leftovers(indexer: Indexer) -> None:
    """Leave nothing in the data folder of text that the record no longer holds."""
    sweep_media(indexer.archive)
    clear_copies(indexer.archive.home)
    prune_embeddings(indexer.archive)
    indexer.discard_local_leftovers()
    scrub(indexer.archive.connection)
