"""What the owner needs to see of a person in order to correct the directory."""

from typing import TypedDict

from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import all_aliases
from mizeh_core.people.directory import Directory, Person


class Part(TypedDict):
    """One source's word on someone."""

    id: int
    name: str
    kind: str
    chat: str | None
    identifiers: list[str]


class Details(TypedDict):
    parts: list[Part]
    aliases: list[str]


def details_of(archive: Archive, directory: Directory, person: Person) -> Details:
    parts = [
        Part(
            id=handle.id,
            name=handle.name,
            kind=handle.kind,
            chat=directory.chats[handle.chat_id].title if handle.chat_id else None,
            identifiers=handle.identifiers,
        )
        for handle in person.handles
    ]
    return Details(parts=parts, aliases=[a.alias for a in all_aliases(archive) if a.handle_id in person.handle_ids])
