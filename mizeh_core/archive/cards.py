"""What the address book says of a contact besides what its handle holds."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.sources.records import CardRecord


class Card(NamedTuple):
    handle_id: int
    emails: list[str]
    addresses: list[str]
    birthday: str
    """As in "1997-08-09", or "--08-09" with no year, or empty."""
    organisation: str
    job: str
    phones: list[str]
    """As they were typed."""


def _cards(archive: Archive, where: str, *values: object) -> list[Card]:
    sql = (
        f"SELECT handle_id, emails, addresses, birthday, organisation, job, phones FROM cards WHERE {where} ORDER BY 1"
    )
    return [
        Card(number, json.loads(emails), json.loads(addresses), birthday, organisation, job, json.loads(phones))
        for number, emails, addresses, birthday, organisation, job, phones in archive.execute(sql, *values)
    ]


def cards_of(archive: Archive, handle_ids: Iterable[int]) -> list[Card]:
    """A handle with none of these details has no card."""
    return _cards(archive, f"handle_id {IN_LIST}", as_list(handle_ids))


def all_cards(archive: Archive) -> list[Card]:
    return _cards(archive, "1")


def store_card(archive: Archive, handle_id: int, card: CardRecord, *, is_newer: bool = True) -> None:
    """The newer of this card and the stored one wins, and the other fills its blanks: few sources give every field."""
    if not any(card):
        return
    for held in cards_of(archive, [handle_id]):
        stored = CardRecord(*held[1:])
        card = card.filled_from(stored) if is_newer else stored.filled_from(card)
    archive.execute(
        "INSERT OR REPLACE INTO cards (handle_id, emails, addresses, birthday, organisation, job, phones) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(handle_id, as_list(card.emails), as_list(card.addresses), card.birthday, card.organisation, card.job),
        as_list(card.phones),
    )
    if card.job:
        # The directory finds people by their job, and no trigger watches this table.
        archive.execute("UPDATE meta SET value = value + 1 WHERE key = 'directory_version'")
