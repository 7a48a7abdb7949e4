"""Follow-ups on one quotation: the conversation around it, and who wrote it."""

from dataclasses import replace
from itertools import dropwhile, takewhile

from mizeh_core.archive.documents import Document, document_text, documents_by_id
from mizeh_core.archive.messages import Message, message_by_id, messages_before, messages_from
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.clock import DAY
from mizeh_core.language.layout import isolate
from mizeh_core.language.text import chunk_spans
from mizeh_core.notes.replies import REPLY_SECONDS, only_asks
from mizeh_core.search.expansion import QUOTE_CHARACTERS

_BEFORE, _PAGE, _PIECES = 5, 14, 3
_LONGEST_WAIT = 7 * DAY


def _find(inquiry: Inquiry) -> tuple[Message | Document | None, int]:
    """What the plan's item names, and where in a document. It may have been forgotten since it was shown."""
    match inquiry.plan["item"].split(":"):
        case ["message", number]:
            return message_by_id(inquiry.archive, int(number)), 0
        case ["document", number, start]:
            return documents_by_id(inquiry.archive, [int(number)]).get(int(number)), int(start)
    return None, 0


def _around_message(inquiry: Inquiry, hit: Message) -> Result:
    archive, collector = inquiry.archive, inquiry.collector
    before = [m for m in messages_before(archive, hit.chat_id, hit.time, hit.id, _BEFORE) if hit.time - m.time < DAY]
    after = messages_from(archive, hit.chat_id, hit.time, hit.id, inquiry.plan["cursor"] + _PAGE + 1)
    messages, has_more = inquiry.page([*before, *after], _PAGE)
    for message in messages:
        collector.add_message(message, messages)
    quotes = [replace(collector.quote_message(m), label="▸" * (m.id == hit.id)) for m in messages]
    return inquiry.result(quotes=quotes, has_more=has_more, style="transcript")


def _reply_to(inquiry: Inquiry, hit: Message) -> Result:
    """The next turn of whoever is asked about. If they wrote the quotation, it is their answer, unless it asks."""
    scope, collector = inquiry.scope, inquiry.collector
    replier = scope.handles or (inquiry.directory.owner_handles if inquiry.plan["is_mine"] else ())
    later = messages_from(inquiry.archive, hit.chat_id, hit.time, hit.id, _PAGE)

    def is_reply(message: Message) -> bool:
        return message.handle_id in replier if replier else message.handle_id != hit.handle_id

    rest = dropwhile(is_reply, later) if only_asks(hit.text or "") else later
    turn = list(takewhile(is_reply, dropwhile(lambda message: not is_reply(message), rest)))
    # Someone who was asked may take days to answer. The one who asked has moved on by then.
    if not turn or turn[0].time - hit.time > (REPLY_SECONDS if is_reply(hit) else _LONGEST_WAIT):
        collector.add_message(hit)
        return inquiry.result("closest", lines=[inquiry.say("no_reply")], quotes=[collector.quote_message(hit)])
    turn = [message for message in turn if message.time - turn[0].time < DAY][:_PIECES]
    for message in turn:
        collector.add_message(message, turn)
    return inquiry.result(quotes=list(map(collector.quote_message, turn)), leads_with_quote=True)


def _around_lines(inquiry: Inquiry, document: Document, start: int) -> Result:
    text = document_text(inquiry.archive, document.id)
    start = text.rfind("\n", 0, max(start - QUOTE_CHARACTERS, 0)) + 1 if len(text) > _PIECES * QUOTE_CHARACTERS else 0
    end = start + (inquiry.plan["cursor"] + _PIECES + 1) * QUOTE_CHARACTERS
    spans, has_more = inquiry.page(chunk_spans(text[start:end], QUOTE_CHARACTERS), _PIECES)
    pieces = [(text[start + a : start + b], start + a) for a, b in spans]
    for piece in pieces:
        inquiry.collector.add_excerpt(document, *piece)
    quotes = [inquiry.collector.quote_document(document, *piece) for piece in pieces]
    return inquiry.result(quotes=quotes, has_more=has_more, document=document.id)


def context(inquiry: Inquiry) -> Result:
    item, start = _find(inquiry)
    if item is None:
        return Result(None, lines=[inquiry.say("no_quotation")])
    if isinstance(item, Message) and inquiry.plan["asks_for_reply"]:
        return replace(_reply_to(inquiry, item), is_computed=True, names_its_scope=True)
    result = _around_message(inquiry, item) if isinstance(item, Message) else _around_lines(inquiry, item, start)
    return replace(result, is_computed=True, names_its_scope=True)


def source(inquiry: Inquiry) -> Result:
    item, start = _find(inquiry)
    if item is None:
        return Result(None, lines=[inquiry.say("no_quotation")])
    if isinstance(item, Message):
        inquiry.collector.add_message(item)
        quote = inquiry.collector.quote_message(item)
    else:
        line = document_text(inquiry.archive, item.id)[start : start + QUOTE_CHARACTERS].partition("\n")[0]
        inquiry.collector.add_excerpt(item, line, start)
        quote = inquiry.collector.quote_document(item, line, start)
    when = inquiry.days.written(quote.time, with_time=not quote.is_document)
    headline = ", ".join(filter(None, [isolate(quote.who or quote.where), when]))
    return inquiry.result(headline=headline, quotes=[quote], is_computed=True, names_its_scope=True)
