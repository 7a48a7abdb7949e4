"""Catching up on a chat or a period: requests to the owner and news first, then the rest in reading order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message, count_messages, select_messages
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.recent import latest
from mizeh_core.kinds.result import Result
from mizeh_core.language.clock import DAY, to_seconds
from mizeh_core.language.layout import MOST_CHARACTERS, shorten
from mizeh_core.notes import acts
from mizeh_core.values.times import may_hold_time

_MOST_READ = 1500
_ACTIVE_DAYS, _FURTHEST_BACK, _LEAST_MISSED = 3, 14 * DAY, 3
_WORDS_SHOWN, _FULL_WORDS, _MOST_AHEAD = 200, 7, 4
# What the layout adds to a page, to a message, and to each chat's day.
_PAGE_FRAME, _LINE_FRAME, _HEADING_FRAME, _MARK_FRAME = 230, 15, 26, 12


class Weight(IntEnum):
    REMARK = 0
    FULL = 1
    FACT = 2
    NEWS = 3
    REQUEST = 4


class Highlight(NamedTuple):
    message: Message
    weight: Weight


_MARKS = {Weight.REQUEST: "catch_up.request", Weight.NEWS: "catch_up.news"}


def _weight(text: str) -> Weight:
    is_exact, size = any(map(str.isdecimal, text)), len(text.split())
    if size > 2 and acts.is_news(text):
        return Weight.NEWS
    if size > 2 and (is_exact or may_hold_time(text)):
        return Weight.FACT
    return Weight.FULL if is_exact or size >= _FULL_WORDS else Weight.REMARK


def _lines(inquiry: Inquiry, run: Sequence[Message]) -> Iterator[Highlight]:
    """All but the filler. A bare yes or no stays where it answers the message before it."""
    notebook = inquiry.notebook
    asked = (note for note in notebook.notes("request", run) if note.is_open and not notebook.is_owners(note))
    waiting = {said.item.id for note in asked for said in note.rests_on}
    for before, message in zip([None, *run], run, strict=False):
        text = message.text or ""
        if message.id in waiting:
            yield Highlight(message, Weight.REQUEST)
        elif not acts.is_filler(text):
            yield Highlight(message, _weight(text))
        elif before and before.handle_id != message.handle_id and acts.settles(before.text, text):
            yield Highlight(message, Weight.REMARK)


def _last_days(messages: Sequence[Message]) -> list[Message]:
    """Of messages that come newest first."""
    days = list(dict.fromkeys(message.time // DAY for message in messages))[:_ACTIVE_DAYS]
    return [m for m in messages if m.time // DAY in days and messages[0].time - m.time < _FURTHEST_BACK]


def _since_i_wrote(inquiry: Inquiry, messages: Sequence[Message]) -> list[Message]:
    """In each chat. A thumb does not show that the owner has read what came before it."""
    mine, caught_up, missed = set(inquiry.scope.mine), set[int](), list[Message]()
    for message in messages:
        if message.chat_id in caught_up or messages[0].time - message.time > _FURTHEST_BACK:
            continue
        if message.handle_id in mine and not acts.is_filler(message.text):
            caught_up.add(message.chat_id)
        else:
            missed.append(message)
    return missed


def _unread(inquiry: Inquiry, messages: Sequence[Message]) -> list[Message]:
    """What a question with no period means."""
    is_everywhere = not (inquiry.plan["chats"] or inquiry.plan["people"])
    missed = _since_i_wrote(inquiry, _last_days(messages) if is_everywhere else messages)
    substantial = islice((m for m in missed if not acts.is_filler(m.text)), _LEAST_MISSED)
    return missed if len(list(substantial)) == _LEAST_MISSED else _last_days(messages)


def _weighed(inquiry: Inquiry, messages: Sequence[Message]) -> list[Highlight]:
    """The weightiest first, and of equals the newest."""
    by_chat = defaultdict(list)
    for message in reversed(messages):
        by_chat[message.chat_id].append(message)
    lines = [line for run in by_chat.values() for line in _lines(inquiry, run)]
    # The answer to a request of long ago may lie beyond the period's end.
    is_over = inquiry.scope.everyone.until < to_seconds(inquiry.days.calendar.now) - _FURTHEST_BACK
    lines = [Highlight(m, Weight.FACT if is_over and weight == Weight.REQUEST else weight) for m, weight in lines]
    return sorted(lines, key=lambda line: (-line.weight, -line.message.time, -line.message.id))


def _in_reading_order(lines: Sequence[Highlight]) -> list[Highlight]:
    """Each chat stays together, and the chat with the weightiest line leads."""
    chats = list(dict.fromkeys(line.message.chat_id for line in lines))
    ahead = [line for line in lines if line.weight in _MARKS][:_MOST_AHEAD]

    def place(line: Highlight) -> tuple[int, int, int, int]:
        message = line.message
        # The newest news leads, since it may have overtaken the older.
        time = -message.time if line in ahead and line.weight == Weight.NEWS else message.time
        return -line.weight * (line in ahead), chats.index(message.chat_id), time, message.id

    return sorted(lines, key=place)


def _size(inquiry: Inquiry, lines: Sequence[Highlight]) -> int:
    size, place = _PAGE_FRAME, (0, 0)
    for message, weight in lines:
        text = message.text or ""
        size += _LINE_FRAME + len(inquiry.directory.name_of(message.handle_id)) + min(len(text), _WORDS_SHOWN)
        size += _MARK_FRAME * (weight in _MARKS or may_hold_time(text))
        if place != (place := (message.chat_id, message.time // DAY)):
            size += _HEADING_FRAME + len(inquiry.collector.chat_title(message.chat_id))
    return size


def _page(inquiry: Inquiry, lines: Sequence[Highlight]) -> list[Highlight]:
    """Each page takes the weightiest lines that are left. The cursor may stand inside one."""
    start, cursor = 0, inquiry.plan["cursor"]
    while start < len(lines):
        end = start + 1
        while end < len(lines) and _size(inquiry, _in_reading_order(lines[start : end + 1])) <= MOST_CHARACTERS:
            end += 1
        if end > cursor:
            return _in_reading_order(lines[start:end])[cursor - start :]
        start = end
    return []


def _scope(inquiry: Inquiry) -> Filter:
    """Both sides of a person's chat, or else what they wrote in groups."""
    scope = inquiry.scope
    has_chat = scope.direct_chats and not scope.everyone.chats
    only = replace(scope.everyone, chats=scope.direct_chats) if has_chat else scope.involving
    return replace(only, source="any")


def catch_up(inquiry: Inquiry) -> Result:
    collector, say, only = inquiry.collector, inquiry.say, _scope(inquiry)
    messages = list(islice(select_messages(inquiry.archive, only, page=_MOST_READ), _MOST_READ))
    messages = messages if only.has_period else _unread(inquiry, messages)
    lines = _weighed(inquiry, messages)
    if not lines:
        return latest(inquiry.changed())
    page, cursor = _page(inquiry, lines), inquiry.plan["cursor"]
    shown = [line.message for line in page]
    for message in (*shown, *(line.message for line in lines[cursor:])) if page else ():
        if not collector.add_message(message, [other for other in shown if other.chat_id == message.chat_id]):
            break
    quotes = [
        replace(
            collector.quote_message(message, shorten(message.text or "", _WORDS_SHOWN)),
            where=collector.chat_title(message.chat_id),
            label=say(_MARKS[weight]) if weight in _MARKS else "",
        )
        for message, weight in page
    ]
    unread = count_messages(inquiry.archive, only) - _MOST_READ if len(messages) == _MOST_READ else 0
    counts = {"left": len(lines) - cursor - len(page), "skipped": len(messages) - len(lines), "unread": unread}
    caveats = [say(f"catch_up.{name}", count=count) for name, count in counts.items() if count > 0]
    result = inquiry.result("answer" if page else "nothing", quotes=quotes, caveats=caveats, style="transcript")
    return replace(result, has_more=counts["left"] > 0, is_computed=True)
