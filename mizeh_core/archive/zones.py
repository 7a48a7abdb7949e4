"""An export made in another time zone, moved to the clock of the stored chat.

A phone writes every time in the zone where it is on the day of the export, and does not name the zone.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.messages import Message, typed_messages
from mizeh_core.archive.overlap import TELLING_CHARACTERS
from mizeh_core.language.clock import DAY, HOUR, MINUTE
from mizeh_core.sources.records import ChatRecord, MessageRecord

# Zones differ by whole quarters of an hour. A whole day would be a daily reminder.
_STEP = 15 * MINUTE
_SHIFTS = range(-DAY + HOUR, DAY, _STEP)
# One text can be sent again an hour later by chance.
_LEAST_WITNESSES = 2


def _minute(time: int) -> int:
    return time // MINUTE * MINUTE


def _chats_with_a_shifted_message(archive: Archive, messages: Sequence[MessageRecord]) -> set[int]:
    """Two exports of a chat overlap at an end of one of them, so a few probes are enough."""
    runs = (messages, messages[len(messages) // 2 :], reversed(messages))
    firsts = (next((m for m in run if len(m.text or "") >= TELLING_CHARACTERS), None) for run in runs)
    probes = [message for message in firsts if message]
    minutes = {_minute(probe.time) + shift for probe in probes for shift in _SHIFTS}
    sql = (
        "SELECT DISTINCT chat_id FROM json_each(?) AS minute CROSS JOIN messages "
        f"ON time BETWEEN minute.value AND minute.value + 59 WHERE text {IN_LIST}"
    )
    return set(archive.column(sql, as_list(minutes), as_list(probe.text or "" for probe in probes)))


def _said_once(messages: Sequence[MessageRecord] | Sequence[Message]) -> dict[str, int]:
    counts = Counter(message.text for message in messages)
    return {m.text: _minute(m.time) for m in messages if m.text and counts[m.text] == 1}


def _shifts(new: Sequence[MessageRecord], stored: Sequence[Message]) -> list[int]:
    """In order of first use. There are several where the zones change to summer time on different days."""
    before = _said_once(stored)
    votes = Counter(before[text] - minute for text, minute in _said_once(new).items() if text in before)
    return [shift for shift, count in votes.items() if count >= _LEAST_WITNESSES and shift in _SHIFTS]


def _shifted(chat: ChatRecord, stored: Sequence[Message], shifts: Sequence[int]) -> ChatRecord:
    """A message that has no stored twin moves as far as the one before it."""
    held = {(_minute(message.time), message.text) for message in stored}
    shift, messages, moved = shifts[0], [], {}
    for message in chat.messages:
        fitting = (other for other in (shift, *shifts) if (_minute(message.time) + other, message.text) in held)
        shift = next(fitting, shift)
        moved[message.time] = message.time + shift
        messages.append(message._replace(time=message.time + shift))
    files = [replace(file, time=moved.get(file.time or 0, file.time)) for file in chat.attachments]
    hours = max(map(abs, shifts)) / HOUR
    note = f"it was exported in another time zone, {hours:g} h away; its times were moved to match the stored chat"
    return replace(chat, messages=messages, attachments=files, notes=[*chat.notes, note])


def in_stored_zones(archive: Archive, chat: ChatRecord, namesakes: Sequence[int]) -> Iterator[ChatRecord]:
    """The export by the clock of each stored chat that has its texts at other hours."""
    times = [message.time for message in chat.messages]
    for chat_id in sorted({*namesakes, *_chats_with_a_shifted_message(archive, chat.messages)}) if times else ():
        stored = typed_messages(archive, chat_id, min(times) - DAY, max(times) + DAY)
        if stored and any(shifts := _shifts(chat.messages, stored)):
            yield _shifted(chat, stored, shifts)
