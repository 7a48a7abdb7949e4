"""Reading WhatsApp's contacts and history through WAHA. It can stop after any page, and nothing in it is answered.

The phone hands WAHA its history in batches, long after the session is ready, and nothing announces them. So chats are
read again from their start: at every sync while old messages keep turning up, and then ever more rarely.
"""

import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple, TypeVar

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import digest_of
from mizeh_core.archive.live import holds_message
from mizeh_core.errors import ServiceError
from mizeh_core.ingest.files import Summary
from mizeh_core.ingest.joining import join_live_chats
from mizeh_core.ingest.live import live_record
from mizeh_core.ingest.screen import Fate, Screen
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.language.clock import DAY, MINUTE
from mizeh_core.progress import Progress, quietly
from mizeh_core.services import RefusedError
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Account, LiveMessage
from mizeh_core.sources.waha import broadcast_list, read_message

Row = TypeVar("Row")
# A phone that was offline delivers late, under the time at which the message was written.
_OVERLAP_SECONDS = 2 * DAY
_ARRIVING_SECONDS, _LONGEST_REST_SECONDS = 60 * MINUTE, DAY
_HISTORY_CAME = "waha_history_came"


class _Cursor(NamedTuple):
    """Unix times: of a chat's newest message, of its last reading, and of its last reading from the start."""

    newest: int = 0
    read: int = 0
    read_whole: int = 0


def _cursor(archive: Archive, key: str) -> _Cursor:
    """One that an earlier release left has two fields, and may have passed over history."""
    fields = (archive.meta(key) or "").split()
    return _Cursor(*map(int, fields)) if len(fields) == len(_Cursor._fields) else _Cursor()


def expect_history(archive: Archive) -> None:
    archive.set_meta(_HISTORY_CAME, int(time.time()))


def _is_due_whole(archive: Archive, cursor: _Cursor, now: int) -> bool:
    """Each rest is as long as the quiet before it."""
    came = int(archive.meta(_HISTORY_CAME) or now)
    rest = min(cursor.read_whole - came, _LONGEST_REST_SECONDS)
    return now - came < _ARRIVING_SECONDS or now - cursor.read_whole >= rest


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


def _is_archived(screen: Screen, chat: Account, *, is_incoming: bool) -> bool:
    fate = screen.fate(chat, is_incoming=is_incoming)
    if fate is Fate.UNKNOWN:
        raise ServiceError("WAHA stopped answering: run `mizeh sync waha` again to carry on.")
    return fate is Fate.ARCHIVED


def _to_store(archive: Archive, screen: Screen, listed: Account, page: Iterable[object]) -> list[LiveMessage]:
    messages = list(filter(None, map(read_message, page)))
    if broadcast_list(listed.addresses[0]):
        messages = [message for message in messages if _is_archived(screen, message.chat, is_incoming=True)]
    else:
        messages = [replace(message, chat=listed) for message in messages]
    return [message if holds_message(archive, message.id) else screen.describe_people(message) for message in messages]


def _read_chat(
    archive: Archive, settings: Settings, waha: Waha, screen: Screen, chat: Account, since: int, summary: Summary
) -> int:
    """Returns the time of its newest message."""
    newest, long_ago = since, int(archive.meta("waha_synced") or time.time()) - _OVERLAP_SECONDS
    now = int(time.time())
    for page in waha.history(chat.addresses[0], max(since - _OVERLAP_SECONDS, 0), now + MINUTE):
        messages = _to_store(archive, screen, chat, page)
        with live_record(archive, settings) as record:
            # A page comes newest first, and messages of one second keep the order in which they are stored.
            new = [message for message in reversed(messages) if record.add_message(message, screen.me, read_at=now)]
            if any(message.timestamp < long_ago for message in new):
                expect_history(archive)
        summary.counts["messages"] += len(new)
        summary.counts["repeated"] += len(messages) - len(new)
        newest = max([newest, *(message.timestamp for message in messages)])
    return newest


def sync_waha(archive: Archive, settings: Settings, *, force: bool = False, progress: Progress = quietly) -> Summary:
    """Each chat is read from where its last complete reading ended; when due or with `force`, from its start."""
    summary = Summary()
    with closing(Waha(settings)) as waha:
        screen = Screen(settings, waha)
        screen.me = screen.describe(waha.linked_account())
        if not archive.meta(_HISTORY_CAME):
            expect_history(archive)
        _read_contacts(archive, settings, waha, screen, summary)
        chats = list(waha.chats())
        screen.remember(chat for chat, _ in chats if chat.is_group)
        for done, (listed, last) in enumerate(chats):
            progress("Reading chats", done, len(chats))
            if not broadcast_list(listed.addresses[0]):
                if not _is_archived(screen, listed, is_incoming=False):
                    continue
                chat = screen.describe(listed)
                with live_record(archive, settings) as record:
                    record.update_chat(chat)
            key, now = f"waha:{digest_of(listed.addresses[0])}", int(time.time())
            cursor = _cursor(archive, key)
            if force or _is_due_whole(archive, cursor, now):
                cursor = _Cursor(read_whole=now)
            elif 0 < last <= cursor.newest < cursor.read:
                continue
            try:
                newest = _read_chat(archive, settings, waha, screen, listed, cursor.newest, summary)
                archive.set_meta(key, f"{max(newest, min(last, now))} {now} {cursor.read_whole}")
            except RefusedError as error:
                if error.is_waiting or error.status == 401:
                    raise
                summary.problems.append(f"The chat {listed.addresses[0]} was not read (HTTP {error.status}).")
    with live_record(archive, settings) as record:
        join_live_chats(archive, record.known)
        archive.set_meta("waha_synced", int(time.time()))
    return summary
