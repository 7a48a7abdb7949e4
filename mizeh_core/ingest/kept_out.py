"""Knowing a forgotten chat or person when they come again, by any source, and telling them from a namesake.

An address settles it where both sides have one of the same sort. An export has none, so there the minutes and lengths
of the messages decide. A name decides only where nothing speaks against it.
"""

import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mizeh_core.archive.chats import Chat
from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import identifiers_of_namesakes
from mizeh_core.archive.live import addresses_of
from mizeh_core.archive.messages import Message, typed_messages
from mizeh_core.archive.overlap import TELLING_CHARACTERS
from mizeh_core.archive.tombstones import all_forgotten, forgotten_at, key_digests, lift_tombstones, store_forgotten
from mizeh_core.language.clock import DAY, MINUTE, to_seconds
from mizeh_core.people.directory import Directory
from mizeh_core.people.identity import saved_name
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Account, ChatHistory, Forgotten, MessageRecord, PartyKind

Said = Sequence[Message] | Sequence[MessageRecord]
_SAMPLED = 200
# Zones differ by whole quarters of an hour.
_ZONE_MINUTES = 15
# With no name in common, fewer could be one greeting and its thanks in another chat.
_LEAST_WITNESSES = 3


@dataclass(frozen=True)
class Party:
    """A chat or a person, as one source knows them."""

    kind: PartyKind
    names: Sequence[str]
    addresses: Sequence[str] = ()
    said: Said = ()

    @classmethod
    def of(cls, account: Account, kind: PartyKind | None = None, said: Said = ()) -> "Party":
        return cls(kind or ("group" if account.is_group else "chat"), [account.saved_name], account.addresses, said)


def chat_party(archive: Archive, directory: Directory, chat: Chat) -> Party:
    """A stored chat. A one-to-one chat is known by its person's names and numbers too."""
    peer = directory.person(chat.peer_id or 0)
    names = [chat.title, *chat.former_titles, *([peer.name] if peer else [])]
    addresses = [
        *addresses_of(archive, [chat.id]),
        *(one for h in (peer.handles if peer else ()) for one in h.identifiers),
    ]
    return Party("chat" if chat.peer_id else "group", names, addresses, typed_messages(archive, chat.id))


def _name_digests(names: Iterable[str]) -> set[str]:
    return set(key_digests(map(saved_name, names)))


def _address_digests(addresses: Iterable[str]) -> set[str]:
    """Each after its sort: a number and a hidden id say nothing about each other."""
    return {f"{'+' if '@' not in one else one.partition('@')[2]} {key_digests([one])[0]}" for one in addresses}


def _by_address(forgotten: Forgotten, addresses: Iterable[str]) -> bool | None:
    """None if the two have no address of one sort."""
    own = _address_digests(addresses)
    sorts = {digest.partition(" ")[0] for digest in own}
    is_comparable = any(digest.partition(" ")[0] in sorts for digest in forgotten.addresses)
    return not own.isdisjoint(forgotten.addresses) if is_comparable else None


def _rhythm(said: Said) -> list[tuple[int, int]]:
    return sorted((message.time // MINUTE, len(message.text)) for message in said if message.text)


class _Agreement(NamedTuple):
    """How many of the forgotten messages these hold, how many they should, and by how many minutes they are later."""

    found: int = 0
    due: int = 0
    shift: int = 0


def _agreement(forgotten: Forgotten, said: Said, least_length: int) -> _Agreement:
    if not said:
        return _Agreement()
    minutes, times = defaultdict(set), [message.time // MINUTE for message in said]
    for minute, length in _rhythm(said):
        minutes[minute % _ZONE_MINUTES, length].add(minute)
    sample = [(minute, length) for minute, length in forgotten.rhythm if length >= least_length]
    shifts = (
        other - minute for minute, length in sample for other in minutes.get((minute % _ZONE_MINUTES, length), ())
    )
    shift, found = max(Counter(s for s in shifts if abs(s) < DAY // MINUTE).items(), key=lambda v: v[1], default=(0, 0))
    first, last = min(times), max(times)
    return _Agreement(found, sum(first <= minute + shift <= last for minute, _ in sample), shift)


def remember(archive: Archive, party: Party, timestamp: int) -> None:
    rhythm = _rhythm(party.said)
    step = len(rhythm) // _SAMPLED + 1
    exported = [message.time // MINUTE for message in party.said if message.source == "export"]
    names, addresses = sorted(_name_digests(party.names)), sorted(_address_digests(party.addresses))
    sample = list(map(list, rhythm[::-step][::-1]))
    store_forgotten(
        archive,
        Forgotten(secrets.token_hex(8), party.kind, timestamp, names, addresses, sample, max(exported, default=0)),
    )


class KeptOut:
    """For one import or one batch of live messages."""

    def __init__(
        self, archive: Archive, settings: Settings, *, restores: bool = False, needs_proof: bool = False
    ) -> None:
        """If it `restores`, whatever it meets is forgotten no longer. With `needs_proof`, a name is never enough."""
        self._archive, self._settings, self.restores, self._needs_proof = archive, settings, restores, needs_proof
        self._shared_names: set[str] = set()
        self.read_again()

    def read_again(self) -> None:
        self._forgotten = [one for one in all_forgotten(self._archive) if not one.is_lifted]

    def __bool__(self) -> bool:
        return bool(self._forgotten)

    def note_namesakes(self, accounts: Iterable[Account]) -> None:
        """A name that an address book gives to two accounts says of neither's chat that it was forgotten."""
        counts = Counter(digest for account in set(accounts) for digest in _name_digests([account.saved_name]))
        self._shared_names |= {digest for digest, count in counts.items() if count > 1}

    def learn_addresses(self, histories: Iterable[ChatHistory]) -> None:
        """Someone who was known only from exports is found by their chat, and is then known by number in any group."""
        for history in histories if any(not one.addresses for one in self._forgotten) else ():
            party = Party.of(history.chat, said=history.messages)
            found = (one for one in self._forgotten if not one.addresses and self._is(one, party, needs_proof=True))
            if chat := next(found, None):
                for one in self._forgotten:
                    if one.timestamp == chat.timestamp and not one.addresses and set(one.names) & set(chat.names):
                        store_forgotten(
                            self._archive, replace(one, addresses=sorted(_address_digests(party.addresses)))
                        )
                self.read_again()

    def _is_name_shared(self, forgotten: Forgotten, party: Party) -> bool:
        others = identifiers_of_namesakes(self._archive, party.names)
        is_in_book = party.kind != "person" and not self._shared_names.isdisjoint(forgotten.names)
        return is_in_book or any(_by_address(forgotten, addresses) is False for addresses in others)

    def _is(self, forgotten: Forgotten, party: Party, *, needs_proof: bool) -> bool:
        # An export in which only one or two wrote may be a group's.
        may_be_group = party.kind == "chat" and not party.addresses
        if forgotten.kind != party.kind and not (forgotten.kind == "group" and may_be_group):
            return False
        if (verdict := _by_address(forgotten, party.addresses)) is not None:
            return verdict
        if _name_digests(party.names).isdisjoint(forgotten.names):
            found, due, _ = _agreement(forgotten, party.said, TELLING_CHARACTERS)
            return found >= _LEAST_WITNESSES and 2 * found > due
        found, due, _ = _agreement(forgotten, party.said, 1)
        # A person wrote in other chats too, so what is missing here says nothing.
        if found and (party.kind == "person" or 2 * found >= due):
            return True
        is_told_apart = due and party.kind != "person"
        return not (is_told_apart or needs_proof or self._is_name_shared(forgotten, party))

    def _lift(self, forgotten: Forgotten) -> None:
        store_forgotten(self._archive, replace(forgotten, is_lifted=True))
        self._forgotten.remove(forgotten)

    def wall_clock(self, timestamp: int) -> int:
        return to_seconds(self._settings.at(timestamp)) if timestamp else 0

    def _end_on_its_clock(self, forgotten: Forgotten, said: Said) -> int:
        """An export from another time zone has the same messages at other hours."""
        agreed = _agreement(forgotten, said, 1)
        shift = agreed.shift * MINUTE if agreed.found >= min(_LEAST_WITNESSES, len(forgotten.rhythm)) else 0
        is_behind = shift < 0 and said[0].source == "export"
        moment = self.wall_clock(forgotten.timestamp) + (shift if is_behind else 0)
        return max([moment, *((minute + 1) * MINUTE - 1 + shift for minute, _ in forgotten.rhythm[-1:])])

    def until(self, party: Party, *, is_chosen: bool = False) -> int:
        """The wall-clock time up to which its messages stay out, or 0.

        An export that `is_chosen` by name restores its chat, if it is the very one that the chat last came by.
        """
        last_minute = max((message.time // MINUTE for message in party.said), default=None) if is_chosen else None
        until = 0
        for one in [one for one in self._forgotten if self._is(one, party, needs_proof=self._needs_proof)]:
            if self.restores or one.exported_until == last_minute:
                self._lift(one)
            else:
                until = max(until, self._end_on_its_clock(one, party.said))
        return until

    def until_by_account(self, account: Account, kind: PartyKind | None = None, said: Said = ()) -> int:
        """The same for a source with addresses, which what an earlier format forgot is kept out of too."""
        plain = self.tombstone(key_digests([*account.addresses, account.saved_name]))
        return max(self.wall_clock(plain), self.until(Party.of(account, kind, said)))

    def tombstone(self, digests: Sequence[str], *, is_chosen: bool = False) -> int:
        """The Unix time at which one of these was forgotten, or 0. A file that `is_chosen` by name is restored."""
        timestamp = forgotten_at(self._archive, digests)
        if timestamp and (self.restores or is_chosen):
            lift_tombstones(self._archive, digests)
            return 0
        return timestamp
