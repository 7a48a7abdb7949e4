"""Candidates as a person reads them: which are worth quoting, with how much of their exchange, and their values."""

from collections.abc import Sequence
from dataclasses import replace

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message, messages_from
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.language.layout import isolate
from mizeh_core.language.text import fold
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.notes.acts import is_filler
from mizeh_core.notes.replies import reply_to
from mizeh_core.search.answering import Finding
from mizeh_core.search.conversation import conversation_around
from mizeh_core.search.evidence import Quote
from mizeh_core.search.expansion import excerpt
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.prose import passage
from mizeh_core.search.sureness import is_terse
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS
from mizeh_core.values.times import When

_QUOTES = 3
# How far behind the best a candidate's score may be, and it is still shown at once; or on a later page.
# A question with no one value to give is often answered in parts, so there the first page holds them all.
_SHOWN_BEHIND, _WORTH_A_PAGE = 1.2, 4.0
_LEAD_IN_CHARACTERS = 140
# A candidate that is further behind than this is less likely to answer than the best one's next sentence.
_NO_RIVAL = 1.5


def _said_in(found: Candidate) -> set[tuple[bool, int, int]]:
    lead_in = found.lead_in if _is_short(found) else []
    return {found.key, *((False, message.id, 0) for message in (*lead_in, *found.run_on))}


def _is_short(found: Candidate) -> bool:
    """A long message explains itself, and is quoted without what led to it."""
    return len(found.text) < _LEAD_IN_CHARACTERS // 2


def worth_quoting(inquiry: Inquiry, answer: Finding) -> tuple[list[Candidate], bool]:
    """One good quotation beats three. Also whether another page would bear on the question."""
    best, distinct = answer.candidates[0], list[Candidate]()
    for found in answer.candidates:
        is_weak = best.score - found.score > _WORTH_A_PAGE or found.features["cover"] < min(
            best.features["cover"], PRESENT
        )
        is_repeat = any(
            found.key in _said_in(other) or other.key in _said_in(found) or found.text == other.text
            for other in distinct
        )
        if found is best or not (is_weak or is_repeat):
            distinct.append(found)
    page, has_more = inquiry.page(distinct, _QUOTES)
    has_value = best.value is not None and inquiry.plan["wanted"] in ESSENTIAL_SORTS
    is_plain = (has_value and (answer.is_sure or best.item.is_document)) or (
        answer.is_sure and _is_short(best) and is_terse(answer.lookup)
    )
    behind = _SHOWN_BEHIND if is_plain else _WORTH_A_PAGE
    shown = page if inquiry.plan["cursor"] else [found for found in page if best.score - found.score <= behind]
    return shown, has_more or len(shown) < len(page)


def with_passage(lookup: Lookup, quoted: list[Candidate]) -> list[Candidate]:
    """The best sentence of prose takes in its neighbours, unless it holds the value or a rival needs the room."""
    best, *others = quoted
    if not best.item.is_document or (best.value and lookup.plan["wanted"]):
        return quoted
    text, has_room = lookup.texts[best.item.id], all(best.score - found.score > _NO_RIVAL for found in others)
    start, end = passage(text, (best.start, best.start + len(best.text)), has_room=has_room)
    rest = [found for found in others if found.item != best.item or not start <= found.start < end]
    return [replace(best, text=text[start:end], start=start), *rest]


def _reply(inquiry: Inquiry, found: Candidate, message: Message) -> Message | None:
    """To a question; or, in a one-to-one chat, to a short line with no value, which may ask with no question mark."""
    allows = inquiry.scope.everyone.allows
    if found.asks:
        return reply_to(inquiry.archive, inquiry.directory, message, allows)
    is_direct = inquiry.directory.chats[message.chat_id].peer_id
    if found.value or found.features.get("replies") or not (is_direct and _is_short(found)):
        return None
    last = (message, *found.run_on)[-1]
    for reply in messages_from(inquiry.archive, last.chat_id, last.time, last.id, 2)[1:]:
        is_their_turn = reply.handle_id != message.handle_id and reply.time - last.time <= SITTING_GAP
        return reply if is_their_turn and allows(reply) and reply.text and not is_filler(reply.text) else None
    return None


def quote_of(inquiry: Inquiry, lookup: Lookup, found: Candidate) -> Quote:
    collector, item = inquiry.collector, found.item
    if isinstance(item, Document):
        return collector.quote_document(item, found.text, found.start)
    lead_in = [(m, excerpt(m.text or "", lookup.query, _LEAD_IN_CHARACTERS)) for m in found.lead_in]
    is_short = _is_short(found)
    own = {message: text for message, text in lead_in if message.handle_id == item.handle_id and is_short}
    words = "\n".join([*own.values(), found.text, *(m.text or "" for m in found.run_on)])
    quote = collector.quote_message(item, words, [*own, *found.run_on])
    quote.before = [
        collector.quote_message(m, text) for m, text in lead_in if m.handle_id != item.handle_id and is_short
    ][-1:]
    reply = _reply(inquiry, found, item)
    quote.after = [collector.quote_message(reply)] if reply and collector.add_message(reply, [item]) else []
    return quote


def conversation_of(inquiry: Inquiry, answer: Finding, hit: Message, *, is_alone: bool) -> list[Quote]:
    """In a one-to-one chat, a first name is enough for the other side."""
    shown = conversation_around(answer.lookup, inquiry.searcher.skimmer, answer.ranking, hit, is_alone=is_alone)
    for message in shown:
        inquiry.collector.add_message(message, shown)
    quotes = [inquiry.collector.quote_message(message) for message in shown]
    chat, owner = inquiry.directory.chats[hit.chat_id], inquiry.directory.owner_handles

    def speaker(message: Message, name: str) -> str:
        if message.handle_id in owner:
            return inquiry.say("you")
        first = name.split()[0] if chat.peer_id and name[:1].isalpha() else name
        return first if first == name or is_given_name(fold(first)) else name

    return [replace(quote, who=speaker(message, quote.who)) for message, quote in zip(shown, quotes, strict=True)]


def when_text(inquiry: Inquiry, when: When, *, only_end: bool = False) -> str:
    days = [when.last_day or when.day] if only_end else [when.day, when.last_day]
    span = " – ".join(inquiry.days.day(day) for day in days if day)
    clock = "–".join(f"{time:%H:%M}" for time in (when.time, when.until_time) if time)
    return " ".join(filter(None, [span, clock and isolate(clock, "ltr")]))


def value_text(inquiry: Inquiry, found: Candidate) -> str:
    """Empty for a value that cannot stand by itself, such as "next month"."""
    value = found.value
    if value is None or (value.when and value.when.is_vague):
        return ""
    if value.when:
        return when_text(inquiry, value.when, only_end=inquiry.plan["wanted"] == "deadline" or inquiry.manner.asks_end)
    return isolate(value.text)


def earlier_line(inquiry: Inquiry, best: Candidate, others: Sequence[Candidate]) -> str:
    """The value that this one replaced; or, where an old one was asked for, the one that holds now."""
    differing = [
        found for found in others if found.value and best.value and found.value.identity != best.value.identity
    ]
    if not differing or best.is_bill_field:
        return ""
    other = differing[-1]
    value = value_text(inquiry, other)
    key = "earlier" if other.time <= best.time else "later"
    return inquiry.say(key, value=value, date=inquiry.days.written(other.item.time)) if value else ""
