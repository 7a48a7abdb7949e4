"""People named by a role that no saved name has: "my supervisor", by a letter or a chat, and "my parents"."""

import re
from collections.abc import Iterator

from mizeh_core.archive.documents import Document, document_text
from mizeh_core.archive.filter import Filter
from mizeh_core.dialogue.records import Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of
from mizeh_core.names import Grade, Match
from mizeh_core.names.parts import part_words
from mizeh_core.names.trades import plain_phrase
from mizeh_core.question.mention import Mention, mention, reading, span_of
from mizeh_core.question.own_roles import named_roles, parents_words
from mizeh_core.question.roles import slot_of
from mizeh_core.search.role_chats import chats_of_role

_LABELLED_LINE = re.compile(r"^([^:\n]{2,30}):([^,\n(\d]+)", re.MULTILINE)
_PASSAGES_READ, _FULL_NAME = 20, 2


def _in_documents(turn: Turn, words: frozenset[str]) -> dict[int, str]:
    """Those with a chat whose full name follows the role on a line such as "Supervisor: Prof. Dana Levi"."""
    searcher, labels = turn.workspace.searcher, {plain_phrase(word.split()) for word in words}
    query, only = searcher.words(sorted(words)), Filter(source="documents")
    items = searcher.with_index(lambda: searcher.matching(only, query, limit=_PASSAGES_READ, share=0)[0])
    found: dict[int, str] = {}
    for document in (item for item in items if isinstance(item, Document)):
        for label, value in _LABELLED_LINE.findall(document_text(turn.workspace.archive, document.id)):
            name = [key for key in keys_of(value) if key not in part_words("titles")][:_FULL_NAME]
            if plain_phrase(keys_of(label)) in labels and len(name) == _FULL_NAME:
                match = turn.directory.match(" ".join(name))
                people = turn.directory.persons(turn.directory.without_twins(match.owners))
                found |= {p.id: document.title for p in people if match.grade <= Grade.LIKELY and p.has_chats}
    return {number: title for number, title in found.items() if number not in turn.directory.owner_handles}


def _holders(turn: Turn, words: frozenset[str]) -> dict[int, str]:
    """Each with the title of the document that says so, or none if their own chat does."""
    chats = (turn.directory.chats[chat] for chat in chats_of_role(turn.workspace.searcher, turn.directory, words))
    peers = turn.directory.persons([chat.peer_id for chat in chats if chat.peer_id])
    return _in_documents(turn, words) or dict.fromkeys((person.id for person in peers), "")


def _settled(s: Sentence, span: range, name: str, people: list[int]) -> Mention:
    found = reading(name, span, slot_of(s, span, "")[1], Match(tuple(people), Grade.SAME))
    return {**mention("person", s.written(span), found), "is_settled": True}


def _parents(turn: Turn, s: Sentence) -> Iterator[Mention]:
    people = [number for word in ("mom", "dad") for number in turn.directory.match(word).owners]
    return (_settled(s, span, s.written(span), people) for span in parents_words(s) if people)


def with_role_holders(turn: Turn, request: Request, s: Sentence) -> Request:
    mentions, notes = list(request["mentions"]), list(request["notes"])

    def is_free(span: range) -> bool:
        return all(set(span).isdisjoint(span_of(item)) for item in mentions)

    mentions += [item for item in _parents(turn, s) if is_free(span_of(item))]
    for span, words in named_roles(s):
        if is_free(span) and len(holders := _holders(turn, words)) == 1:
            ((number, title),) = holders.items()
            name = turn.directory.name_of(number)
            mentions.append(_settled(s, span, name, [number]))
            parts = {"role": s.written(span), "name": name, "title": title}
            wording = "role.taken" if title else "role.taken_from_chat"
            notes.append(turn.say(request)(wording, **{key: isolate(text) for key, text in parts.items()}))
    return {**request, "mentions": sorted(mentions, key=lambda item: span_of(item).start), "notes": notes}
