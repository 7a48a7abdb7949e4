"""What a model reads: the best few exchanges and documents, each whole, in time order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from mizeh_core.answers.secrets import without_secrets
from mizeh_core.archive.messages import Message, message_by_id, messages_before, messages_from
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.clock import to_time
from mizeh_core.language.layout import shorten
from mizeh_core.question.types import TOPIC_SEARCH
from mizeh_core.search.evidence import Evidence, evidence_mark
from mizeh_core.search.exchanges import REPLY_REACH, reply_to
from mizeh_core.values.times import find_times

_MOST_SOURCES, _MESSAGES_BEFORE, _LONGEST_MESSAGE = 8, 4, 1500
# A code is rarely further than this many lines from the word for it.
_LINES_TOGETHER = 12


class Source(TypedDict):
    number: int
    """Its place in the reply's `evidence`, from 1, so that a citation points there."""
    title: str
    sender: str
    time: str
    text: str
    read_by_machine_from: NotRequired[str]
    """Of a document. A message has its mark in its own line."""


@dataclass
class _Gathered:
    number: int
    first: Evidence
    messages: set[Message] = field(default_factory=set)
    pieces: dict[int, str] = field(default_factory=dict)
    """Of a document or a list, by where each starts."""


def _exchange(inquiry: Inquiry, hit: Message) -> set[Message]:
    """What stands around a hit in its sitting, and its reply even if that came later."""
    place, allows = (inquiry.archive, hit.chat_id, hit.time, hit.id), inquiry.scope.everyone.allows
    near = [*messages_before(*place, _MESSAGES_BEFORE), *messages_from(*place, REPLY_REACH + 1)]
    reply = reply_to(inquiry.archive, inquiry.directory, hit, allows)
    around = {m for m in near if abs(m.time - hit.time) <= SITTING_GAP and allows(m) and m.text}
    return {hit, *around, *filter(None, [reply])}


def _gather(inquiry: Inquiry, evidence: Sequence[Evidence]) -> list[_Gathered]:
    """Best first. Pieces of one document are joined, and so are exchanges that overlap."""
    found: dict[str, _Gathered] = {}
    for number, item in enumerate(evidence, 1):
        match item["id"].split(":"):
            case ["document", document, start]:
                found.setdefault(document, _Gathered(number, item)).pieces[int(start)] = item["text"]
            # The messages of a list were chosen by code, and no others belong in it.
            case _ if inquiry.plan["kind"] != TOPIC_SEARCH:
                found[item["id"]] = _Gathered(number, item, pieces={0: item["text"]})
            case ["message", message] if hit := message_by_id(inquiry.archive, int(message)):
                exchange = _exchange(inquiry, hit)
                key = next((key for key, other in found.items() if other.messages & exchange), item["id"])
                found.setdefault(key, _Gathered(number, item)).messages |= exchange
    return list(found.values())


def _days_meant(inquiry: Inquiry, message: Message) -> Iterator[str]:
    text = message.text or ""
    for when in find_times(text, inquiry.days.calendar._replace(now=to_time(message.time))):
        if when.day and when.is_relative and not when.is_vague:
            yield f"{{{text[when.start : when.end]} = {when.day:%A %Y-%m-%d}}}"


def _guarded(inquiry: Inquiry, result: Result, title: str, lines: list[str]) -> list[str]:
    """A code stays where it is the one asked for, or where its line is quoted as the answer."""
    plan = inquiry.plan
    thing = inquiry.searcher.words([word for word in plan["topic"] if word not in plan["sort_words"]])
    if plan["wanted"] == "code" and (not thing.concepts or thing.hits(" ".join([title, *lines]))[0]):
        return lines
    quoted = "\n".join(quote.text for quote in result.quotes) if result.found == "answer" else ""
    return [line if line in quoted else safe for line, safe in zip(lines, without_secrets(lines), strict=True)]


def _text(inquiry: Inquiry, result: Result, gathered: _Gathered) -> str:
    title = gathered.first["title"]
    if gathered.pieces:
        lines = "\n…\n".join(piece for _, piece in sorted(gathered.pieces.items())).splitlines()
        parts = (lines[at : at + _LINES_TOGETHER] for at in range(0, len(lines), _LINES_TOGETHER))
        return "\n".join(line for part in parts for line in _guarded(inquiry, result, title, part))
    messages = sorted(gathered.messages, key=lambda message: (message.time, message.id))
    texts = _guarded(inquiry, result, title, [shorten(m.text or "", _LONGEST_MESSAGE) for m in messages])
    return "\n".join(_line(inquiry, message, text) for message, text in zip(messages, texts, strict=True))


def _line(inquiry: Inquiry, message: Message, text: str) -> str:
    who = inquiry.directory.name_of(message.handle_id) or message.sender
    who += evidence_mark(message)
    return " ".join([f"{to_time(message.time):%a %Y-%m-%d %H:%M} {who}:", text, *_days_meant(inquiry, message)])


def model_evidence(inquiry: Inquiry, result: Result) -> list[Source]:
    sources, room = list[Source](), inquiry.searcher.budget
    for gathered in _gather(inquiry, result.evidence)[:_MOST_SOURCES]:
        item, text = gathered.first, _text(inquiry, result, gathered)
        if not sources or len(text) <= room:
            time, sender = item["time"] or "", item.get("sender", "")
            sources.append(Source(number=gathered.number, title=item["title"], sender=sender, time=time, text=text))
            if item["source"] != "whatsapp" and (derivation := item.get("derivation")):
                sources[-1]["read_by_machine_from"] = derivation
            room -= len(text)
    return sorted(sources, key=lambda source: source["time"])
