"""Handles: each source's word on someone, and the owner's corrections."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.cards import store_card
from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.language.regions import looks_like_phone, phone_number
from mizeh_core.language.text import keys_of
from mizeh_core.sources.records import HANDLE_KINDS, YOU, ContactRecord

CONTACT, SAVED, CORRESPONDENT, PROFILE, NUMBER = HANDLE_KINDS
LIVE = "wa:"
"""Starts the key of a live account's handle."""
UNKNOWN_OWNER = "me"
"""The owner's address where a source does not give it."""


class Handle(NamedTuple):
    id: int
    key: str
    name: str
    kind: str
    chat_id: int | None
    identifiers: list[str]
    """Phone numbers in E.164, and WhatsApp's hidden ids."""
    nicknames: list[str]
    is_owner: bool
    apart: int
    """Handles merge by themselves only with others of the same number; a split gives out a new one."""

    @property
    def is_you(self) -> bool:
        """Whether it is the owner in an export that does not name them."""
        return self.name == YOU and self.chat_id is not None


class Alias(NamedTuple):
    key: str
    alias: str
    handle_id: int


def all_handles(archive: Archive) -> list[Handle]:
    rows = archive.execute(
        "SELECT id, key, name, kind, chat_id, identifiers, nicknames, is_owner, apart FROM handles ORDER BY id"
    )
    return [
        Handle(number, key, name, kind, chat_id, json.loads(identifiers), json.loads(nicknames), bool(is_owner), apart)
        for number, key, name, kind, chat_id, identifiers, nicknames, is_owner, apart in rows
    ]


def handle_id(archive: Archive, key: str) -> int | None:
    found: int | None = archive.value("SELECT id FROM handles WHERE key = ?", key)
    return found


def ensure_handle(
    archive: Archive, key: str, name: str, kind: str, chat_id: int | None = None, identifiers: Iterable[str] = ()
) -> int:
    sql = "INSERT INTO handles (key, name, kind, chat_id, identifiers) VALUES (?, ?, ?, ?, ?) RETURNING id"
    return handle_id(archive, key) or int(archive.value(sql, key, name, kind, chat_id, as_list(identifiers)))


def sender_key(chat_id: int, name: str) -> str:
    return f"chat:{chat_id}:{name}"


def correspondent_key(name: str) -> str:
    return f"correspondent:{name}"


def sender_handle(archive: Archive, chat_id: int, name: str, region: str, *, unsaved: bool = False) -> int:
    phone = phone_number(name, region) if looks_like_phone(name) else None
    kind = NUMBER if phone else PROFILE if unsaved else SAVED
    return ensure_handle(archive, sender_key(chat_id, name), name, kind, chat_id, [phone] if phone else [])


def extend_list(archive: Archive, number: int, column: str, values: Iterable[str]) -> None:
    """Add to a handle's `identifiers` or `nicknames`."""
    known = json.loads(archive.value(f"SELECT {column} FROM handles WHERE id = ?", number))
    if (longer := list(dict.fromkeys([*known, *values]))) != known:
        archive.execute(f"UPDATE handles SET {column} = ? WHERE id = ?", as_list(longer), number)


def add_contact(archive: Archive, contact: ContactRecord) -> bool:
    """Whether it is new."""
    is_new = handle_id(archive, contact.key) is None
    number = ensure_handle(
        archive, contact.key, contact.name, NUMBER if contact.name in contact.phones else CONTACT, None, contact.phones
    )
    extend_list(archive, number, "nicknames", contact.nicknames)
    store_card(archive, number, contact.card)
    return is_new


def link(archive: Archive, first: int, second: int) -> None:
    if first != second:
        archive.execute("INSERT OR IGNORE INTO links VALUES (?, ?)", min(first, second), max(first, second))


def link_unless_split(archive: Archive, first: int, second: int) -> bool:
    """Whether they were linked."""
    if (
        are_together := archive.value("SELECT count(DISTINCT apart) FROM handles WHERE id IN (?, ?)", first, second)
        == 1
    ):
        link(archive, first, second)
    return bool(are_together)


def identifiers_of_namesakes(archive: Archive, names: Iterable[str]) -> list[list[str]]:
    return list(
        map(json.loads, archive.column(f"SELECT identifiers FROM handles WHERE name {IN_LIST}", as_list(names)))
    )


def mark_owner(archive: Archive, numbers: Iterable[int]) -> None:
    archive.execute(f"UPDATE handles SET is_owner = 1 WHERE NOT is_owner AND id {IN_LIST}", as_list(numbers))


def alias_key(alias: str) -> str:
    return " ".join(keys_of(alias))


def set_alias(archive: Archive, alias: str, number: int) -> None:
    """An alias means one person, so teaching it again moves it."""
    archive.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?, ?)", alias_key(alias), alias, number)


def unmark_exported_owner(archive: Archive) -> None:
    """The linked account stays the owner."""
    archive.execute("UPDATE handles SET is_owner = 0 WHERE chat_id IS NOT NULL")


def live_handles(archive: Archive, addresses: Iterable[str]) -> list[int]:
    keys = as_list(LIVE + address for address in addresses)
    return archive.column(f"SELECT id FROM handles WHERE key {IN_LIST} ORDER BY id", keys)


def owner_addresses(archive: Archive) -> list[str]:
    return archive.column("SELECT value FROM handles, json_each(identifiers) WHERE is_owner")


def owner_accounts(archive: Archive) -> list[int]:
    return archive.column("SELECT id FROM handles WHERE is_owner AND instr(key, ?) = 1 ORDER BY id", LIVE)


def rename_if_nameless(archive: Archive, number: int, name: str, kind: str) -> None:
    """Only a handle that is known by a number takes the name."""
    sql = "UPDATE handles SET name = ?1, kind = ?2 WHERE id = ?3 AND kind = ?4 AND name != ?1"
    archive.execute(sql, name, kind, number, NUMBER)


def rename_correspondent(archive: Archive, number: int, name: str) -> None:
    """Nothing changes if another correspondent has that name."""
    sql = "UPDATE OR IGNORE handles SET key = ?1, name = ?2 WHERE id = ?3 AND key != ?1"
    archive.execute(sql, correspondent_key(name), name, number)


def restore_standing(archive: Archive, number: int, *, is_owner: bool, apart: int) -> None:
    """Add what a backup says of a handle to what the record says."""
    sql = "UPDATE handles SET is_owner = is_owner OR ?, apart = max(apart, ?) WHERE id = ?"
    archive.execute(sql, is_owner, apart, number)


def set_apart(archive: Archive, numbers: Iterable[int]) -> None:
    """Keep these from merging with any others by themselves."""
    apart = archive.value("SELECT max(apart) + 1 FROM handles")
    archive.execute(f"UPDATE handles SET apart = ? WHERE id {IN_LIST}", apart, as_list(numbers))


def all_links(archive: Archive) -> list[tuple[int, int]]:
    return archive.execute("SELECT first_id, second_id FROM links").fetchall()


def unlink(archive: Archive, numbers: Iterable[int]) -> None:
    """Undo the links among one person's handles."""
    archive.execute(f"DELETE FROM links WHERE first_id {IN_LIST}", as_list(numbers))


def all_aliases(archive: Archive) -> list[Alias]:
    return list(map(Alias._make, archive.execute("SELECT key, alias, handle_id FROM aliases ORDER BY key")))


def delete_alias(archive: Archive, key: str) -> bool:
    """Whether there was one."""
    return bool(archive.execute("DELETE FROM aliases WHERE key = ?", key).rowcount)


def move_aliases(archive: Archive, sources: Iterable[int], target: int) -> None:
    archive.execute(f"UPDATE aliases SET handle_id = ? WHERE handle_id {IN_LIST}", target, as_list(sources))
