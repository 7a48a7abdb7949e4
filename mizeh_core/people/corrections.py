"""The owner's corrections to the directory. They name handles, so importing again does not undo them."""

from collections import defaultdict
from collections.abc import Sequence

from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import (
    NUMBER,
    Handle,
    alias_key,
    all_aliases,
    delete_alias,
    link,
    set_alias,
    set_apart,
    unlink,
)
from mizeh_core.errors import MizehError
from mizeh_core.language.lexicon import relation_of
from mizeh_core.language.text import one_line
from mizeh_core.names import Grade
from mizeh_core.people.directory import Directory, Person
from mizeh_core.people.identity import saved_name
from mizeh_core.reports import Report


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


def merge(archive: Archive, people: Sequence[Person]) -> None:
    if len({person.id for person in people}) < 2:
        raise MizehError("Name at least two different people to merge: these are already one.")
    handles = [number for person in people for number in person.handle_ids]
    with archive.transaction():
        # Every handle is tied, so the merge holds even if a later contact list tells namesakes apart.
        for number in handles[1:]:
            link(archive, handles[0], number)


def describe_handle(directory: Directory, handle: Handle) -> str:
    place = f'in "{directory.chats[handle.chat_id].title}"' if handle.chat_id else handle.kind
    return " ".join([f"{handle.id}: {handle.name}", place, *handle.identifiers])


def split(archive: Archive, directory: Directory, person: Person, parts: Sequence[str]) -> list[Handle]:
    """Make another person of the handles that `parts` name: by id, sender, chat title, phone number or kind."""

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
        raise MizehError(f"Name some but not all of {person.name}'s parts, by number or by name: {listed}.")
    staying = [handle for handle in person.handles if handle not in leaving]
    with archive.transaction():
        set_apart(archive, (handle.id for handle in leaving))
        unlink(archive, person.handle_ids)
        for side in (leaving, staying):
            for handle in side[1:]:
                link(archive, side[0].id, handle.id)
    return leaving


def teach_alias(archive: Archive, person: Person, alias: str) -> None:
    key = alias_key(alias)
    if not key:
        raise MizehError("An alias needs a letter or a digit.")
    relation = relation_of(key.split())
    with archive.transaction():
        # "Mom" and "my mother" are one alias.
        for old in all_aliases(archive) if relation else ():
            if relation_of(old.key.split()) == relation:
                delete_alias(archive, old.key)
        set_alias(archive, one_line(alias), person.id)


def remove_alias(archive: Archive, alias: str) -> None:
    if not delete_alias(archive, alias_key(alias)):
        raise MizehError(f'There is no alias "{alias}": `mizeh people` lists each person\'s names.')


def suggest_merges(directory: Directory) -> list[tuple[Person, Person]]:
    """Pairs whose full names are alike, and whom no phone numbers and no split tell apart."""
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
    people = [(directory.people[first], directory.people[second]) for first, second in sorted(pairs) if first != second]
    return [(a, b) for a, b in people if not (a.phones and b.phones) and a.handles[0].apart == b.handles[0].apart]
