"""Reading WhatsApp's contacts and history through WAHA. It can stop after any page, and nothing in it is answered."""

import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from typing import TypeVar

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import digest_of
from mizeh_core.errors import ServiceError
from mizeh_core.ingest.files import Summary
from mizeh_core.ingest.live import live_record
from mizeh_core.ingest.live_twins import join_live_chats
from mizeh_core.ingest.screen import Fate, Screen
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.language.clock import DAY
from mizeh_core.progress import Progress, quietly
from mizeh_core.services import RefusedError
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Account
from mizeh_core.sources.waha import read_message

Row = TypeVar("Row")
# A phone that was offline delivers late, under the time at which the message was written.
_OVERLAP_SECONDS = 2 * DAY


def _all_if_offered(rows: Iterable[Row], what: str, summary: Summary) -> list[Row]:
    try:
        return list(rows)
    except RefusedError as error:
        if error.is_waiting or error.status == 401:
            raise
        summary.notes.append(f"WAHA gave no {what} (HTTP {error.status}). On NOWEB, its store must be enabled.")
        return []


def _read_contacts(archive: Archive, settings: Settings, waha: Waha, screen: Screen, summary: Summary) -> None:
    pairs = _all_if_offered(waha.all_ids(), "hidden ids", summary)
    both = {address: pair for pair in pairs for address in pair}
    contacts = [
        replace(contact, addresses=both.get(contact.addresses[0], contact.addresses))
        for contact in _all_if_offered(waha.contacts(), "contacts", summary)
    ]
    screen.remember(sorted((c for c in contacts if c.addresses[1:]), key=lambda contact: bool(contact.saved_name)))
    with live_record(archive, settings) as record:
        summary.counts["contacts"] += sum(map(record.add_contact, contacts))
        for pair in pairs:
            record.link_ids(Account(pair))


def _read_chat(
    archive: Archive, settings: Settings, waha: Waha, screen: Screen, chat: Account, since: int, summary: Summary
) -> int:
    """Returns the time of its newest message."""
    newest = since
    for page in waha.history(chat.addresses[0], max(since - _OVERLAP_SECONDS, 0), int(time.time()) + 60):
        messages = [
            replace(message, chat=chat, sender=message.sender and screen.describe(message.sender))
            for message in filter(None, map(read_message, page))
        ]
        with live_record(archive, settings) as record:
            # A page comes newest first, and messages of one second keep the order in which they are stored.
            for message in reversed(messages):
                summary.counts["messages" if record.add_message(message, screen.me) else "repeated"] += 1
        newest = max([newest, *(message.timestamp for message in messages)])
    return newest


def sync_waha(archive: Archive, settings: Settings, *, force: bool = False, progress: Progress = quietly) -> Summary:
    """Each chat is read from where its last complete reading ended; with `force`, from its start."""
    summary = Summary()
    with closing(Waha(settings)) as waha:
        screen = Screen(settings, waha)
        screen.me = waha.linked_account()
        _read_contacts(archive, settings, waha, screen, summary)
        chats = list(waha.chats())
        screen.remember(chat for chat, _ in chats if chat.is_group)
        for done, (listed, last) in enumerate(chats):
            progress("Reading chats", done, len(chats))
            fate = screen.fate(listed, is_incoming=False)
            if fate is Fate.UNKNOWN:
                raise ServiceError("WAHA stopped answering: run `mizeh sync waha` again to carry on.")
            if fate is not Fate.ARCHIVED:
                continue
            chat, key = screen.describe(listed), f"waha:{digest_of(listed.addresses[0])}"
            with live_record(archive, settings) as record:
                record.update_chat(chat)
            since, _, seen = ("" if force else archive.meta(key) or "").partition(" ")
            try:
                if not last or last != seen:
                    newest = _read_chat(archive, settings, waha, screen, chat, int(since or 0), summary)
                    archive.set_meta(key, f"{newest} {last}")
            except RefusedError as error:
                if error.is_waiting or error.status == 401:
                    raise
                summary.problems.append(f"The chat {listed.addresses[0]} was not read (HTTP {error.status}).")
    with live_record(archive, settings) as record:
        join_live_chats(archive, record.directory)
        archive.set_meta("waha_synced", int(time.time()))
    return summary
