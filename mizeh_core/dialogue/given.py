"""A question whose kind a program gives, with words to read or with typed arguments."""

from collections.abc import Mapping

from mizeh_core.dialogue.plan import read_anew
from mizeh_core.dialogue.records import Request, new_request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.table import KINDS
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import language_of, one_line, printable
from mizeh_core.lookups.kinds import given_question, groups_given, role_in
from mizeh_core.lookups.table import LOOKUPS
from mizeh_core.question.mention import Mention, mention, reading, span_of
from mizeh_core.question.mentions import mention_in
from mizeh_core.question.roles import Role


def read_as(turn: Turn, request: Request, kind: str) -> Request:
    return {**request, "question": read_anew(turn, request, kind)} if request["action"] == "ask" else request


def _person(turn: Turn, name: str, role: Role) -> Mention:
    """Whoever all of the words name; else a stranger, who is looked for in the text."""
    s = Sentence(name)
    whole = range(len(s))
    found = mention_in(s, whole, turn.directory) if whole else None
    if found is None or span_of(found) != whole:
        found = mention("stranger", name, reading(name, whole, role))
    found["readings"][0]["role"] = role
    found["readings"][0]["people"] = turn.directory.without_twins(found["readings"][0]["people"])
    return found


def given_request(turn: Turn, kind: str, arguments: Mapping[str, object]) -> Request:
    """Its text is the person's name alone, which is all that a menu needs to point at."""
    given = LOOKUPS[kind].checked(arguments)
    name, language = one_line(printable(given.person)), language_of(given.topic)
    request = new_request(name, language, turn.seconds)
    access = turn.access(request)
    request["mentions"] += [_person(turn, name, role_in(KINDS[kind]))] if name else []
    if chats := groups_given(access, given):
        group = mention("group", given.group, reading(given.group, range(0), "any"))
        request["mentions"].append({**group, "chats": chats, "is_settled": True})
    return {**request, "question": given_question(access, KINDS[kind], given)}
