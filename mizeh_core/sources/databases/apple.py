"""ChatStorage.sqlite, of the Mac app and the iPhone, with the names in ContactsV2.sqlite and the ids in LID.sqlite."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from mizeh_core.sources.carried import card_lines, place_lines
from mizeh_core.sources.databases.accounts import Accounts
from mizeh_core.sources.databases.protobuf import bytes_field
from mizeh_core.sources.databases.rows import (
    OWNER,
    UNKNOWN,
    Clock,
    Contents,
    Extras,
    Media,
    Row,
    as_text,
    in_words,
    with_file,
)
from mizeh_core.sources.databases.snapshot import Near
from mizeh_core.sources.databases.tables import ROW, Tables
from mizeh_core.sources.records import MediaKind, is_group_address

_ESSENTIALS = {"ZWAMESSAGE": "ZMESSAGEDATE ZISFROMME ZTEXT"}
_SESSIONS = {"ZWAMESSAGE": "ZCHATSESSION", "ZWACHATSESSION": "Z_PK ZCONTACTJID"}
_SINCE_2001 = Clock(per_second=1, epoch=978_307_200)
_KINDS: dict[object, MediaKind] = {
    1: "photo",
    2: "video",
    3: "voice",
    8: "document",
    11: "video",
    15: "sticker",
    # These can be opened only once.
    38: "photo",
    39: "video",
}
_TEXT, _LINK, _DOCUMENT, _DELETED = 0, 7, 8, 14
_NOTICES = (6, 10)
# Readers disagree on which is which, so the content decides.
_CARD_OR_PLACE = (4, 5)
_STORIES = 3
_STORY_ADDRESS = "status@broadcast"
_QUOTED_ID_FIELD = 5
_MESSAGE_ID = re.compile(r"[\w-]+", re.ASCII)
_FILE_NAME = re.compile(r".+\.[A-Za-z]\w{1,4}")
# New versions keep encoded data in a message's ZPUSHNAME.
_ENCODED = re.compile(r"[A-Za-z0-9+/]+=+|(?=.*[\d+/])[A-Za-z0-9+/]{8,}|[A-Za-z]{16,}")
_ITEM = "ZMEDIALOCALPATH ZVCARDSTRING ZTITLE ZMOVIEDURATION ZMETADATA ZLATITUDE ZLONGITUDE"
_NO_ITEM = (None,) * len(_ITEM.split())


def _accounts(tables: Tables, companions: Sequence[Tables]) -> Accounts:
    accounts = Accounts()
    for source in (*companions, tables):
        for hidden, phone in source.rows("ZWAZACCOUNT", "ZIDENTIFIER ZPHONENUMBER"):
            accounts.pair(phone, hidden)
        for hidden, phone in source.rows("ZWAPHONENUMBERLIDPAIR", "ZLID ZPHONENUMBER"):
            accounts.pair(phone, hidden)
        for name, phone, hidden in source.rows("ZWAADDRESSBOOKCONTACT", "ZFULLNAME ZWHATSAPPID ZLID"):
            accounts.pair(phone, hidden)
            accounts.name(phone or (hidden and f"{as_text(hidden).removesuffix('@lid')}@lid"), saved=name)
    for jid, other, name in tables.rows("ZWACHATSESSION", "ZCONTACTJID ZCONTACTIDENTIFIER ZPARTNERNAME"):
        accounts.name(jid, saved=name)
        if "@" in as_text(other):
            accounts.pair(jid, other)
            accounts.pair(other, jid)
    for jid, name in tables.rows("ZWAPROFILEPUSHNAME", "ZJID ZPUSHNAME"):
        accounts.name(jid, shown=name)
    for jid, name, first_name in tables.rows("ZWAGROUPMEMBER", "ZMEMBERJID ZCONTACTNAME ZFIRSTNAME"):
        accounts.name(jid, saved=name, shown=first_name)
    if "zpushname" in tables.columns("ZWAMESSAGE"):
        _name_by_messages(tables, accounts)
    return accounts


def _name_by_messages(tables: Tables, accounts: Accounts) -> None:
    members = tables.values("ZWAGROUPMEMBER", "Z_PK", "ZMEMBERJID")
    for name, is_mine, member, jid in tables.rows(
        "ZWAMESSAGE", "ZPUSHNAME ZISFROMME ZGROUPMEMBER ZFROMJID", distinct=True
    ):
        if name and not is_mine and not _ENCODED.fullmatch(as_text(name)):
            accounts.name(members.get(member, jid), shown=name)


def _content(kind: object, text: object, item: Sequence[Any], find: Near) -> tuple[object, Extras | None]:
    path, card_or_type, title, seconds, _, latitude, longitude = item
    if "BEGIN:VCARD" in as_text(card_or_type):
        return None, in_words(card_lines([card_or_type]))
    if kind in _CARD_OR_PLACE:
        return text, in_words(place_lines(latitude, longitude, title))
    if kind == _DOCUMENT:
        name = next((given for given in (title, text) if _FILE_NAME.fullmatch(as_text(given))), title)
        return with_file(text, Media(path, card_or_type, name, caption=title), "document", find)
    if kind in _KINDS or (path and kind not in (_TEXT, _LINK)):
        return with_file(text, Media(path, card_or_type, None, seconds, title), _KINDS.get(kind), find)
    return text, UNKNOWN if kind and not text else None


def _described(kind: object, text: object, item: Sequence[Any], find: Near) -> tuple[object, Extras | None]:
    if kind == _DELETED:
        return None, Extras(is_deleted=True)
    text, extras = _content(kind, text, item, find)
    metadata = item[4]
    quoted = as_text(bytes_field(metadata, _QUOTED_ID_FIELD)) if isinstance(metadata, bytes) else ""
    if extras is not UNKNOWN and _MESSAGE_ID.fullmatch(quoted):
        return text, extras._replace(quoted_id=quoted) if extras else Extras(quoted_id=quoted)
    return text, extras


def _rows(tables: Tables, find: Near) -> Iterator[Row]:
    sessions = tables.rows("ZWACHATSESSION", "Z_PK ZCONTACTJID ZSESSIONTYPE")
    chats = {number: _STORY_ADDRESS if kind == _STORIES else jid for number, jid, kind in sessions}
    members = tables.values("ZWAGROUPMEMBER", "Z_PK", "ZMEMBERJID")
    # A message and its item each point at the other, and either pointer can be missing.
    items = [(row[0], row[1], row[2:]) for row in tables.rows("ZWAMEDIAITEM", f"Z_PK ZMESSAGE {_ITEM}")]
    by_number = {number: item for number, _, item in items if number is not None}
    by_message = {message: item for _, message, item in items if message is not None}
    addresses = tables.by_row("ZWAMESSAGE", "ZFROMJID ZTOJID")
    direct = {number for number, jid in chats.items() if jid and not is_group_address(as_text(jid))}
    columns = f"{ROW} Z_PK ZCHATSESSION ZSTANZAID ZMESSAGEDATE ZISFROMME ZGROUPMEMBER ZMESSAGETYPE ZMEDIAITEM ZTEXT"
    for row, number, session, key, time, is_mine, member, kind, item_number, text in tables.rows(
        "ZWAMESSAGE", columns, order="ZCHATSESSION ZMESSAGEDATE Z_PK"
    ):
        item, extras = by_message.get(number) or by_number.get(item_number), None
        if kind in _NOTICES:
            continue
        if kind or item:
            text, extras = _described(kind, text, item or _NO_ITEM, find)
        chat, sender = chats.get(session), OWNER if is_mine else members.get(member)
        is_placed = session in direct or (chat and sender)
        if not is_placed:
            origin, target = addresses(row)
            chat, sender = chat or (target if is_mine else origin), sender or origin
        yield chat, key, time, sender, text, extras


def is_apple(tables: Tables) -> bool:
    return bool(tables.columns("ZWAMESSAGE") or tables.columns("ZWACHATSESSION"))


def read_apple(tables: Tables, companions: Sequence[Tables], find: Near) -> Contents:
    has_own_addresses = bool(tables.columns("ZWAMESSAGE") & {"zfromjid", "ztojid"})
    tables.require(_ESSENTIALS)
    if not has_own_addresses:
        tables.require(_SESSIONS)
    return Contents(_accounts(tables, companions), _SINCE_2001, _rows(tables, find), tables.count("ZWAMESSAGE"))
