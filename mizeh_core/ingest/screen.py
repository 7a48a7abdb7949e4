"""Who is behind a WhatsApp id, and so whether a chat is the bot's own, is archived, or is left out."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import TypeVar

from mizeh_core.errors import MizehError, ServiceError
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.language.regions import looks_like_phone, phone_number
from mizeh_core.people.identity import saved_name
from mizeh_core.services import RefusedError
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Account, LiveMessage, is_group_address
from mizeh_core.sources.waha import address_of

Result = TypeVar("Result")
_REST_SECONDS, _RETRY_SECONDS, _KEEP_SECONDS = 5, 60, 900


class Fate(Enum):
    SELF = auto()
    """The "message yourself" chat."""
    ALLOWED = auto()
    ARCHIVED = auto()
    LEFT_OUT = auto()
    UNKNOWN = auto()
    """It takes a lookup to tell, and WAHA does not answer."""


def _address(entry: str, region: str) -> str | None:
    return address_of(entry) or (phone_number(entry, region) if looks_like_phone(entry) else None)


def _has_number(addresses: Iterable[str]) -> bool:
    return any(address.startswith("+") for address in addresses)


def allowed_addresses(settings: Settings) -> set[str]:
    found = {entry: _address(entry, settings.region) for entry in settings.allowed_numbers}
    for entry, address in found.items():
        if not address or is_group_address(address):
            raise MizehError(
                f"MIZEH_ALLOWED_NUMBERS holds {entry!r}: write each as a full number, as in +972501234567."
            )
    return set(filter(None, found.values()))


def _listed_chats(settings: Settings) -> tuple[set[str], set[str]]:
    include, exclude = (
        {_address(entry, settings.region) or saved_name(entry) for entry in entries}
        for entries in (settings.include_chats, settings.exclude_chats)
    )
    return include, exclude


def is_chosen(settings: Settings, chat: Account) -> bool:
    """Whether the settings let in a chat whose ids and name are all known."""
    (include, exclude), labels = _listed_chats(settings), {*chat.addresses, saved_name(chat.saved_name)}
    return not labels & exclude and (not include or bool(labels & include))


class Screen:
    """Remembers WAHA's answers for a while. It is for one thread."""

    def __init__(self, settings: Settings, waha: Waha) -> None:
        self._waha, self._allowed = waha, allowed_addresses(settings)
        self._include, self._exclude = _listed_chats(settings)
        self.me: Account | None = None
        self._known: dict[str, tuple[float, Account]] = {}
        self._resting_until = 0.0

    def _ask(self, call: Callable[[], Result]) -> Result | None:
        """After a failure WAHA is left alone for a moment, so that its being down does not slow every message."""
        if time.monotonic() >= self._resting_until:
            try:
                return call()
            except ServiceError:
                self._resting_until = time.monotonic() + _REST_SECONDS
        return None

    def remember(self, accounts: Iterable[Account]) -> None:
        for account in accounts:
            is_whole = account.saved_name if account.is_group else _has_number(account.addresses)
            expiry = time.monotonic() + (_KEEP_SECONDS if is_whole else _RETRY_SECONDS)
            self._known.update(dict.fromkeys(account.addresses, (expiry, account)))

    def _look_up(self, account: Account) -> Account:
        if not account.is_group:
            # What is remembered is WAHA's word alone, never a payload's.
            found = self._waha.contact(self._waha.both_ids(account.addresses[0]))
            is_unnamed = not found.saved_name and not set(account.addresses) <= set(found.addresses)
            return replace(self._waha.contact(account.addresses), addresses=found.addresses) if is_unnamed else found
        try:
            for chat, _ in self._waha.chats():
                self.remember([chat] if chat.is_group else [])
                if chat.addresses == account.addresses:
                    return chat
        except RefusedError as error:
            if error.is_waiting or error.status >= 500:
                raise
        return account

    def _found(self, account: Account) -> Account | None:
        expiry, known = self._known.get(account.addresses[0], (0.0, None))
        if time.monotonic() >= expiry and (fresh := self._ask(lambda: self._look_up(account))):
            self.remember([known := fresh])
        return known and replace(known, addresses=tuple(dict.fromkeys([*account.addresses, *known.addresses])))

    def describe(self, account: Account) -> Account:
        """With whatever else WAHA knows of it."""
        found = self._found(account) or account
        return replace(found, shown_name=account.shown_name or found.shown_name)

    def describe_people(self, message: LiveMessage) -> LiveMessage:
        """With what WAHA knows of its chat, its sender and those whom it mentions."""
        sender, mentioned = message.sender and self.describe(message.sender), map(self.describe, message.mentioned)
        return replace(message, chat=self.describe(message.chat), sender=sender, mentioned=tuple(mentioned))

    def may_be_bots(self, chat: Account, *, is_incoming: bool) -> bool:
        """Whether it looks like a chat that is answered. Nobody is looked up but the owner and the allowed numbers."""
        if chat.is_group:
            return False
        me = self._whole_me()
        askers = [*filter(None, [me]), *(self.describe(Account((address,))) for address in self._allowed)]
        is_known = any(address in asker.addresses for asker in askers for address in chat.addresses)
        may_be_hidden_me = me is None or not (me.addresses[1:] or _has_number(chat.addresses))
        return is_known or (may_be_hidden_me and not is_incoming)

    def _whole_me(self) -> Account | None:
        self.me = self.me or self._ask(self._waha.me)
        return self.me and (self.me if self.me.addresses[1:] else self.describe(self.me))

    def fate(self, chat: Account, *, is_incoming: bool) -> Fate:
        """Ids alone decide who is answered. A name, which its bearer may have chosen, never does."""
        found = self._found(chat)
        addresses = set((found or chat).addresses)
        if not chat.is_group:
            me = self._whole_me()
            # The chat's own id must be the owner's: a second id in the payload is not enough.
            if me and chat.addresses[0] in me.addresses:
                return Fate.SELF
            if me and addresses & set(me.addresses):
                ids = self._ask(lambda: self._waha.both_ids(chat.addresses[0]))
                return Fate.UNKNOWN if ids is None else Fate.SELF if set(ids) & set(me.addresses) else Fate.LEFT_OUT
            if addresses & self._allowed:
                return Fate.ALLOWED
            is_hidden = found is None and not _has_number(addresses)
            may_be_self = not is_incoming and (me is None or (is_hidden and not me.addresses[1:]))
            if may_be_self or (is_hidden and self._allowed):
                return Fate.UNKNOWN
        labels = addresses | {saved_name((found or chat).saved_name)}
        if labels & self._exclude:
            return Fate.LEFT_OUT
        if found is None and (self._exclude or (self._include and not labels & self._include)):
            return Fate.UNKNOWN
        return Fate.ARCHIVED if not self._include or labels & self._include else Fate.LEFT_OUT
