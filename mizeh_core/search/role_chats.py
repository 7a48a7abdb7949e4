"""Finding the notes of who has a role, among the messages and documents that name it."""

from mizeh_core.archive.documents import Document, document_text
from mizeh_core.archive.filter import Filter, Source
from mizeh_core.archive.messages import Message
from mizeh_core.notes.record import Note
from mizeh_core.notes.roles import role_name, roles_in_document, roles_in_message
from mizeh_core.people.directory import Directory
from mizeh_core.search.searcher import Searcher

_PASSAGES_READ = {"messages": 10, "documents": 20}


def role_notes(searcher: Searcher, directory: Directory, role: frozenset[str], source: Source) -> list[Note]:
    """`role` are the words for it, in both languages."""
    query, names = searcher.words(sorted(role)), {role_name(entry.split()) for entry in role}
    only, notes = Filter(source=source), list[Note]()
    for item in searcher.with_index(lambda: searcher.matching(only, query, limit=_PASSAGES_READ[source], share=0)[0]):
        if isinstance(item, Document):
            notes += roles_in_document(item, document_text(searcher.archive, item.id), names, directory)
        else:
            notes += roles_in_message(item, directory)
    return [note for note in notes if note.who and note.what in names]


def chats_of_role(searcher: Searcher, directory: Directory, role: frozenset[str]) -> list[int]:
    """The one-to-one chats in which the other side is said to have it: "are you the plumber?"."""
    said = (note.said.item for note in role_notes(searcher, directory, role, "messages"))
    return list(dict.fromkeys(item.chat_id for item in said if isinstance(item, Message)))
