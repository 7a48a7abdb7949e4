"""Live WhatsApp messages in the record. Storing anything twice, or in any order, gives the same result."""

from collections.abc import Iterator
from contextlib import contextmanager

from mizeh_core.archive.chats import add_messages, create_chat, rename_chat, set_peer
from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.handles import (
    LIVE,
    NUMBER,
    PROFILE,
    add_contact,
    ensure_handle,
    extend_list,
    handle_id,
    mark_owner,
)
from mizeh_core.archive.tombstones import forgotten_at
from mizeh_core.ingest.live_twins import claim_twin, join_live_chats, merge_chats
from mizeh_core.language.clock import to_seconds
from mizeh_core.people.directory import LiveDirectory
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Account, Amendment, ContactRecord, LiveMessage


def _placeholder(account: Account) -> str:
    phone = next((address for address in account.addresses if address.startswith("+")), None)
    return phone or f"WhatsApp {account.addresses[0].partition('@')[0][-6:]}"


def _keys(account: Account | None) -> tuple[str, ...]:
    return (*account.addresses, account.saved_name) if account else ()


class LiveRecord:
    """The work of one transaction: see `live_record`."""

    def __init__(self, archive: Archive, settings: Settings) -> None:
        self._archive, self._settings = archive, settings
        # Its own, because it is read inside transactions that may never be committed.
        self.directory = LiveDirectory(archive, settings.region)
        self.chats: set[int] = set()

    def add_contact(self, account: Account) -> bool:
        """Whether it is new."""
        if not account.saved_name or account.is_group or forgotten_at(self._archive, _keys(account)):
            return False
        phones = [address for address in account.addresses if address.startswith("+")]
        contact = ContactRecord(account.saved_name, [], phones or list(account.addresses))
        is_new = add_contact(self._archive, contact)
        number = handle_id(self._archive, contact.key)
        assert number is not None
        extend_list(self._archive, number, "identifiers", account.addresses)
        return is_new

    def _handles(self, account: Account) -> list[int]:
        keys = as_list(LIVE + address for address in account.addresses)
        return self._archive.column(f"SELECT id FROM handles WHERE key {IN_LIST} ORDER BY id", keys)

    def _handle(self, account: Account) -> int:
        archive, name = self._archive, account.shown_name or _placeholder(account)
        kind = PROFILE if account.shown_name else NUMBER
        numbers = self._handles(account) or [ensure_handle(archive, LIVE + min(account.addresses), name, kind)]
        for number in numbers:
            extend_list(archive, number, "identifiers", account.addresses)
            sql = "UPDATE handles SET name = ?1, kind = ?2 WHERE id = ?3 AND kind = ?4 AND name != ?1"
            if account.shown_name or name.startswith("+"):
                archive.execute(sql, name, kind, number, NUMBER)
        self.add_contact(account)
        return numbers[0]

    def _chats(self, account: Account) -> list[int]:
        sql = f"SELECT DISTINCT chat_id FROM chat_addresses WHERE address {IN_LIST} ORDER BY 1"
        return self._archive.column(sql, as_list(account.addresses))

    def _chat(self, account: Account) -> int:
        archive, found = self._archive, self._chats(account)
        title = account.saved_name or account.shown_name or _placeholder(account)
        chat_id = found[0] if found else create_chat(archive, title)
        peer = None if account.is_group else self._handle(account)
        if not found:
            set_peer(archive, chat_id, peer)
        for other in found[1:]:
            merge_chats(archive, self.directory, other, chat_id)
        archive.execute_many(
            "INSERT OR IGNORE INTO chat_addresses VALUES (?, ?)", ((a, chat_id) for a in account.addresses)
        )
        if account.saved_name:
            rename_chat(archive, chat_id, title)
        self.chats.add(chat_id)
        return chat_id

    def update_chat(self, account: Account) -> None:
        """Take in a new title or address, if the record holds this chat."""
        if self._chats(account):
            self._chat(account)

    def link_ids(self, account: Account) -> None:
        """Take in that a number and a hidden id are one account, if the record knows either."""
        if self._handles(account):
            self._handle(account)

    def add_message(self, message: LiveMessage, me: Account | None) -> bool:
        """Whether it is new."""
        archive = self._archive
        if message.timestamp <= forgotten_at(archive, (*_keys(message.chat), *_keys(message.sender))):
            return False
        if archive.value("SELECT 1 FROM messages WHERE whatsapp_id = ?", message.id):
            return False
        chat_id = self._chat(message.chat)
        handle = self._handle(message.sender or me or Account(("me",), shown_name="Me"))
        if message.sender is None:
            mark_owner(archive, [handle])
        time = to_seconds(self._settings.at(message.timestamp))
        row = (handle, time, message.text, message.id)
        is_new = not claim_twin(archive, self.directory, chat_id, row)
        if is_new:
            add_messages(archive, chat_id, [row])
        self._apply_amendment(message.id)
        return is_new

    def amend(self, amendment: Amendment) -> None:
        """A deletion is final. Of two edits, the later holds."""
        self._archive.execute(
            "INSERT INTO amendments VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET time = excluded.time, "
            "text = excluded.text WHERE text IS NOT NULL AND (excluded.text IS NULL OR excluded.time >= time)",
            *(amendment.id, amendment.milliseconds, amendment.text),
        )
        self._apply_amendment(amendment.id)

    def _apply_amendment(self, whatsapp_id: str) -> None:
        sql = (
            "UPDATE messages SET text = a.text FROM amendments a WHERE a.whatsapp_id = ?1 "
            "AND messages.whatsapp_id = ?1 AND messages.text IS NOT a.text RETURNING chat_id, time"
        )
        for chat_id, time in self._archive.execute(sql, whatsapp_id).fetchall():
            self._archive.mark_stale(chat_id, time, time)


@contextmanager
def live_record(archive: Archive, settings: Settings) -> Iterator[LiveRecord]:
    with archive.transaction():
        record = LiveRecord(archive, settings)
        yield record
        join_live_chats(archive, record.directory, record.chats)
