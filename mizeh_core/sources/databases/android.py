"""Android's msgstore.db, in its layout since 2021 and in the one before, with the names in wa.db."""

from collections.abc import Iterator

from mizeh_core.settings import Settings
from mizeh_core.sources.carried import card_lines, place_lines, poll_lines
from mizeh_core.sources.databases.accounts import Accounts
from mizeh_core.sources.databases.business import business_texts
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
from mizeh_core.sources.databases.tables import Tables
from mizeh_core.sources.events import event_lines, event_time
from mizeh_core.sources.records import MediaKind

_ESSENTIALS = {"message": "_id chat_row_id from_me timestamp text_data", "chat": "_id jid_row_id", "jid": "_id"}
_OLD_ESSENTIALS = {"messages": "key_remote_jid key_from_me timestamp data"}
_KINDS: dict[object, MediaKind] = {
    1: "photo",
    2: "voice",
    3: "video",
    9: "document",
    13: "video",
    20: "sticker",
    # These can be opened only once.
    42: "photo",
    43: "video",
    82: "voice",
}
_TEXT, _CARD, _NOTICE, _DELETED = 0, 4, 7, 15
_OLD_PLACES, _OLD_CALLS, _OLD_NOTICE_STATUS = (5, 16), (8, 10), 6
# Calls, and the head of an album.
_WORDLESS = (8, 10, 90, 99)
# How a second row is tied to its message: as the sharper file of a video or a photo, or as a motion photo's clip.
_SHARPER, _CLIP = (7, 12), 11
_FILE_COLUMNS = "file_path mime_type media_name media_duration media_caption raw_transcription_text"
_EVENT_COLUMNS = "name description location_name location_address start_time end_time is_canceled"
_CLOCK = Clock(per_second=1000, epoch=0)


def _jids(tables: Tables) -> dict[int, str]:
    if "raw_string" not in tables.columns("jid"):
        tables.require({"jid": "user server"})
    rows = tables.rows("jid", "_id user server raw_string")
    return {number: f"{user}@{server}" if user and server else as_text(raw) for number, user, server, raw in rows}


def _accounts(tables: Tables, contacts: Tables | None, jids: dict[int, str]) -> Accounts:
    accounts = Accounts()
    for hidden, phone in tables.rows("jid_map", "lid_row_id jid_row_id"):
        accounts.pair(jids.get(phone), jids.get(hidden))
    for number, subject in tables.rows("chat", "jid_row_id subject"):
        accounts.name(jids.get(number), saved=subject)
    for jid, subject in tables.rows("chat_list", "key_remote_jid subject"):
        accounts.name(jid, saved=subject)
    for source in filter(None, (contacts, tables)):
        for jid, saved, shown in source.rows("wa_contacts", "jid display_name wa_name"):
            accounts.name(jid, saved=saved, shown=shown)
        for jid, business in source.rows("wa_vnames", "jid verified_name"):
            accounts.name(jid, shown=business)
    for number, shown in tables.rows("lid_display_name", "lid_row_id display_name"):
        # A hidden number is shown there with most of its digits masked.
        accounts.name(jids.get(number), shown=None if as_text(shown).startswith("+") else shown)
    return accounts


def _second_rows(tables: Tables) -> dict[int, tuple[int, object]]:
    """From each row that only adds a file to another message, to that message's row and how the two are tied."""
    ties = tables.rows("message_association", "child_message_row_id parent_message_row_id association_type")
    seconds = {child: (parent, tie) for child, parent, tie in ties if tie in (*_SHARPER, _CLIP) and child != parent}
    held = {number for (number,) in tables.rows("message", "_id")} if seconds else set()
    return {child: (parent, tie) for child, (parent, tie) in seconds.items() if parent in held}


def _events(tables: Tables, settings: Settings) -> dict[int, list[str]]:
    def when(time: object) -> str:
        return event_time(time // _CLOCK.per_second if isinstance(time, int) else None, settings.at)

    rows = tables.rows("message_event", f"message_row_id {_EVENT_COLUMNS}")
    return {
        number: list(event_lines(name, about, (place, address), map(when, (start, end)), is_cancelled=bool(is_off)))
        for number, name, about, place, address, start, end, is_off in rows
    }


class _Details:
    """The tables that add to a message, each by the message's row."""

    def __init__(self, tables: Tables, find: Near, settings: Settings) -> None:
        key, self._find = "message_row_id", find
        self._media = tables.keyed("message_media", key, _FILE_COLUMNS)
        self.second_rows = _second_rows(tables)
        self._sharper = {parent: child for child, (parent, tie) in self.second_rows.items() if tie in _SHARPER}
        self._events = _events(tables, settings)
        self._places = tables.keyed("message_location", key, "latitude longitude place_name place_address")
        self._cards = tables.grouped("message_vcard", key, "vcard")
        self._polls = tables.grouped("message_poll_option", key, "option_name")
        self._quoted = tables.values("message_quoted", key, "key_id")
        self._edits = tables.keyed("message_edit_info", key, "original_key_id edited_timestamp")
        self._revoked = tables.keyed("message_revoked", key, "revoked_key_id")
        self._business = business_texts(tables)
        self.described = {*self._media, *self._places, *self._cards, *self._polls, *self._quoted, *self._edits}
        self.described.update(self._revoked, self._business, self._events)

    def _with_file(self, number: int, kind: object, text: object) -> tuple[object, Extras]:
        """Of a photo or a video that was sent in HD, the phone may keep only the sharper file."""
        rows = [number, self._sharper[number]] if number in self._sharper else [number]
        copies = [with_file(text, Media(*self._media.get(row, ())), _KINDS.get(kind), self._find) for row in rows]
        held = (extras for _, extras in copies if extras.attachment and extras.attachment.location)
        return copies[0][0] or copies[-1][0], next(held, copies[0][1])

    def _content(self, number: int, kind: object, text: object) -> tuple[object, Extras | None]:
        if lines := self._events.get(number):
            return None if as_text(text).strip() in "\n".join(lines) else text, in_words(lines)
        if number in self._cards:
            return None, in_words(card_lines(self._cards[number]))
        if number in self._places:
            return text, in_words(place_lines(*self._places[number]))
        if number in self._polls:
            return None, in_words(poll_lines(as_text(text), self._polls[number]))
        media, text = Media(*self._media.get(number, ())), text or self._business.get(number)
        if kind in _KINDS or (kind != _TEXT and (media.path or media.mime_type)):
            return self._with_file(number, kind, text)
        return text, UNKNOWN if kind and kind not in _WORDLESS and not text else None

    def of(self, number: int, kind: object, key: object, text: object) -> tuple[object, object, Extras | None]:
        """An edit or a deletion gives the row a new id. The first one is what replies and live messages know."""
        first_key, edited = self._edits.get(number, (None, 0))
        if kind == _DELETED or number in self._revoked:
            return first_key or self._revoked.get(number, (None,))[0] or key, None, Extras(is_deleted=True)
        text, extras = self._content(number, kind, text)
        if extras is not UNKNOWN and (number in self._edits or number in self._quoted):
            quoted = as_text(self._quoted.get(number)) or None
            extras = (extras or Extras())._replace(quoted_id=quoted, edited=edited if isinstance(edited, int) else 0)
        return first_key or key, text, extras


def _rows(tables: Tables, jids: dict[int, str], details: _Details) -> Iterator[Row]:
    chats = {number: jids.get(jid) for number, jid in tables.rows("chat", "_id jid_row_id")}
    columns = "_id chat_row_id key_id timestamp from_me sender_jid_row_id message_type text_data"
    for number, chat, key, time, is_mine, sender, kind, text in tables.rows(
        "message", columns, order="chat_row_id timestamp _id"
    ):
        extras = None
        if kind == _NOTICE:
            continue
        if kind or number in details.described:
            if number in details.second_rows:
                continue
            key, text, extras = details.of(number, kind, key, text)
        yield chats.get(chat), key, time, OWNER if is_mine else jids.get(sender), text, extras


def _old_rows(tables: Tables, find: Near) -> Iterator[Row]:
    quotes = tables.values("messages_quotes", "_id", "key_id")
    files = tables.keyed("message_media", "message_row_id", _FILE_COLUMNS)
    columns = (
        "_id key_remote_jid key_id timestamp key_from_me remote_resource data media_wa_type status quoted_row_id "
        "media_mime_type media_name media_duration media_caption latitude longitude"
    )
    for number, *row in tables.rows("messages", columns, order="key_remote_jid timestamp _id"):
        chat, key, time, is_mine, sender, text, written_kind, status, quote = row[:9]
        own, filed, extras = Media(None, *row[9:13]), Media(*files.get(number, ())), None
        media = Media._make(first or second for first, second in zip(own, filed, strict=True))
        kind = int(written_kind) if as_text(written_kind).isdecimal() else _TEXT
        if status == _OLD_NOTICE_STATUS or kind in _OLD_CALLS:
            continue
        if kind == _DELETED:
            text, extras = None, Extras(is_deleted=True)
        elif kind == _CARD:
            text, extras = None, in_words(card_lines([text]))
        elif kind in _OLD_PLACES:
            text, extras = None, in_words(place_lines(*row[13:], media.name))
        elif kind in _KINDS:
            text, extras = with_file(None, media, _KINDS[kind], find)
        elif kind and not text:
            text, extras = media.caption, None if media.caption else UNKNOWN
        if extras is not UNKNOWN and quote in quotes:
            extras = (extras or Extras())._replace(quoted_id=as_text(quotes[quote]))
        yield chat, key, time, OWNER if is_mine else sender, text, extras


def is_android(tables: Tables) -> bool:
    has_new = bool(tables.columns("message") & {"chat_row_id", "text_data"})
    return has_new or bool(tables.columns("jid")) or "key_remote_jid" in tables.columns("messages")


def read_android(tables: Tables, contacts: Tables | None, find: Near, settings: Settings) -> Contents:
    """A database from the years of the change has both layouts, and its messages in one of them."""
    new, old = tables.count("message"), tables.count("messages")
    is_old = "key_remote_jid" in tables.columns("messages") and (old > new or not tables.columns("message"))
    tables.require(_OLD_ESSENTIALS if is_old else _ESSENTIALS)
    jids = _jids(tables) if tables.columns("jid") else {}
    rows = _old_rows(tables, find) if is_old else _rows(tables, jids, _Details(tables, find, settings))
    owner = as_text(tables.values("props", "key", "value").get("user_push_name"))
    return Contents(_accounts(tables, contacts, jids), _CLOCK, rows, max(new, old), owner)
