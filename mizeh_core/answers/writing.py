"""The answer with a model: each sentence is checked before anyone sees it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime

from mizeh_core.answers.checking import Checker, without_thinking
from mizeh_core.answers.quoting import length, source_line
from mizeh_core.errors import ServiceError
from mizeh_core.language.day_names import DayNames
from mizeh_core.language.layout import MOST_CHARACTERS, Say, shorten
from mizeh_core.language.text import keys_of
from mizeh_core.models.chat import ChatModel, Prompt
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.search.evidence import Evidence

_BODY_CHARACTERS, _WIDER_WORDS = 900, 8
_SENTENCE = re.compile(r".*?(?:[.!?](?: ?\[[\d, ]+\])*(?=\s+[^\s\[])|\n)", re.DOTALL)


def wider_words(model: ChatModel, prompt: Prompt) -> list[str]:
    """More words to search for. They rank evidence and nothing else, so they cannot change who is asked about."""
    try:
        words = keys_of(without_thinking("".join(model.reply(prompt))))
    except ServiceError:
        return []
    return [
        word for word in dict.fromkeys(words) if word.isalpha() and (not word.isascii() or not is_given_name(word))
    ][:_WIDER_WORDS]


def _sentences(pieces: Iterable[str]) -> Iterator[str | None]:
    """None says that all before it was thinking: some models close a thought that they never opened."""
    text = ""
    for piece in pieces:
        text += piece
        if "</think>" in text:
            text = text.rpartition("</think>")[2].lstrip()
            yield None
        while "<think>" not in text and (sentence := _SENTENCE.match(text)):
            text = text[sentence.end() :]
            yield sentence[0]
    yield text.partition("<think>")[0]


def written_body(
    model: ChatModel, prompt: Prompt, checker: Checker, say: Say, on_text: Callable[[str], None] | None
) -> str:
    """Raises ServiceError, with the reason to give, when quotations must stand in."""
    body, sent = "", 0
    for sentence in _sentences(model.reply(prompt, streaming=on_text is not None)):
        if sentence is None:
            body, checker.cited, checker.unsupported = "", [], []
            continue
        if body and len(body) + len(sentence) > _BODY_CHARACTERS:
            break
        body = shorten((body + checker.clean(sentence)).lstrip(), _BODY_CHARACTERS + 100)
        if on_text and len(body.rstrip()) > sent and checker.makes_sense(body):
            on_text(body.rstrip()[sent:])
            sent = len(body.rstrip())
    if not body.strip() or not checker.makes_sense(body):
        raise ServiceError(say("reason.nonsense" if body.strip() else "reason.empty"))
    return body.strip()


def with_sources(
    body: str, checker: Checker, evidence: Sequence[Evidence], say: Say, days: DayNames, notes: Sequence[str]
) -> list[str]:
    lines = [*body.split("\n"), "", *notes]
    lines += [say("unsupported", figures=shorten(", ".join(checker.unsupported), 60))] if checker.unsupported else []
    for number in sorted(checker.cited) or [1]:
        item = evidence[number - 1]
        when = days.day(datetime.fromisoformat(item["time"])) if item["time"] else ""
        source = [source_line(number, item.get("sender", ""), item["title"], when)]
        source += [item["url"]] if item["url"] and item["url"] not in lines else []
        lines += source if length([*lines, *source]) < MOST_CHARACTERS else []
    return lines
