"""From an argument to the chat, the person or the days that it names. A name that fits several is never guessed at."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from mizeh_core.errors import MizehError
from mizeh_core.language.sentence import Sentence
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.conversation import title_of
from mizeh_core.people.activity import is_only_a_contact
from mizeh_core.people.identity import saved_name
from mizeh_core.people.near_titles import near_titles
from mizeh_core.people.shared import chats_named
from mizeh_core.question.groups import group_at
from mizeh_core.values.dates.calendar import shift

_CHAT_ID, _PERSON_ID = re.compile(r"(?:c|#|chat:)?([0-9]{1,9})"), re.compile(r"(?:p|#|person:)?([0-9]{1,8})")
_DAY = re.compile(r"([0-9]{4})(?:-([0-9]{1,2})(?:-([0-9]{1,2}))?)?")
_OWNER = "me"
_MOST_OFFERED = 8


def _only_one(name: str, labels: Mapping[int, str], letter: str) -> int:
    if len(labels) > 1:
        offered = ", ".join(f"{label} ({letter}{number})" for number, label in list(labels.items())[:_MOST_OFFERED])
        raise MizehError(f'"{name}" fits several, so give one\'s id: {offered}.')
    return next(iter(labels))


def people_called(access: Access, name: str) -> list[int]:
    """Less those who are ruled out, and those who are only an empty card beside someone who wrote."""
    directory = access.directory
    if name.casefold() == _OWNER:
        return [person.id for person in directory.persons(directory.owner_handles)][:1]
    fitting = [n for n in directory.without_twins(directory.match(name).owners) if n not in access.not_people]
    present = [person.id for person in directory.persons(fitting) if not is_only_a_contact(person)]
    return [number for number in fitting if number in access.settled] or present or fitting


def person_ids(access: Access, given: int | str | None) -> list[int]:
    directory = access.directory
    if given is None or given == "":
        return []
    if isinstance(given, int) or (numbered := _PERSON_ID.fullmatch(given)):
        number = given if isinstance(given, int) else int(numbered[1] if numbered else 0)
        if not directory.person(number):
            raise MizehError(f"Nobody has the id {number}: look the name up among the people.")
        return directory.with_twins([number])
    if not (fitting := people_called(access, given)):
        raise MizehError(f'Nobody who wrote is called "{given}": search for the name as text.')
    if set(fitting) <= set(access.settled):
        return directory.with_twins(fitting)
    labels = {number: directory.name_of(number) for number in fitting}
    whole = {number: name for number, name in labels.items() if saved_name(name) == saved_name(given)}
    return directory.with_twins([_only_one(given, whole or labels, "p")])


def groups_called(access: Access, name: str) -> list[int]:
    found = group_at(Sentence(name), 0, access.directory, expected=True)
    return sorted(chats_named(access.directory, [name])) or (found["chats"] if found else [])


def chats_called(access: Access, name: str) -> list[int]:
    """By its whole title, else by its person, else by a part of its title."""
    directory = access.directory
    titles = {number: title_of(directory, number) for number in directory.chats}
    fitting = (
        sorted(chats_named(directory, [name]))
        or list(directory.direct_chats(directory.persons(people_called(access, name))))
        or near_titles(name, titles)
        or groups_called(access, name)
    )
    ruled_out = access.readable().not_chats
    return [number for number in fitting if number not in ruled_out]


def chat_ids(access: Access, given: int | str | None) -> list[int]:
    if given is None or given == "":
        return []
    numbered = _CHAT_ID.fullmatch(str(given))
    is_id = numbered is not None and int(numbered[1]) in access.directory.chats
    if not (fitting := [int(numbered[1])] if numbered and is_id else chats_called(access, str(given))):
        raise MizehError(f'No chat is called "{given}": look it up among the chats.')
    # One person can have two chats, as after a change of number.
    peers = {access.directory.person(access.directory.chats[number].peer_id or 0) is not None for number in fitting}
    people = access.directory.persons(access.directory.chats[number].peer_id or 0 for number in fitting)
    if peers == {True} and len(people) == 1:
        return fitting
    return [_only_one(str(given), {number: title_of(access.directory, number) for number in fitting}, "c")]


def _span(name: str, given: date | str) -> tuple[datetime, datetime]:
    try:
        if isinstance(given, str) and (parts := _DAY.fullmatch(given.strip())):
            first = datetime(int(parts[1]), int(parts[2] or 1), int(parts[3] or 1))
            unit = "day" if parts[3] else "month" if parts[2] else "year"
        else:
            first, unit = datetime.combine(datetime.fromisoformat(str(given)), time.min), "day"
        return first, shift(first, unit, 1) - timedelta(seconds=1)
    except (ValueError, OverflowError) as error:
        raise MizehError(f'"{name}" is not a day: write it as 2026-06-15.') from error


def edges(since: date | str | None, until: date | str | None) -> tuple[str | None, str | None]:
    """The first and the last second of a period, as a plan has them."""
    return (
        _span("since", since)[0].isoformat() if since else None,
        _span("until", until)[1].isoformat() if until else None,
    )
