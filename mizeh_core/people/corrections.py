"""The owner's corrections to the directory. They name handles, so importing again does not undo them.

Each gives an id, which `undo` takes.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.dismissals import dismiss
from mizeh_core.archive.handles import (
    NUMBER,
    Alias,
    Handle,
    alias_key,
    all_aliases,
    delete_alias,
    link,
    move_aliases,
    set_alias,
    set_apart,
    unlink,
)
from mizeh_core.archive.last_correction import undo_last, undoable
from mizeh_core.errors import MizehError
from mizeh_core.language.lexicon import relation_of
from mizeh_core.language.text import one_line
from mizeh_core.names import Grade
from mizeh_core.people.directory import Directory, Person
from mizeh_core.people.identity import saved_name
from mizeh_core.reports import Report


class Split(NamedTuple):
    correction: str
    leaving: list[Handle]


def one_person(directory: Directory, name: str) -> Person:
    """The person that a command names, by id, by a whole saved name, or by a name that can only be theirs."""
    number = name.removeprefix("#")
    if number.isdecimal() and len(number) < 10 and (person := directory.person(int(number))):
        return person
    found = [person for person in directory.people.values() if saved_name(name) in map(saved_name, person.names)]
    match = directory.match(name)
    if not found and match.grade == Grade.SAME:
        found = directory.persons(match.owners)
    if len(found) == 1:
        return found[0]
    if close := found or directory.persons(match.owners):
        listed = ", ".join(f"{person.name} (id {person.id})" for person in close)
        raise MizehError(f'"{name}" could be {listed}: give the id instead.')
    raise MizehError(Report("people.nobody", name=name))


def _several(people: Sequence[Person], action: str) -> list[Person]:
    different = list({person.id: person for person in people}.values())
    if len(different) < 2:
        raise MizehError(Report("people.already_one", action=action))
    return different


def merge(archive: Archive, people: Sequence[Person]) -> str:
    handles = [number for person in _several(people, "merge") for number in person.handle_ids]
    with undoable(archive) as correction:
        # Every handle is tied, so the merge holds even if a later contact list tells namesakes apart.
        for number in handles[1:]:
            link(archive, handles[0], number)
    return correction


def dismiss_suggestion(archive: Archive, people: Sequence[Person]) -> str:
    """No two of these are suggested again as one person."""
    pairs = combinations(_several(people, "tell apart"), 2)
    with undoable(archive) as correction:
        dismiss(archive, [pair for one, other in pairs for pair in product(one.handle_ids, other.handle_ids)])
    return correction


def describe_handle(directory: Directory, handle: Handle) -> str:
    place = f'in "{directory.chats[handle.chat_id].title}"' if handle.chat_id else handle.kind
    return " ".join([f"{handle.id}: {handle.name}", place, *handle.identifiers])


def _parts_named(directory: Directory, person: Person, parts: Sequence[str]) -> list[Handle]:

    def labels(handle: Handle) -> set[str]:
        titles = [directory.chats[handle.chat_id].title] if handle.chat_id else []
        return set(map(saved_name, [str(handle.id), handle.name, handle.kind, *handle.identifiers, *titles]))

    wanted = set(map(saved_name, parts))
    leaving = [handle for handle in person.handles if labels(handle) & wanted]
    if len(leaving) == len(person.handles):
        # A one-to-one chat has the person's name, and so has every sender: here it can only mean the chat.
        leaving = [h for h in leaving if h.chat_id and saved_name(directory.chats[h.chat_id].title) in wanted]
    if not 0 < len(leaving) < len(person.handles):
        listed = "; ".join(describe_handle(directory, handle) for handle in person.handles)
        raise MizehError(Report("people.split.parts", name=person.name, parts=listed))
    return leaving


def split(
    archive: Archive, directory: Directory, person: Person, parts: Sequence[str], aliases: Sequence[str] = ()
) -> Split:
    """Make another person of the handles that `parts` name: by id, sender, chat title, phone number or kind.

    `aliases` go with them, and the others stay.
    """
    leaving = _parts_named(directory, person, parts)
    staying = [handle for handle in person.handles if handle not in leaving]
    with undoable(archive) as correction:
        theirs = {one.key: one.alias for one in all_aliases(archive) if one.handle_id in person.handle_ids}
        move_aliases(archive, (handle.id for handle in leaving), staying[0].id)
        for alias in aliases:
            if alias_key(alias) not in theirs:
                raise MizehError(Report("people.split.alias", alias=alias, name=person.name))
            set_alias(archive, theirs[alias_key(alias)], leaving[0].id)
        set_apart(archive, (handle.id for handle in leaving))
        unlink(archive, person.handle_ids)
        for side in (leaving, staying):
            for handle in side[1:]:
                link(archive, side[0].id, handle.id)
    return Split(correction, leaving)


def _same_aliases(archive: Archive, alias: str) -> list[Alias]:
    """ "Mom" and "my mother" are one alias."""
    key = alias_key(alias)
    relation = relation_of(key.split())
    return [
        old for old in all_aliases(archive) if old.key == key or (relation and relation_of(old.key.split()) == relation)
    ]


def would_lose_alias(archive: Archive, directory: Directory, person: Person, alias: str) -> list[Person]:
    """The others whom the alias means now."""
    holders = directory.persons(old.handle_id for old in _same_aliases(archive, alias))
    return [holder for holder in holders if holder.id != person.id]


def teach_alias(archive: Archive, person: Person, alias: str) -> str:
    if not alias_key(alias):
        raise MizehError(Report("people.alias.empty"))
    with undoable(archive) as correction:
        for old in _same_aliases(archive, alias):
            delete_alias(archive, old.key)
        set_alias(archive, one_line(alias), person.id)
    return correction


def remove_alias(archive: Archive, alias: str) -> str:
    with undoable(archive) as correction:
        if not delete_alias(archive, alias_key(alias)):
            raise MizehError(Report("people.alias.missing", alias=alias))
    return correction


def undo(archive: Archive, correction: str | None = None) -> None:
    """The last correction. With an id, only if that is the last."""
    if not undo_last(archive, correction):
        raise MizehError(Report("people.undo.too_late"))


def suggest_merges(directory: Directory) -> list[tuple[Person, Person]]:
    """Pairs whose full names are alike, and whom no phone numbers, no split and no dismissal tell apart."""
    pairs: set[tuple[int, int]] = set()
    identical: dict[str, list[int]] = defaultdict(list)
    for person in directory.people.values():
        for name in {handle.name for handle in person.handles if handle.kind != NUMBER}:
            # Someone with a number is compared when the other side, which has none, is looked up.
            alike = directory.book.alike(name) if not person.phones and len(name.split()) > 1 else ()
            pairs.update(
                (min(person.id, other), max(person.id, other)) for other in (*alike, *identical[saved_name(name)])
            )
            identical[saved_name(name)].append(person.id)
    pairs -= directory.dismissed
    people = [(directory.people[first], directory.people[second]) for first, second in sorted(pairs) if first != second]
    return [(a, b) for a, b in people if not (a.phones and b.phones) and a.handles[0].apart == b.handles[0].apart]
