"""A question read again: with a model's proposal if the rules are unsure, or as the kind that a program names."""

from mizeh_core.dialogue.records import Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.table import KINDS
from mizeh_core.language.sentence import Sentence
from mizeh_core.question.mention import Mention, span_of
from mizeh_core.question.mentions import mention_in
from mizeh_core.question.proposal import Proposal, read_proposal
from mizeh_core.question.read import read_question
from mizeh_core.question.types import TOPIC_SEARCH

_NEEDS_NO_MODEL = 0.8
"""The classifier's confidence from which its reading stands."""


def is_unsure(request: Request) -> bool:
    """Words that no phrasing has always read as a search, so a search is sure only if it asks for a sort of value.

    A follow-up is left to the rules, since the model does not see what it follows.
    """
    question = request.get("question")
    if request["action"] != "ask" or not question or question["link"]:
        return False
    is_search_by_default = question["kind"] == TOPIC_SEARCH and question["wanted"] in ("", "person")
    return is_search_by_default or question["confidence"] < _NEEDS_NO_MODEL


def _with_names(turn: Turn, s: Sentence, mentions: list[Mention], names: list[range]) -> list[Mention]:
    """The model only points at words. Whom they fit, and whether to ask, is the directory's to say."""
    for span in names:
        is_free = all(set(span).isdisjoint(span_of(item)) for item in mentions)
        if is_free and (found := mention_in(s, span, turn.directory)):
            mentions = sorted([*mentions, found], key=lambda item: span_of(item).start)
    return mentions


def read_again(turn: Turn, request: Request, reply: str) -> Request:
    """A reply that fails its checks changes nothing."""
    s, calendar = Sentence(request["text"]), turn.calendar(request)
    proposal = read_proposal(reply, s, calendar, KINDS)
    if proposal is None:
        return request
    mentions = _with_names(turn, s, request["mentions"], proposal.names)
    return {**request, "mentions": mentions, "question": read_question(s, mentions, calendar, KINDS, proposal)}


def read_as(turn: Turn, request: Request, kind: str) -> Request:
    """The kind stands unless it has no room for what the question names."""
    if request["action"] != "ask":
        return request
    s = Sentence(request["text"])
    proposal = Proposal(kind, names=[], topic=frozenset(range(len(s))), period=None, wanted="")
    return {**request, "question": read_question(s, request["mentions"], turn.calendar(request), KINDS, proposal)}
