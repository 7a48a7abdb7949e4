"""Live WhatsApp messages in the record. Storing anything twice, or in any order, gives the same result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from mizeh_core.archive.adding import add_records
from mizeh_core.archive.amendments import amend, apply_amendment, drop_waiting_edits, take_as_edit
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
from mizeh_core.archive.kept_media import sweep_media
from mizeh_core.archive.live import add_addresses, chats_at, held_messages, holds_message, reword
from mizeh_core.archive.replies import add_replies
from mizeh_core.archive.tombstones import clear_forgotten_files, key_digests
from mizeh_core.ingest.joining import join_live_chats
from mizeh_core.ingest.kept_out import KeptOut
from mizeh_core.ingest.live_twins import claim_changed_twin, claim_twin, merge_chats
from mizeh_core.language.clock import to_seconds
from mizeh_core.people.identities import Identities
from mizeh_core.settings import Settings
from mizeh_core.sources.events import on_wall_clock
from mizeh_core.sources.live_text import MENTION, is_reworded
from mizeh_core.sources.records import Account, Amendment, ContactRecord, LiveMessage, MessageRecord
from mizeh_core.sources.waha import digits_of


def _placeholder(account: Account) -> str:
    phone = next((address for address in account.addresses if address.startswith("+")), None)
    return phone or f"WhatsApp {account.addresses[0].partition('@')[0][-6:]}"


def _says_the_same(live: str, stored: str) -> bool:
    return live.split() == stored.split() or is_reworded(live, stored) or is_reworded(stored, live)


class LiveRecord:
    """The work of one transaction: see `live_record`."""

    def __init__(self, archive: Archive, settings: Settings, kept_out: KeptOut | None = None) -> None:
        self._archive, self._settings = archive, settings
        self.known = Identities(archive, settings.region)
        self.kept_out = KeptOut(archive, settings) if kept_out is None else kept_out
        self.chats: set[int] = set()
        self.repeated = 0
        """How many messages were in both of two chats that became one."""

    def add_contact(self, account: Account) -> bool:
        """Whether it is new."""
        if not account.saved_name or account.is_group or self.kept_out.until_by_account(account, "person"):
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

    @cached_property
    def _owners_account(self) -> int:
        held = next(iter(owner_accounts(self._archive)), None)
        return held or ensure_handle(self._archive, LIVE + UNKNOWN_OWNER, "Me", NUMBER)

    def owner(self, me: Account | None = None, name: str = "") -> int:
        """A database does not give the owner's number, and a linked account that does is the same person."""
        archive, nameless = self._archive, LIVE + UNKNOWN_OWNER
        if me:
            number = self.handle(me)
            if earlier := handle_id(archive, nameless):
                link_unless_split(archive, number, earlier)
        else:
            number = self._owners_account
            if name:
                rename_if_nameless(archive, number, name, PROFILE)
        mark_owner(archive, [number])
        return number

    def chat(self, account: Account) -> int:
        archive, found = self._archive, chats_at(self._archive, account.addresses)
        title = account.saved_name or account.shown_name or _placeholder(account)
        chat_id = found[0] if found else create_chat(archive, title)
        peer = None if account.is_group else self.handle(account)
        if not found:
            set_peer(archive, chat_id, peer)
        for other in found[1:]:
            self.repeated += merge_chats(archive, self.known, other, chat_id)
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

    def name_of(self, digits: str, described: Sequence[Account], *, is_live: bool = True) -> str:
        """As the owner knows them, else as they call themselves, else by their number.

        A database gives its contacts first, so there the directory is not read again for each name.
        """
        fitting = [account for account in described if digits in map(digits_of, account.addresses)]
        account = fitting[0] if fitting else Account((f"+{digits}", f"{digits}@lid"))
        if self.kept_out.until_by_account(account, "person"):
            return digits
        if account.saved_name:
            return account.saved_name
        known = filter(None, map(self.known.directory(anew=is_live).by_address.get, account.addresses))
        phone = next((address[1:] for address in account.addresses if address.startswith("+")), digits)
        return next((person.name for person in known), account.shown_name or phone)

    def _with_names(self, text: str | None, described: Sequence[Account] = ()) -> str | None:
        return text and MENTION.sub(lambda mention: f"@{self.name_of(mention[1], described)}", text)

    def _is_forgotten(self, message: LiveMessage, time: int) -> bool:
        limits = [self.kept_out.until_by_account(message.chat)]
        limits += (
            [self.kept_out.until_by_account(message.sender, "person")]
            if message.chat.is_group and message.sender
            else []
        )
        return time <= max(limits)

    def add_message(self, message: LiveMessage, me: Account | None, *, read_at: int = 0) -> bool:
        """Whether it is new. `read_at` is the Unix time at which a sync found it so, and says that it may be edited."""
        archive, time = self._archive, to_seconds(self._settings.at(message.timestamp))
        if self._is_forgotten(message, time):
            drop_waiting_edits(archive, [message.id])
            return False
        # Even for a message that is held: it may have been stored without its link.
        if message.quoted_id:
            add_replies(archive, [(message.id, message.quoted_id)])
        named = self._with_names(message.text, [*filter(None, [me]), *message.mentioned])
        text = "\n".join(filter(None, [named, on_wall_clock(message.attached, self._settings.local)])) or None
        if held := held_messages(archive, [message.id]).get(message.id):
            # A name can become known later, and an earlier release kept no attachment.
            if text and text != message.text:
                reword(archive, message.id, text, in_place_of=message.text)
            if read_at and text and named and held.text and not _says_the_same(text, held.text):
                take_as_edit(archive, message.id, text, is_marked=False, lead=1, milliseconds=read_at * 1000)
            if message.attachment:
                store_attachments(archive, [(held.id, message.attachment)])
            return False
        chat_id = self.chat(message.chat)
        handle = self.handle(message.sender) if message.sender else self.owner(me)
        row = (handle, MessageRecord(time, "", text, message.attachment, "live", message.id))
        is_new = not any(claim(archive, self.known, chat_id, row) for claim in (claim_twin, claim_changed_twin))
        if is_new:
            add_records(archive, chat_id, [row])
        apply_amendment(archive, message.id)
        return is_new

    def amend(self, amendment: Amendment) -> None:
        """An edit of a forgotten message would bring its words back."""
        is_waiting = amendment.text is not None and not holds_message(self._archive, amendment.id)
        # If it is of a new message that has yet to come, the next sync takes it in.
        is_of_forgotten_chat = is_waiting and amendment.chat and self.kept_out.until_by_account(amendment.chat)
        if is_of_forgotten_chat or (is_waiting and self.kept_out.tombstone(key_digests([amendment.id]))):
            return
        amend(self._archive, replace(amendment, text=self._with_names(amendment.text)))


@contextmanager
def live_record(archive: Archive, settings: Settings) -> Iterator[LiveRecord]:
    with archive.transaction():
        record = LiveRecord(archive, settings)
        yield record
        join_live_chats(archive, record.known, record.chats)
        clear_forgotten_files(archive)
    sweep_media(archive, waits=False)
