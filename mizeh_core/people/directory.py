"""The people and groups of an archive, as they stand at one moment."""

import threading
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property, partial

from mizeh_core.archive.cards import all_cards
from mizeh_core.archive.chats import Chat, all_chats, chat_by_id
from mizeh_core.archive.database import Archive
from mizeh_core.archive.dismissals import all_dismissals
from mizeh_core.archive.handles import (
    CONTACT,
    CORRESPONDENT,
    LIVE,
    NUMBER,
    Handle,
    alias_key,
    all_aliases,
    all_handles,
    all_links,
)
from mizeh_core.language.lexicon import relation_of
from mizeh_core.language.regions import looks_like_phone, phone_number
from mizeh_core.language.text import keys_of
from mizeh_core.names import Grade, Match, NameBook
from mizeh_core.names.equivalents import variant_key
from mizeh_core.people.identity import group_handles, saved_name
from mizeh_core.people.labels import Labels, labelled_namesakes, reads_as_organisation
from mizeh_core.sources.records import HANDLE_KINDS


@dataclass(frozen=True)
class Person:
    id: int
    """The id of their first handle. After a merge, `Directory.person` still finds them by it."""
    name: str
    names: list[str]
    phones: list[str]
    handles: list[Handle]
    is_owner: bool

    @property
    def handle_ids(self) -> tuple[int, ...]:
        return tuple(handle.id for handle in self.handles)

    @property
    def has_chats(self) -> bool:
        return any(handle.chat_id or handle.key.startswith(LIVE) for handle in self.handles)

    @property
    def is_only_a_correspondent(self) -> bool:
        return all(handle.kind == CORRESPONDENT for handle in self.handles)

    @property
    def is_organisation(self) -> bool:
        return self.is_only_a_correspondent and reads_as_organisation(self.name)


def _person(handles: list[Handle], aliases: dict[int, list[str]], owner: str | None) -> Person:
    # The newest card has the name that the owner uses now; among senders, the first stays.
    ranked = sorted(handles, key=lambda h: (HANDLE_KINDS.index(h.kind), -h.id if h.kind == CONTACT else h.id))
    named = [handle.name for handle in ranked if handle.kind != NUMBER and not handle.is_you]
    names = named or [ranked[0].name]
    names += [name for handle in handles for name in (*handle.nicknames, *aliases.get(handle.id, ()))]
    phones = [identifier for handle in ranked for identifier in handle.identifiers if identifier.startswith("+")]
    is_owner = any(saved_name(h.name) == owner or (h.is_owner and (not owner or h.chat_id is None)) for h in handles)
    is_owner |= any(handle.is_you for handle in handles)
    return Person(handles[0].id, names[0], list(dict.fromkeys(names)), list(dict.fromkeys(phones)), handles, is_owner)


class _Chats(dict[int, Chat]):
    """While an import runs, a search can find a message of a chat that is newer than the directory."""

    def __init__(self, archive: Archive) -> None:
        super().__init__(all_chats(archive))
        self._archive = archive

    def __missing__(self, chat_id: int) -> Chat:
        return chat_by_id(self._archive, chat_id) or Chat(chat_id, "", [], None)


class Directory:
    def __init__(self, archive: Archive, region: str = "") -> None:
        self.region = region
        with archive.transaction(writing=False):
            self.version = archive.meta("directory_version")
            self.handles = {handle.id: handle for handle in all_handles(archive)}
            self.chats: dict[int, Chat] = _Chats(archive)
            self._jobs = [(card.job, card.handle_id) for card in all_cards(archive) if card.job]
            links = all_links(archive)
            taught = all_aliases(archive)
            self._dismissals = all_dismissals(archive)
            owner = archive.meta("owner")
        aliases = defaultdict(list)
        for _, alias, number in taught:
            aliases[number].append(alias)
        groups = group_handles(list(self.handles.values()), links)
        build = partial(_person, aliases=aliases, owner=owner and saved_name(owner))
        people = list(map(build, groups))
        owners = [person for person in people if person.is_owner]
        # The linked account, a Web export's "You" and the one sender whom the exports show to be the owner are one.
        senders = sum(any(h.chat_id and not h.is_you for h in person.handles) for person in owners)
        accounts = sum(not any(h.chat_id for h in person.handles) for person in owners)
        if len(owners) > 1 and senders <= 1 and accounts <= 1:
            handles = sorted(handle for person in owners for handle in person.handles)
            people = [build(handles), *(person for person in people if not person.is_owner)]
        self.people = {person.id: person for person in people}
        self._by_handle = {handle.id: person for person in self.people.values() for handle in person.handles}
        self.aliases: dict[str, int] = {key: self._by_handle[number].id for key, _, number in taught}
        self.owner_handles = tuple(number for number, person in self._by_handle.items() if person.is_owner)

    def person(self, handle_id: int) -> Person | None:
        """Whoever has this handle now; None if they have been forgotten."""
        return self._by_handle.get(handle_id)

    def persons(self, handle_ids: Iterable[int]) -> list[Person]:
        return list({person.id: person for number in handle_ids if (person := self.person(number))}.values())

    def name_of(self, handle_id: int | None) -> str:
        person = self.person(handle_id or 0)
        return person.name if person else ""

    @property
    def owner_name(self) -> str:
        return self.name_of(next(iter(self.owner_handles), None))

    def members(self, people: Iterable[int], chats: Container[int]) -> list[int]:
        """Those of these people who are senders in any of the chats."""
        return [person.id for person in self.persons(people) if any(h.chat_id in chats for h in person.handles)]

    def direct_chats(self, people: Iterable[Person]) -> tuple[int, ...]:
        handles = {number for person in people for number in person.handle_ids}
        return tuple(chat.id for chat in self.chats.values() if chat.peer_id in handles)

    @cached_property
    def dismissed(self) -> set[tuple[int, ...]]:
        """The pairs of people who are not to be suggested as one, the lower id first."""
        return {tuple(sorted(person.id for person in self.persons(pair))) for pair in self._dismissals}

    @cached_property
    def by_address(self) -> dict[str, Person]:
        """Those who have a name."""
        named = (handle for handle in reversed(self.handles.values()) if handle.kind != NUMBER)
        return {address: self._by_handle[handle.id] for handle in named for address in handle.identifiers}

    @cached_property
    def book(self) -> NameBook:
        # An alias such as "my accountant" is found as a whole phrase, and lends no word to other names.
        names = ((name, person.id) for person in self.people.values() for name in person.names)
        return NameBook(
            (name, number) for name, number in names if " " not in name or alias_key(name) not in self.aliases
        )

    def match(self, name: str) -> Match:
        """The people that a name, an alias, a relation or a phone number can mean."""
        if taught := self.aliases.get(alias_key(name)):
            return Match((taught,), Grade.SAME)
        if looks_like_phone(name) and (phone := phone_number(name, self.region)):
            return Match(tuple(person.id for person in self.people.values() if phone in person.phones), Grade.SAME)
        if relation := relation_of(keys_of(name)):
            return Match(self._relatives(relation), Grade.SAME)
        owners, grade = self.book.match(name)
        # Nobody asks about themselves by a name that someone else has too.
        return Match(tuple(number for number in owners if not self.people[number].is_owner) or owners, grade)

    def _relatives(self, relation: str) -> tuple[int, ...]:
        taught = tuple(
            dict.fromkeys(number for key, number in self.aliases.items() if relation_of(key.split()) == relation)
        )
        return taught or self.labels.relatives(relation)

    @cached_property
    def labels(self) -> Labels:
        jobs = [(job, person.id) for job, number in self._jobs if (person := self.person(number))]
        return Labels({person.id: person.names for person in self.people.values()}, jobs)

    @cached_property
    def _twins(self) -> dict[int, int]:
        """From a correspondent to the chat that has the same full name but for a label."""
        people = self.people.values()
        correspondents = {p.id: p.name for p in people if p.is_only_a_correspondent}
        return labelled_namesakes(correspondents, ((p.id, p.name) for p in people if p.has_chats))

    def without_twins(self, people: Iterable[int]) -> list[int]:
        """A chat stands for the correspondent of the same name, so that the two are one choice."""
        return list(dict.fromkeys(self._twins.get(number, number) for number in people))

    def with_twins(self, people: Iterable[int]) -> list[int]:
        """These people, and the correspondents who are searched together with them."""
        found = list(people)
        return list(dict.fromkeys([*found, *(twin for twin, chat in self._twins.items() if chat in found)]))

    @cached_property
    def correspondents(self) -> list[Handle]:
        return [handle for handle in self.handles.values() if handle.kind == CORRESPONDENT]

    @cached_property
    def titles(self) -> NameBook:
        return NameBook((chat.title, chat.id) for chat in self.chats.values() if chat.peer_id is None)

    @cached_property
    def groups(self) -> dict[str, list[tuple[tuple[str, ...], Chat]]]:
        """Each group under every word of its titles, with that title's words."""
        found = defaultdict(list)
        for chat in self.chats.values():
            for title in [chat.title, *chat.former_titles] if chat.peer_id is None else []:
                words = tuple(map(variant_key, keys_of(title)))
                for word in set(words):
                    found[word].append((words, chat))
        return dict(found)


class LiveDirectory:
    """Gives the directory as it stands now, reading it again only after a change by any process."""

    def __init__(self, archive: Archive, region: str) -> None:
        self._archive, self._region = archive, region
        self._directory: Directory | None = None
        self._lock = threading.Lock()

    def __call__(self) -> Directory:
        with self._lock:
            if self._directory is None or self._directory.version != self._archive.meta("directory_version"):
                self._directory = Directory(self._archive, self._region)
            return self._directory
