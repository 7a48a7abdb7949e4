"""How much of a person the archive holds, where, and how recently."""

from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.documents import Document, select_documents
from mizeh_core.archive.messages import Selection
from mizeh_core.people.directory import Directory, Person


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
    sql = f"SELECT chat_id, count(*), max(time) FROM messages WHERE handle_id {IN_LIST} GROUP BY 1 ORDER BY 2 DESC, 1"
    rows = archive.execute(sql, as_list(person.handle_ids)).fetchall()
    chats = [directory.chats[chat_id] for chat_id, _, _ in rows if chat_id in directory.chats]
    return Activity(
        messages=sum(count for _, count, _ in rows),
        last_message=max((time for _, _, time in rows), default=None),
        has_direct_chat=bool(directory.direct_chats([person])),
        groups=[chat.title for chat in chats if chat.peer_id is None],
        documents=select_documents(archive, Selection(handles=person.handle_ids)),
    )


def is_only_a_contact(person: Person) -> bool:
    """Whether they are in the address book and nowhere else."""
    return all(handle.key.startswith("contact:") for handle in person.handles)
