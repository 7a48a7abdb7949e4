"""How much of a person the archive holds, where, and how recently."""

from itertools import islice
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.archive.tallies import written_by_chat
from mizeh_core.language.text import Language, is_hebrew, is_latin
from mizeh_core.people.directory import Directory, Person

_LATEST_READ = 200


class Activity(NamedTuple):
    messages: int
    last_message: int | None
    has_direct_chat: bool
    groups: list[str]
    """Titles, the one in which they wrote most first."""
    documents: list[Document]

    @property
    def latest(self) -> int:
        return max([self.last_message or 0, *(document.time or 0 for document in self.documents[:1])])


def activity_of(archive: Archive, directory: Directory, person: Person) -> Activity:
    written = written_by_chat(archive, person.handle_ids)
    chats = [directory.chats[chat_id] for chat_id in written if chat_id in directory.chats]
    return Activity(
        messages=sum(tally.size for tally in written.values()),
        last_message=max((tally.newest or 0 for tally in written.values()), default=None),
        has_direct_chat=bool(directory.direct_chats([person])),
        groups=[chat.title for chat in chats if chat.peer_id is None],
        documents=select_documents(archive, Filter(authors=person.handle_ids)),
    )


def is_only_a_contact(person: Person) -> bool:
    """Whether they are in the address book and nowhere else."""
    return all(handle.key.startswith("contact:") for handle in person.handles)


def owner_language(archive: Archive, directory: Directory) -> Language:
    """That of most of their latest messages, or of everyone's if the owner is not known."""
    latest = islice(select_messages(archive, Filter(authors=tuple(directory.owner_handles))), _LATEST_READ)
    texts = [message.text for message in latest if message.text]
    in_hebrew = sum(map(is_hebrew, texts))
    return "he" if in_hebrew > sum(is_latin(text) and not is_hebrew(text) for text in texts) else "en"
