"""People named by a role that no saved name has: "my supervisor", by a letter or a chat, and "my parents"."""

from collections.abc import Iterator

from mizeh_core.archive.documents import Document
from mizeh_core.dialogue.records import Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate
from mizeh_core.language.sentence import Sentence
from mizeh_core.names import Grade, Match
from mizeh_core.question.mention import Mention, mention, reading, span_of
from mizeh_core.question.own_roles import named_roles, parents_words
from mizeh_core.question.roles import slot_of
from mizeh_core.search.role_chats import role_notes


def _holders(turn: Turn, words: frozenset[str]) -> dict[int, str]:
    """Each with the title of the document that says so, or none if their own chat does."""
    searcher, directory = turn.workspace.searcher, turn.directory
    notes = role_notes(searcher, directory, words, "documents") or role_notes(searcher, directory, words, "messages")
    holders = ((directory.person(note.who or 0), note.said.item) for note in notes)
    return {person.id: item.title if isinstance(item, Document) else "" for person, item in holders if person}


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
