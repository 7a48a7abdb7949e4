"""Read one exported chat."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from itertools import groupby, islice
from typing import NamedTuple

from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import one_line, strip_marks
from mizeh_core.reports import Report
from mizeh_core.sources.records import ChatRecord, DateOrder, MessageRecord
from mizeh_core.sources.whatsapp.body import (
    LRM,
    RLM,
    Dialect,
    android_body,
    change_in,
    ios_body,
    is_opening_notice,
    plain_entry,
    sender_name,
    split_sender,
)
from mizeh_core.sources.whatsapp.date_order import decide_order, midnight
from mizeh_core.sources.whatsapp.headers import HeaderShape, resembles_header, seconds_into_day, shape_of
from mizeh_core.sources.whatsapp.pasted import pasted_entries
from mizeh_core.sources.whatsapp.web import NOTICE, is_web_export, opens_with_notice, web_body
from mizeh_core.sources.whatsapp.wording import table, wording

_QUOTED = re.compile(r'["“„«]([^"“”«»\n]+)["”“»]')
_YEAR_FIRST_SCRIPT = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_MOST_LINES_ABOVE = 5
_MANY_PASTED = 10


def title_in(file_name: str) -> str | None:
    """The chat's title, if this is a name that WhatsApp gives to an export."""
    stem = re.sub(r"(?i)\.(?:txt|zip)$", "", one_line(unicodedata.normalize("NFC", file_name))).lstrip("_ ")
    stem = re.sub(r"(?: ?\(\d{1,2}\)| - Copy)$", "", stem)
    spellings = (stem, stem.replace("_", " "))
    matches = (re.fullmatch(pattern, name, re.IGNORECASE) for name in spellings for pattern in table("file_names"))
    return next((sender_name(match[1]) for match in matches if match), None)


def is_named_as_chat(file_name: str) -> bool:
    return title_in(file_name) is not None or re.fullmatch(r"_chat(?: ?\(?\d+\)?)?\.txt", file_name.lower()) is not None


def _first_lines(text: str, count: int) -> list[str]:
    return [match[0] for match in islice(re.finditer(r"\S.*", text[:200_000]), count)]


def _shape(text: str) -> HeaderShape | None:
    return next(filter(None, map(shape_of, _first_lines(text, _MOST_LINES_ABOVE + 1))), None)


def looks_like_chat(text: str) -> bool:
    """Whether a file with no telling name is a chat, readable or not."""
    lines = _first_lines(text, 40)
    headed = [line for line in lines if resembles_header(line)]
    shape = _shape(text)
    # Android writes no seconds, and log files do.
    if shape and shape.style == "android" and shape.has_seconds:
        return False
    if shape and (headers := [match for line in lines if (match := shape.pattern.match(line))]):
        spoken = sum(split_sender(match.string[match.end() :])[0] is not None for match in headers)
        opens_as_chat = headers[0].string is lines[0] or (shape.style == "ios" and opens_with_notice(lines[0]))
        if spoken and (opens_as_chat or 2 * spoken > len(lines)):
            return True
    return len(headed) >= 2 and 2 * len(headed) > len(lines)


def _dialect(entries: list[str], leads: list[str], files: Container[str]) -> Dialect:
    notices = [entry for entry in entries[:3] if wording("encrypted").search(entry)]
    rests = [split_sender(entry)[1] for entry in entries[:200]]
    ours = wording("notices", "group_notices", "omitted_ios")
    marked = [rest for rest in rests if rest.startswith((LRM, RLM)) and ours.search(rest[1:])]
    # With none of the app's wording to go by, the first line is taken for its notice.
    uses_rlm = any(RLM in lead for lead in leads) or any(rest[:1] == RLM for rest in marked or rests[:1])
    known = bool(notices or marked) or any(wording("omitted").fullmatch(rest.strip()) for rest in rests)
    return Dialect(LRM + RLM * uses_rlm, known, files)


class _Lines(NamedTuple):
    """An export, cut at its headers."""

    above: str
    entries: list[str]
    times: list[int]
    leads: list[str]
    """The direction marks before each header."""
    order: DateOrder
    order_is_known: bool


def _pieces(text: str, shape: HeaderShape, pasted: Container[int]) -> list[str]:
    """As `re.split` gives them, but not cut at the headers that were pasted."""
    if not pasted:
        return shape.pattern.split(text)
    pieces, start = [], 0
    for place, header in enumerate(shape.pattern.finditer(text)):
        if place not in pasted:
            pieces += [text[start : header.start()], *header.groups()]
            start = header.end()
    return [*pieces, text[start:]]


def _lines(text: str, shape: HeaderShape, given: DateOrder | None, pasted: Container[int] = ()) -> _Lines:
    pieces, groups = _pieces(text, shape, pasted), shape.pattern.groupindex
    step = len(groups) + 1
    entries = pieces[step::step]

    def column(name: str) -> list[str]:
        return pieces[groups[name] :: step] if name in groups else [""] * len(entries)

    dates = list(zip(column("a"), column("b"), column("c"), strict=True))
    distinct = [fields for fields, _ in groupby(dates)]
    order, is_known = decide_order(distinct, given, _YEAR_FIRST_SCRIPT.search(text[:2000]) is not None)
    midnights = {fields: midnight(fields, order) or 0 for fields in distinct}
    clocks = list(map(seconds_into_day, column("hour"), column("minute"), column("second"), column("period")))
    if None in clocks:
        raise UnreadableError(Report("files.bad_time", date="/".join(dates[clocks.index(None)])))
    times = [midnights[fields] + (clock or 0) for fields, clock in zip(dates, clocks, strict=True)]
    return _Lines(pieces[0], entries, times, column("lead"), order, is_known)


def read_chat(
    text: str, title: str | None, *, files: Container[str] = (), order: DateOrder | None = None
) -> ChatRecord:
    """Read an export's text. `files` are the names beside it, and `order` is the owner's word on its dates."""
    shape = _shape(text)
    if shape is None:
        first = next(iter(_first_lines(text, 1)), None)
        cause = Report("files.first_line", line=one_line(first)[:40]) if first else Report("files.empty")
        raise UnreadableError(Report("files.not_chat", cause=cause, advice=Report("files.how_to_export")))
    lines = _lines(text, shape, order)
    if pasted := pasted_entries(lines.times, lines.entries, title):
        lines = _lines(text, shape, order, pasted)
    above, entries = lines.above, lines.entries
    chat = ChatRecord(title, [], shape=shape.name, date_order=lines.order, order_is_known=lines.order_is_known)
    dialect, noticed = _dialect(entries, lines.leads, files), []
    is_web, marked = shape.style == "ios" and is_web_export(above, entries), set()
    match_plain, senders = plain_entry().fullmatch, dict[str, str]()
    for time, lead, entry in zip(lines.times, lines.leads, entries, strict=True):
        if (plain := match_plain(entry)) and (sender := senders.get(plain[1])):
            chat.messages.append(MessageRecord(time, sender, plain[2]))
            continue
        written, rest = (None, entry) if is_web and entry.startswith(NOTICE) else split_sender(entry)
        sender = sender_name(written or "")
        if written is None:
            body = None
        elif shape.style == "android":
            body = android_body(rest, dialect)
        elif is_web:
            body = web_body(rest, sender, dialect)
        elif entry is entries[0] and is_opening_notice(rest, dialect):
            body = None
        else:
            body = ios_body(rest, sender, LRM in lead or RLM in lead, dialect)
            if body and body.text and rest.startswith(tuple(dialect.marks)):
                marked.add(len(chat.messages))
        if body is None:
            noticed.append(sender)
            chat.is_group |= wording("group_notices").search(rest) is not None
            chat.former_titles.update(_QUOTED.findall(strip_marks(rest)))
        else:
            chat.messages.append(MessageRecord(time, sender, body.text, body.attachment, change=change_in(rest, body)))
            if written and shape.style == "android":
                senders[written] = sender
            if written and "~" in written[:4]:
                chat.unsaved.add(sender)
    # Unzipping an iPhone's export loses the title, but its first notice is filed under it.
    if title is None and noticed and noticed[0] == sender_name(split_sender(entries[0])[0] or ""):
        chat.title = noticed[0] or None
    _drop_group_notices(chat, marked)
    chat.notes = _doubts("" if is_web and opens_with_notice(above) else above, entries)
    if pasted:
        chat.notes.append(Report("files.older_lines", count=len(pasted)))
    return chat


def _drop_group_notices(chat: ChatRecord, marked: set[int]) -> None:
    """An iPhone files a group's own notices under its title. `marked` are the messages that open with its mark."""
    titled = {position for position in marked if chat.messages[position].sender == chat.title}
    if titled:
        writers = {message.sender for position, message in enumerate(chat.messages) if position not in titled}
        if chat.is_group or (len(writers) > 1 and chat.title not in writers):
            chat.messages = [message for position, message in enumerate(chat.messages) if position not in titled]


def _doubts(above: str, entries: list[str]) -> list[str]:
    notes: list[str] = [Report("files.text_above", text=one_line(above)[:60])] if one_line(above) else []
    later_lines = (line for entry in entries if entry.count("\n") > 1 for line in entry.split("\n")[1:])
    pasted = Counter(map(resembles_header, later_lines))[True]
    if pasted >= _MANY_PASTED or pasted > len(entries):
        notes.append(Report("files.pasted_lines", count=pasted))
    return notes
