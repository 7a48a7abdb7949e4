"""People as `mizeh people` and the Python API list them. The fields are a public contract."""

from typing import NotRequired

from typing_extensions import TypedDict

from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import all_aliases
from mizeh_core.people.activity import activity_of
from mizeh_core.people.directory import Directory, Person


class ListedPerson(TypedDict):
    id: int
    name: str
    names: list[str]
    phones: list[str]
    is_owner: bool
    messages: int
    documents: int
    groups: list[str]
    grade: NotRequired[str]
    """How well they fit the name that was looked up."""


def listed_person(archive: Archive, directory: Directory, person: Person) -> ListedPerson:
    activity = activity_of(archive, directory, person)
    return ListedPerson(
        id=person.id,
        name=person.name,
        names=list(person.names),
        phones=list(person.phones),
        is_owner=person.is_owner,
        messages=activity.messages,
        documents=len(activity.documents),
        groups=activity.groups,
    )


def everyone(archive: Archive, directory: Directory) -> list[ListedPerson]:
    by_name = sorted(directory.people.values(), key=lambda person: person.name.casefold())
    return [listed_person(archive, directory, person) for person in by_name]


def people_called(archive: Archive, directory: Directory, name: str) -> list[ListedPerson]:
    match = directory.match(name)
    grade = match.grade.name.lower()
    return [{**listed_person(archive, directory, person), "grade": grade} for person in directory.persons(match.owners)]


class Part(TypedDict):
    """One source's word on someone."""

    id: int
    name: str
    kind: str
    chat: str | None
    identifiers: list[str]


class Details(TypedDict):
    """What the owner needs to see of a person in order to correct the directory."""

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
