"""Live WhatsApp messages in the record. Storing anything twice, or in any order, gives the same result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from mizeh_core.archive.adding import add_records
from mizeh_core.archive.attachments import store_attachments
from mizeh_core.archive.chats import create_chat, rename_chat, set_peer
from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import (
    LIVE,
    NUMBER,
    PROFILE,
    UNKNOWN_OWNER,
    add_contact,
    ensure_handle,
    extend_list,
    handle_id,
    link_unless_split,
    live_handles,
    mark_owner,
    owner_accounts,
    rename_if_nameless,
)
from mizeh_core.archive.live import add_addresses, add_amendment, apply_amendment, chats_at, message_with_id, reword
from mizeh_core.archive.replies import add_replies
from mizeh_core.archive.tombstones import forgotten_at
from mizeh_core.ingest.live_twins import claim_twin, join_live_chats, merge_chats
from mizeh_core.language.clock import to_seconds
from mizeh_core.people.directory import LiveDirectory
from mizeh_core.settings import Settings
from mizeh_core.sources.live_text import MENTION
from mizeh_core.sources.records import Account, Amendment, ContactRecord, LiveMessage, MessageRecord
from mizeh_core.sources.waha import digits_of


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
        self.repeated = 0
        """How many messages were in both of two chats that became one."""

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

    def handle(self, account: Account) -> int:
        archive, name = self._archive, account.shown_name or _placeholder(account)
        kind = PROFILE if account.shown_name else NUMBER
        numbers = live_handles(archive, account.addresses) or [
            ensure_handle(archive, LIVE + min(account.addresses), name, kind)
        ]
        for number in numbers:
            extend_list(archive, number, "identifiers", account.addresses)
            if account.shown_name or name.startswith("+"):
                rename_if_nameless(archive, number, name, kind)
        self.add_contact(account)
        return numbers[0]

    def owner(self, me: Account | None = None, name: str = "") -> int:
        """A database does not give the owner's number, and a linked account that does is the same person."""
        archive, nameless = self._archive, LIVE + UNKNOWN_OWNER
        if me:
            number = self.handle(me)
            if earlier := handle_id(archive, nameless):
                link_unless_split(archive, number, earlier)
        else:
            number = next(iter(owner_accounts(archive)), None) or ensure_handle(archive, nameless, "Me", NUMBER)
            if name:
                rename_if_nameless(archive, number, name, PROFILE)
        mark_owner(archive, [number])
        return number

    def forgotten_at(self, chat: Account, sender: Account | None) -> int:
        return forgotten_at(self._archive, (*_keys(chat), *_keys(sender)))

    def chat(self, account: Account) -> int:
        archive, found = self._archive, chats_at(self._archive, account.addresses)
        title = account.saved_name or account.shown_name or _placeholder(account)
        chat_id = found[0] if found else create_chat(archive, title)
        peer = None if account.is_group else self.handle(account)
        if not found:
            set_peer(archive, chat_id, peer)
        for other in found[1:]:
            self.repeated += merge_chats(archive, self.directory, other, chat_id)
        add_addresses(archive, chat_id, account.addresses)
        if account.saved_name:
            rename_chat(archive, chat_id, title)
        self.chats.add(chat_id)
        return chat_id

    def update_chat(self, account: Account) -> None:
        """Take in a new title or address, if the record holds this chat."""
        if chats_at(self._archive, account.addresses):
            self.chat(account)

    def link_ids(self, account: Account) -> None:
        """Take in that a number and a hidden id are one account, if the record knows either."""
        if live_handles(self._archive, account.addresses):
            self.handle(account)

    def name_of(self, digits: str, described: Sequence[Account]) -> str:
        """As the owner knows them, else as they call themselves, else by their number."""
        fitting = [account for account in described if digits in map(digits_of, account.addresses)]
        account = fitting[0] if fitting else Account((f"+{digits}", f"{digits}@lid"))
        if forgotten_at(self._archive, _keys(account)):
            return digits
        directory, addresses = self.directory(), set(account.addresses)
        named = (h.id for h in directory.handles.values() if h.kind != NUMBER and addresses.intersection(h.identifiers))
        known = (person.name for person in directory.persons(named))
        phone = next((address[1:] for address in account.addresses if address.startswith("+")), digits)
        return account.saved_name or next(known, account.shown_name or phone)

    def _with_names(self, text: str | None, described: Sequence[Account] = ()) -> str | None:
        return text and MENTION.sub(lambda mention: f"@{self.name_of(mention[1], described)}", text)

    def add_message(self, message: LiveMessage, me: Account | None) -> bool:
        """Whether it is new."""
        archive = self._archive
        if message.timestamp <= self.forgotten_at(message.chat, message.sender):
            return False
        # Even for a message that is held: it may have been stored without its link.
        if message.quoted_id:
            add_replies(archive, [(message.id, message.quoted_id)])
        named = self._with_names(message.text, [*filter(None, [me]), *message.mentioned])
        text = "\n".join(filter(None, [named, message.attached])) or None
        if held := message_with_id(archive, message.id):
            # A name can become known later, and an earlier release kept no attachment.
            if text and text != message.text:
                reword(archive, message.id, text, in_place_of=message.text)
            if message.attachment:
                store_attachments(archive, [(held, message.attachment)])
            return False
        chat_id = self.chat(message.chat)
        handle = self.handle(message.sender) if message.sender else self.owner(me)
        time = to_seconds(self._settings.at(message.timestamp))
        row = (handle, MessageRecord(time, "", text, message.attachment, "live", message.id))
        is_new = not claim_twin(archive, self.directory, chat_id, row)
        if is_new:
            add_records(archive, chat_id, [row])
        apply_amendment(archive, message.id)
        return is_new

    def amend(self, amendment: Amendment) -> None:
        add_amendment(self._archive, replace(amendment, text=self._with_names(amendment.text)))
        apply_amendment(self._archive, amendment.id)


@contextmanager
def live_record(archive: Archive, settings: Settings) -> Iterator[LiveRecord]:
    with archive.transaction():
        record = LiveRecord(archive, settings)
        yield record
        join_live_chats(archive, record.directory, record.chats)
