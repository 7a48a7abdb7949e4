"""Reading a message that is not the reply to an open question."""

from mizeh_core import limits
from mizeh_core.dialogue.closing import closing_request
from mizeh_core.dialogue.corrections import correction
from mizeh_core.dialogue.offers import merge_after_answer, reply_to_offer
from mizeh_core.dialogue.plan import read_anew
from mizeh_core.dialogue.records import Request, new_request, stopped
from mizeh_core.dialogue.role_holders import with_role_holders
from mizeh_core.dialogue.teaching import teaching
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.table import KINDS
from mizeh_core.language.layout import isolate
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import language_of, one_line, printable
from mizeh_core.question.mention import span_of
from mizeh_core.question.mentions import find_mentions, mention_in
from mizeh_core.question.name_at import WordType, word_type
from mizeh_core.question.shorthand import unclipped
from mizeh_core.question.small_talk import small_talk_kind, without_courtesy
from mizeh_core.question.types import LISTING, TOPIC_SEARCH

_MOST_DIGITS = 2
_MAY_BE_TALK = (TOPIC_SEARCH, LISTING, "greeting", "thanks")


def open_request(turn: Turn, text: str) -> Request:
    text = one_line(printable(text))
    language = language_of(text[: limits.QUESTION_CHARACTERS], turn.memory["language"] or "en")
    request = new_request(text, language, turn.seconds)
    if len(text) > limits.QUESTION_CHARACTERS:
        return stopped({**request, "text": ""}, turn.say(request)("long_question", count=limits.QUESTION_CHARACTERS))
    if not text or turn.workspace.archive.is_empty():
        return stopped(request, turn.say(request)("empty_archive" if text else "empty_question"))
    if text.startswith("@"):
        return _with_question(turn, _binding(turn, request, Sentence(text)))
    return (
        reply_to_offer(turn, request)
        or merge_after_answer(turn, request)
        or closing_request(turn, request)
        or correction(turn, text)
        or teaching(turn, request)
        or _question(turn, request)
    )


def _with_question(turn: Turn, request: Request) -> Request:
    return {**request, "question": read_anew(turn, request)} if request["action"] == "ask" else request


def _as_kind(turn: Turn, request: Request, kind: str) -> Request:
    """For a message whose words are too few to classify."""
    return {**request, "question": {**read_anew(turn, request), "kind": kind, "topic": [], "confidence": 1.0}}


def _question(turn: Turn, request: Request) -> Request:
    typed, is_name = request["text"], turn.directory.book.holds
    s = Sentence(without_courtesy(unclipped(typed, is_name), is_name))
    request = {**request, "text": s.text, "language": language_of(s.text, request["language"])}
    numbers = [int(key) for key in s.keys if key.isdecimal() and len(key) <= _MOST_DIGITS]
    if not len(s):
        return _as_kind(turn, request, "help" if "?" in s.text else "thanks")
    if len(s) == len(numbers) == 1:
        if not 0 < numbers[0] <= len(turn.memory["shown"]) or not turn.memory["plan"]:
            return stopped(request, turn.say(request)("no_menu"))
        return _as_kind(turn, {**request, "quotation": numbers[0]}, "context")
    request = {**request, "mentions": find_mentions(s, turn.directory, turn.calendar(request))}
    request = _with_question(turn, with_role_holders(turn, request, s))
    has_names = any(item["kind"] in ("person", "group") for item in request["mentions"])
    if request["question"]["kind"] in _MAY_BE_TALK and (talk := small_talk_kind(typed, has_names=has_names)):
        return _as_kind(turn, {**request, "mentions": []}, talk)
    is_about_quotation = numbers and KINDS[request["question"]["kind"]].use == "follow_up"
    return {**request, "quotation": max(numbers[0], 1)} if is_about_quotation else request


def _binding(turn: Turn, request: Request, s: Sentence) -> Request:
    """`@Name` binds the thread, and a question may follow it. A bare `@` unbinds."""
    if not len(s):
        return {**request, "action": "unbind"}
    bound = mention_in(s, range(len(s)), turn.directory, groups=True)
    if (
        not bound
        or bound["kind"] == "relative"
        or (len(span_of(bound)) == 1 and len(s) == 2 and word_type(s.key(1)) is WordType.RARE)
    ):
        return stopped(request, turn.say(request)("unknown_person", name=isolate(s.written(range(min(len(s), 3))))))
    if span_of(bound).stop == len(s):
        return {
            **request,
            "action": "bind",
            "binds": True,
            "mentions": [bound],
            "language": turn.memory["language"] or request["language"],
        }
    rest = [
        item
        for item in find_mentions(s, turn.directory, turn.calendar(request))
        if span_of(item).start >= span_of(bound).stop
    ]
    language = language_of(s.text[s.words[span_of(bound).stop].start :], request["language"])
    return {**request, "binds": True, "mentions": [bound, *rest], "language": language}
