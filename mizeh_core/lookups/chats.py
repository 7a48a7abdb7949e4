"""The `chats` look-up: the chats and the documents, with their dates and sizes. The fields are a public contract."""

from collections.abc import Container

from typing_extensions import TypedDict

from mizeh_core.archive.documents import Document, select_documents
from mizeh_core.archive.tallies import first_times, messages_by_chat
from mizeh_core.language.clock import to_iso
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.arguments import Named
from mizeh_core.lookups.conversation import title_of
from mizeh_core.lookups.lines import Lines
from mizeh_core.lookups.naming import chats_called
from mizeh_core.people.near_titles import near_titles


class ListedChat(TypedDict):
    id: str
    title: str
    is_group: bool
    messages: int
    first: str
    last: str


class ListedDocument(TypedDict):
    id: str
    title: str
    sender: str
    time: str | None
    lines: int


class ChatsPage(TypedDict):
    chats: list[ListedChat]
    documents: list[ListedDocument]
    total_chats: int
    total_documents: int
    next_offset: int | None


def _listed_document(access: Access, document: Document) -> ListedDocument:
    return ListedDocument(
        id=f"document:{document.id}",
        title=document.title,
        sender=access.directory.name_of(document.handle_id),
        time=None if document.time is None else to_iso(document.time),
        lines=len(Lines(access, document)),
    )


def chats(access: Access, given: Named, likeliest: Container[int] = ()) -> ChatsPage:
    """Newest first, after the `likeliest` chats. A page holds up to `limit` of each sort."""
    directory, readable, tallies = access.directory, access.readable(), messages_by_chat(access.archive)
    numbers = [number for number in tallies if number in directory.chats and number not in readable.not_chats]
    documents = select_documents(access.archive, readable)
    if given.name:
        titles = {number: title_of(directory, number) for number in numbers}
        called = {*chats_called(access, given.name), *near_titles(given.name, titles, most=len(titles))}
        numbers = [number for number in numbers if number in called]
        headings = {one: f"{one.heading} {directory.name_of(one.handle_id)}" for one in documents}
        fitting = set(near_titles(given.name, headings, most=len(headings)))
        documents = [document for document in documents if document in fitting]
    page = slice(given.offset, given.offset + given.limit)
    begins = first_times(access.archive, sorted(numbers, key=lambda number: number not in likeliest)[page])
    return ChatsPage(
        chats=[
            ListedChat(
                id=f"chat:{number}",
                title=title_of(directory, number),
                is_group=directory.chats[number].peer_id is None,
                messages=tallies[number].size,
                first=to_iso(first),
                last=to_iso(tallies[number].newest or first),
            )
            for number, first in begins.items()
        ],
        documents=[_listed_document(access, document) for document in documents[page]],
        total_chats=len(numbers),
        total_documents=len(documents),
        next_offset=page.stop if page.stop < max(len(numbers), len(documents)) else None,
    )
