"""Forgetting here what a backup says was forgotten where it was made, so that the order of imports does not matter."""

from collections.abc import Iterator

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.archive.removal import count_doomed_messages
from mizeh_core.archive.tombstones import documents_under_tombstones
from mizeh_core.index.indexer import Indexer
from mizeh_core.ingest.backup import FORGOTTEN_ELSEWHERE
from mizeh_core.ingest.forgetting import Target, forget
from mizeh_core.ingest.kept_out import KeptOut, Party, chat_party
from mizeh_core.people.directory import Directory
from mizeh_core.progress import Progress
from mizeh_core.reports import Report
from mizeh_core.settings import Settings


def _targets(archive: Archive, settings: Settings) -> Iterator[Target]:
    """Nothing is removed for its name alone."""
    kept_out, directory = KeptOut(archive, settings, needs_proof=True), Directory(archive, settings.region)
    documents, buried = select_documents(archive, Filter()), documents_under_tombstones(archive)
    for document in (one for one in documents if one.id in buried):
        until = kept_out.wall_clock(buried[document.id])
        if not document.chat_id or (document.time or 0) <= until:
            yield Target("document", document.id, document.title, documents=[document], until=until)
    for chat in directory.chats.values() if kept_out else ():
        until = kept_out.until(chat_party(archive, directory, chat))
        if until and count_doomed_messages(archive, [chat.id], [], until):
            files = [one for one in documents if one.chat_id == chat.id and (one.time or 0) <= until]
            yield Target("chat", chat.id, chat.title, [chat.id], [], files, [chat.title], until=until)
    for person in directory.people.values() if kept_out else ():
        handles, said = list(person.handle_ids), list(select_messages(archive, Filter(authors=person.handle_ids)))
        until = kept_out.until(Party("person", person.names, [a for h in person.handles for a in h.identifiers], said))
        if until and (not said or said[-1].time <= until):
            files = [one for one in documents if one.handle_id in handles and (one.time or 0) <= until]
            yield Target("person", person.id, person.name, [], handles, files, person.names, until=until)


def forget_as_backups_say(indexer: Indexer, settings: Settings, progress: Progress) -> list[str]:
    """Returns a note on each thing that went."""
    archive, notes = indexer.archive, list[str]()
    for target in _targets(archive, settings) if archive.meta(FORGOTTEN_ELSEWHERE) else ():
        forget(indexer, target, progress)
        kind = Report(f"importing.{target.kind}")
        notes.append(Report("importing.forgotten_elsewhere", kind=kind, name=target.name))
    archive.remove_meta(FORGOTTEN_ELSEWHERE)
    return notes
