"""An export made in another time zone, moved to the clock of the stored chat, or of a source that knows the zone.

A phone writes every time in the zone where it is on the day of the export, and does not name the zone.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.archive.messages import Message, messages_from, typed_messages
from mizeh_core.archive.overlap import TELLING_CHARACTERS
from mizeh_core.language.clock import DAY, HOUR, MINUTE
from mizeh_core.reports import Report
from mizeh_core.sources.records import ChatRecord, MessageRecord

# Zones differ by whole quarters of an hour. A whole day would be a daily reminder.
_STEP = 15 * MINUTE
_SHIFTS = range(-DAY + HOUR, DAY, _STEP)
# One text can be sent again an hour later by chance.
_LEAST_WITNESSES = 2
_OPENING = 20
Said = Sequence[MessageRecord] | Sequence[Message]


def _minute(time: int) -> int:
    return time // MINUTE * MINUTE


def _chats_with_a_shifted_message(archive: Archive, messages: Said) -> set[int]:
    """Two exports of a chat overlap at an end of one of them, so a few probes are enough."""
    runs: tuple[Said, ...] = (messages, messages[len(messages) // 2 :], messages[::-1])
    firsts = (next((m for m in run if len(m.text or "") >= TELLING_CHARACTERS), None) for run in runs)
    probes = [message for message in firsts if message]
    minutes = {_minute(probe.time) + shift for probe in probes for shift in _SHIFTS}
    sql = (
        "SELECT DISTINCT chat_id FROM json_each(?) AS minute CROSS JOIN messages "
        f"ON time BETWEEN minute.value AND minute.value + 59 WHERE text {IN_LIST}"
    )
    return set(archive.column(sql, as_list(minutes), as_list(probe.text or "" for probe in probes)))


def _said_once(messages: Said) -> dict[str, int]:
    counts = Counter(message.text for message in messages)
    return {m.text: _minute(m.time) for m in messages if m.text and counts[m.text] == 1}


def _shifts(new: Said, stored: Said) -> list[int]:
    """In order of first use. There are several where the zones change to summer time on different days."""
    before = _said_once(stored)
    votes = Counter(before[text] - minute for text, minute in _said_once(new).items() if text in before)
    return [shift for shift, count in votes.items() if count >= _LEAST_WITNESSES and shift in _SHIFTS]


def _moved_times(messages: Said, true: Said, shifts: Sequence[int]) -> list[int]:
    """A message that has no twin moves as far as the one before it."""
    held, shift, times = {(_minute(message.time), message.text) for message in true}, shifts[0], []
    for message in messages:
        fitting = (other for other in (shift, *shifts) if (_minute(message.time) + other, message.text) in held)
        shift = next(fitting, shift)
        times.append(message.time + shift)
    return times


def _shifted(chat: ChatRecord, stored: Sequence[Message], shifts: Sequence[int]) -> ChatRecord:
    pairs = list(zip(chat.messages, _moved_times(chat.messages, stored, shifts), strict=True))
    messages, moved = [m._replace(time=time) for m, time in pairs], {m.time: time for m, time in pairs}
    files = [replace(file, time=moved.get(file.time or 0, file.time)) for file in chat.attachments]
    hours = max(map(abs, shifts)) / HOUR
    note = Report("importing.other_zone", hours=hours)
    return replace(chat, messages=messages, attachments=files, notes=[*chat.notes, note])


def in_stored_zones(archive: Archive, chat: ChatRecord, namesakes: Sequence[int]) -> Iterator[ChatRecord]:
    """The export by the clock of each stored chat that has its texts at other hours."""
    times = [message.time for message in chat.messages]
    for chat_id in sorted({*namesakes, *_chats_with_a_shifted_message(archive, chat.messages)}) if times else ():
        stored = typed_messages(archive, chat_id, min(times) - DAY, max(times) + DAY)
        if stored and any(shifts := _shifts(chat.messages, stored)):
            yield _shifted(chat, stored, shifts)


def pairs_in_other_zones(archive: Archive, live: Iterable[int], exported: Iterable[int]) -> defaultdict[int, set[int]]:
    """For each live chat, the exported ones that may hold it by another clock. Whichever starts later shows that."""

    def holding_start_of(chat_id: int) -> set[int]:
        return _chats_with_a_shifted_message(archive, messages_from(archive, chat_id, EARLIEST, 0, _OPENING))

    found = defaultdict(set, {chat_id: holding_start_of(chat_id) for chat_id in live})
    for chat_id in exported:
        for other in holding_start_of(chat_id):
            found[other].add(chat_id)
    return found


def move_to_clock_of(archive: Archive, chat_id: int, true: Said, *, least_writers: int = 1) -> bool:
    """Move a chat's exported messages to the clock of a source that knows the zone. Returns whether they moved."""
    times = [message.time for message in true]
    near = [m for m in typed_messages(archive, chat_id, min(times) - DAY, max(times) + DAY) if not m.whatsapp_id]
    if not any(shifts := _shifts(near, true)):
        return False
    held = {(_minute(message.time), message.text) for message in true}
    moved = zip(near, _moved_times(near, true, shifts), strict=True)
    due = [
        (m, (_minute(time), m.text) in held) for m, time in moved if m.text and min(times) - MINUTE < time <= max(times)
    ]
    if (
        2 * sum(is_held for _, is_held in due) <= len(due)
        or len({m.handle_id for m, is_held in due if is_held}) < least_writers
    ):
        return False
    exported = [message for message in typed_messages(archive, chat_id) if not message.whatsapp_id]
    pairs = list(zip(_moved_times(exported, true, shifts), exported, strict=True))
    archive.execute_many("UPDATE messages SET time = ? WHERE id = ?", ((time, m.id) for time, m in pairs))
    new_times = {message.time: time for time, message in pairs}
    for number, time in archive.execute("SELECT id, time FROM documents WHERE chat_id = ?", chat_id).fetchall():
        archive.execute("UPDATE documents SET time = ? WHERE id = ?", new_times.get(time, time), number)
        archive.mark_document_stale(number)
    archive.mark_stale(chat_id, EARLIEST, LATEST)
    return True
