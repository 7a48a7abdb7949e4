"""Who has a role, such as the plumber or the supervisor, where a chat or a document says so."""

import re
from collections.abc import Container, Iterator

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.language.lexicon import relation_of
from mizeh_core.language.text import keys_of
from mizeh_core.names import Grade
from mizeh_core.names.parts import part_words
from mizeh_core.names.trades import plain_phrase, trades_in
from mizeh_core.notes.matcher import matcher
from mizeh_core.notes.record import Note, Said
from mizeh_core.people.directory import Directory

_CUES = matcher("roles")
_LABELLED_LINE = re.compile(r"^([^:\n]{2,30}):([^,\n(\d]+)", re.MULTILINE)
_CUE_WORDS, _FULL_NAME = 3, 2


def role_name(keys: list[str]) -> str:
    """As a note's `what` has it."""
    return " ".join(plain_phrase(keys))


def roles_in_message(message: Message, directory: Directory) -> Iterator[Note]:
    """Each trade and relation that it names. `who` is the other side of a one-to-one chat, if it is said of them."""
    keys, said = keys_of(message.text or ""), (Said.whole(message),)
    cue = "you_are" if message.handle_id in directory.owner_handles else "i_am"
    for span in trades_in(keys):
        is_theirs = _CUES.has(cue, " ".join(keys[max(span.start - _CUE_WORDS, 0) : span.start]))
        who = directory.chats[message.chat_id].peer_id if is_theirs else None
        yield Note("role", said, who, what=role_name(keys[span.start : span.stop]))
    relations = (relation_of(keys[i : i + 2]) for i in range(len(keys) - 1))
    yield from (Note("role", said, what=relation) for relation in relations if relation)


def roles_in_document(document: Document, text: str, roles: Container[str], directory: Directory) -> Iterator[Note]:
    """Of those with a chat whose full name follows one of the roles, as in "Supervisor: Prof. Dana Levi"."""
    for line in _LABELLED_LINE.finditer(text):
        role, name = role_name(keys_of(line[1])), [key for key in keys_of(line[2]) if key not in part_words("titles")]
        match = directory.match(" ".join(name[:_FULL_NAME])) if role in roles and len(name) >= _FULL_NAME else None
        if match and match.grade <= Grade.LIKELY:
            people = directory.persons(directory.without_twins(match.owners))
            holders = (person for person in people if person.has_chats and not person.is_owner)
            yield from (Note("role", (Said(document, line[0], line.start()),), one.id, what=role) for one in holders)
