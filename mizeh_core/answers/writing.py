"""The answer with a model: each sentence is checked before anyone sees it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from mizeh_core.answers.checking import Checker, has_open_quotation, without_citations, without_thinking
from mizeh_core.answers.explaining import explanation, unread_voice_notes
from mizeh_core.answers.quoting import Written, length, source_line
from mizeh_core.errors import ServiceError
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Found, Result
from mizeh_core.language.layout import MOST_CHARACTERS, Say, shorten
from mizeh_core.language.speech_acts import does
from mizeh_core.language.text import keys_of
from mizeh_core.models.chat import ChatModel, Prompt
from mizeh_core.names.equivalents import is_given_name

NOT_FOUND = "NOT_FOUND"
"""How a model is told to begin when the evidence does not answer."""
_BODY_CHARACTERS, _HEADLINE_CHARACTERS, _SUMMARY_CHARACTERS, _WIDER_WORDS = 900, 200, 300, 8
_SENTENCE_END = re.compile(r"[.!?][\"”]?(?: ?\[[\d, ]+\])*(?=\s+[^\s\[])|\n")
_NOT_FOUND_MARK = re.compile(rf"\W*{NOT_FOUND}\b[\s.:,*—–-]*")
_CLOSING = re.compile(r"(?:[\s.]|\[\d+\])+$")


class Body(NamedTuple):
    text: str
    finds_nothing: bool


def whole_reply(model: ChatModel, prompt: Prompt) -> str:
    """Empty if the model fails: for help that Mizeh can do without."""
    try:
        return without_thinking("".join(model.reply(prompt)))
    except ServiceError:
        return ""


def wider_words(model: ChatModel, prompt: Prompt) -> list[str]:
    """More words to search for. They rank evidence and nothing else, so they cannot change who is asked about."""
    words = dict.fromkeys(keys_of(whole_reply(model, prompt)))
    return [word for word in words if word.isalpha() and not (word.isascii() and is_given_name(word))][:_WIDER_WORDS]


def _first_sentence(text: str) -> str:
    """Empty until one has ended. None ends inside a quotation, which must be checked whole."""
    sentences = (text[: end.end()] for end in _SENTENCE_END.finditer(text))
    return next((sentence for sentence in sentences if not has_open_quotation(sentence)), "")


def _sentences(pieces: Iterable[str]) -> Iterator[str | None]:
    """None says that all before it was thinking: some models close a thought that they never opened."""
    text = ""
    for piece in pieces:
        text += piece
        if "</think>" in text:
            text = text.rpartition("</think>")[2].lstrip()
            yield None
        while "<think>" not in text and (sentence := _first_sentence(text)):
            text = text[len(sentence) :]
            yield sentence
    yield text.partition("<think>")[0]


def written_body(
    model: ChatModel, prompt: Prompt, checker: Checker, say: Say, on_text: Callable[[str], None] | None
) -> Body:
    """Raises ServiceError, with the reason to give, when quotations must stand in."""
    body, sent, finds_nothing = "", 0, False
    for sentence in _sentences(model.reply(prompt, streaming=on_text is not None)):
        if sentence is None:
            body, finds_nothing, checker.cited, checker.unsupported = "", False, [], []
            continue
        if body and len(body) + len(sentence) > _BODY_CHARACTERS:
            break
        if checker.misquotes(sentence):
            raise ServiceError(say("reason.misquoted"))
        if not body and (mark := _NOT_FOUND_MARK.match(sentence)):
            body, sentence, finds_nothing = say("model.nothing") + "\n", sentence[mark.end() :], True
        finds_nothing |= not body and does("finds_nothing", sentence)
        body = shorten((body + checker.clean(sentence)).lstrip(), _BODY_CHARACTERS + 100)
        if on_text and len(body.rstrip()) > sent and _is_usable(Body(body, finds_nothing), checker):
            on_text(body.rstrip()[sent:])
            sent = len(body.rstrip())
    if not body.strip() or not _is_usable(Body(body, finds_nothing), checker):
        raise ServiceError(say("reason.nonsense" if body.strip() else "reason.empty"))
    return Body(body.strip(), finds_nothing)


def _is_usable(body: Body, checker: Checker) -> bool:
    """An honest "not found" has nothing to cite."""
    return checker.is_readable(body.text) if body.finds_nothing else checker.makes_sense(body.text)


def _found(body: Body, checker: Checker, searched: Found | None) -> Found | None:
    """The model has read the exchanges, so an answer that passes every check outweighs the search's doubt."""
    if body.finds_nothing:
        return "closest" if checker.cited else "nothing"
    if checker.unsupported:
        return "closest"
    return "answer" if checker.cited else searched


def _headline(text: str) -> str | None:
    opening = _CLOSING.sub("", _first_sentence(text) or text)
    return opening if keys_of(without_citations(opening)) and len(opening) <= _HEADLINE_CHARACTERS else None


def written_answer(
    inquiry: Inquiry, result: Result, body: Body, checker: Checker, notes: Sequence[str]
) -> tuple[Written, Found | None]:
    """The model's words, what to beware of, and the sources that it cited."""
    say, found = inquiry.say, _found(body, checker, result.found)
    lines = [*body.text.split("\n"), "", *notes]
    if checker.unsupported:
        lines.append(say("unsupported", figures=shorten(", ".join(checker.unsupported), 60)))
    elif found == "closest" and not body.finds_nothing:
        lines.append(say("closest"))
    lines += [explanation(inquiry), *(unread_voice_notes(inquiry) if found != "answer" else ())]
    for number in sorted(checker.cited) or [1] * (not body.finds_nothing):
        item = result.evidence[number - 1]
        when = inquiry.days.day(datetime.fromisoformat(item["time"])) if item["time"] else ""
        if derivation := item.get("derivation"):
            is_partly = item["source"] == "whatsapp" and "\n" in item["text"]
            mark = say(f"derived.{derivation}")
            when += f" ({say('derived.partly', mark=mark) if is_partly else mark})"
        source = [source_line(number, item.get("sender", ""), item["title"], when)]
        source += [item["url"]] if item["url"] and item["url"] not in lines else []
        lines += source if length([*lines, *source]) < MOST_CHARACTERS else []
    numbered = [item["id"] for item in result.evidence[: max(checker.cited, default=1)]]
    return Written(lines, _headline(body.text) if found == "answer" else None, numbered, result.has_more), found


def checked_summary(reply: str, checker: Checker) -> str:
    """A model's words on what code worked out. Empty if they hold a figure or a quotation of their own."""
    summary = " ".join(checker.clean(reply).split())
    is_sound = checker.makes_sense(summary) and not checker.unsupported and not checker.misquotes(summary)
    return summary if is_sound and len(summary) <= _SUMMARY_CHARACTERS else ""
