"""The model's notes in place of the rules', wherever it has read."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from mizeh_core.archive.messages import Message
from mizeh_core.archive.notes import ReadMark
from mizeh_core.notes.by_model.stored import StoredNote
from mizeh_core.notes.record import Note


def _is_unread(marks: Mapping[int, ReadMark], message_id: int) -> bool:
    return message_id not in marks or marks[message_id].is_doubted


def _was_missed(stored: StoredNote, marks: Mapping[int, ReadMark], message: Message) -> bool:
    """It follows the note, and the model has not read it beside that note: not yet, or before the note was made."""
    last = stored.messages[-1]
    is_unseen = _is_unread(marks, message.id) or marks[message.id].reading < stored.rows[0].reading
    return is_unseen and (message.time, message.id) > (last.time, last.id)


def rules_have_a_say(run: Sequence[Message], marks: Mapping[int, ReadMark]) -> bool:
    """Unless all of it was read, and in order."""
    readings = [0 if _is_unread(marks, message.id) else marks[message.id].reading for message in run]
    return not all(readings) or readings != sorted(readings)


def merged(
    stored: Sequence[StoredNote], by_rules: Sequence[Note], marks: Mapping[int, ReadMark], today: date
) -> Iterator[Note]:
    """A note of the rules stands where it rests on something unread, unless the model's has a later word on it."""
    outdated: list[StoredNote] = []
    for note in by_rules:
        said = [one.item for one in note.all_said() if isinstance(one.item, Message)]
        days = {step.when.day for step in note.history() if step.when}
        sharing = [one for one in stored if not set(one.messages).isdisjoint(said)]
        same = [one for one in sharing if one.note.when and one.note.when.day in days] or sharing
        behind = [one for one in same if one.note.is_open and _was_missed(one, marks, said[-1]) and note.link]
        if behind or (not same and any(_is_unread(marks, message.id) for message in said)):
            outdated += behind[:1]
            yield note
    yield from (one.on(today) for one in stored if one not in outdated)
