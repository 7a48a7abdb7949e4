"""A model's reply into checked rows. A change that does not hold up is dropped."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from mizeh_core.archive.messages import Message
from mizeh_core.archive.notes import NoteRow
from mizeh_core.language.layout import shorten
from mizeh_core.language.text import fold, one_line, printable
from mizeh_core.models.calls import objects_in, without_thinking
from mizeh_core.notes.by_model.grounds import Grounds
from mizeh_core.notes.by_model.stored import StoredNote
from mizeh_core.notes.by_model.stretch import Stretch
from mizeh_core.values.dates import Calendar

_LONGEST_TITLE = 60


class NoteChange(BaseModel):
    note: int | None = None
    sort: Literal["plan", "request", "promise"]
    state: Literal["proposed", "agreed", "done", "off"]
    messages: list[int]
    who: str | None = None
    what: str | None = None
    day: date | None = None
    hour: time | None = None
    last_day: date | None = None
    amount: float | None = None
    ends_with_day: bool | None = None


def _either(kind: str) -> dict[str, Any]:
    return {"type": [kind, "null"]}


def _all_of(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


_FIELDS = {
    "note": _either("integer"),
    **{
        name: {"type": "string", "enum": NoteChange.model_json_schema()["properties"][name]["enum"]}
        for name in ("sort", "state")
    },
    "messages": {"type": "array", "items": {"type": "integer"}},
    **{name: _either("string") for name in ("who", "what", "day", "hour", "last_day")},
    "amount": _either("number"),
    "ends_with_day": {"type": "boolean"},
}
SCHEMA = _all_of({"changes": {"type": "array", "items": _all_of(_FIELDS)}})
"""In the strict form that servers take: every field is required, and may be null."""


class Checked(NamedTuple):
    rows: list[NoteRow]
    dropped: int
    doubted: set[int]
    """The ids of the messages for which the rules still speak."""


def changes_in(reply: str) -> list[object] | None:
    """With or without fences and thinking around them. None if there is no list of changes."""
    text = without_thinking(reply)
    found = [listed for _, one in objects_in(text) if isinstance(listed := one.get("changes"), list)]
    with suppress(ValueError, RecursionError):
        bare = json.loads(text.strip("`").removeprefix("json"))
        found += [bare] if isinstance(bare, list) and bare else []
    return found[-1] if found else None


def _writer(stretch: Stretch, change: NoteChange, cited: Sequence[Message]) -> int | None:
    """Whoever it names, if they wrote one of the cited messages other than one that closes it."""
    opening = sorted(cited, key=stretch.numbered.index)[: -1 if change.state in ("done", "off") else None] or cited
    named = fold(change.who or "").split()
    fitting = (m for m in opening if named and fold(stretch.name_of(m)).split()[: len(named)] == named)
    return next((message.handle_id for message in fitting), None)


def _at(listed: Sequence[Any], number: int) -> Any:
    return listed[number - 1] if 0 < number <= len(listed) else None


def _row(stretch: Stretch, calendar: Calendar, change: NoteChange) -> NoteRow | None:
    cited: list[Message] = [_at(stretch.numbered, number) for number in dict.fromkeys(change.messages)]
    earlier: StoredNote | None = _at(stretch.open_notes, change.note) if change.note else None
    if not (cited and all(cited)) or (change.note and not (earlier and earlier.note.sort == change.sort)):
        return None
    who = earlier.note.who if earlier else _writer(stretch, change, cited)
    grounds = Grounds(
        [*(earlier.messages if earlier else ()), *cited], calendar, earlier.note.when if earlier else None
    )
    gives_day = grounds.gives_day if change.sort == "plan" else grounds.gives_deadline
    days_hold = all(gives_day(day) for day in (change.day, change.last_day) if day)
    hour_holds = change.hour is None or grounds.gives_hour(change.hour)
    amount_holds = change.amount is None or grounds.gives_amount(Decimal(str(change.amount)))
    before = earlier.rows[-1] if earlier else NoteRow(0, None, 0, "", "", 0, "", "", "", "", "", False)
    day = change.day.isoformat() if change.day else before.day
    is_undated_plan = change.sort == "plan" and change.state == "agreed" and not day
    if who is None or is_undated_plan or not (days_hold and hour_holds and amount_holds):
        return None
    title, keeps_day = shorten(one_line(printable(change.what or "")), _LONGEST_TITLE), not change.day
    return before._replace(
        follows=before.id or None,
        sort=change.sort,
        state=change.state,
        handle_id=who,
        what=title if grounds.gives_title(title) else "",
        day=day,
        hour=f"{change.hour:%H:%M}" if change.hour else before.hour * keeps_day,
        last_day=change.last_day.isoformat()
        if change.last_day and change.last_day.isoformat() > day
        else before.last_day * keeps_day,
        amount=before.amount if change.amount is None else str(change.amount),
        ends_with_day=bool(change.ends_with_day) and change.sort != "plan",
        message_ids=[message.id for message in cited],
    )


def _cited_ids(stretch: Stretch, given: object) -> set[int]:
    numbers = given.get("messages") if isinstance(given, dict) else None
    cited = (_at(stretch.numbered, n) for n in (numbers if isinstance(numbers, list) else ()) if isinstance(n, int))
    return {message.id for message in cited if message}


def checked(stretch: Stretch, calendar: Calendar, changes: Sequence[object]) -> Checked:
    """Of two changes to one note, the later stands."""
    rows, dropped, doubted = dict[object, NoteRow](), 0, set[int]()
    for given in changes:
        row = None
        with suppress(ValidationError):
            filled = {k: v for k, v in given.items() if v != ""} if isinstance(given, dict) else given
            row = _row(stretch, calendar, NoteChange.model_validate(filled))
        if row:
            rows[row.follows or (row.sort, row.day, row.hour, row.what, *row.message_ids)] = row
        else:
            dropped, doubted = dropped + 1, doubted | _cited_ids(stretch, given)
    if dropped > len(rows):
        # Where most of what it wrote is bad, the rest means nothing, and nor does its silence.
        return Checked([], dropped + len(rows), {message.id for message in stretch.messages})
    return Checked(list(rows.values()), dropped, doubted)
