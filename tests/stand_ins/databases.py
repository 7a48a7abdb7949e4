"""WhatsApp's databases, written from one list of messages. The layouts follow public descriptions, not a real phone."""

import sqlite3
import zlib
from contextlib import closing
from hashlib import md5
from hmac import digest
from typing import NamedTuple

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

KEY = "0123456789abcdef" * 4


class Said(NamedTuple):
    id: str
    chat: str
    sender: str | None
    """None for the owner."""
    time: int
    text: str | None
    kind: str = "text"
    file: str | None = None
    quotes: str | None = None
    edited: bool = False
    transcript: str | None = None


def write_tables(path, tables):
    """From "table: columns" to its rows. A first column that is a row's number is its key, as on a phone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        for heading, rows in tables.items():
            table, first, *rest = heading.replace(":", "").split()
            key = f"{first} INTEGER PRIMARY KEY" if first in ("_id", "Z_PK") else first
            database.execute(f"CREATE TABLE {table} ({', '.join([key, *rest])})")
            database.executemany(f"INSERT INTO {table} VALUES (?{', ?' * len(rest)})", rows)
    return path


def _numbered(values):
    return {value: number for number, value in enumerate(dict.fromkeys(filter(None, values)), 1)}


def write_android(folder, said, names, hidden=()):
    """`names` are by id, and `hidden` are pairs of a number's id and a hidden one."""
    kinds = {"text": 0, "photo": 1, "voice": 2, "notice": 7, "document": 9, "deleted": 15}
    jids = _numbered([*(jid for m in said for jid in (m.chat, m.sender)), *(jid for pair in hidden for jid in pair)])
    chats, rows = _numbered(m.chat for m in said), list(enumerate(said, 2))
    contacts = [(jid, name, None) for jid, name in names.items() if not jid.endswith("@g.us")]
    write_tables(folder / "wa.db", {"wa_contacts: jid display_name wa_name": contacts})

    def row(number, m):
        key = f"{m.id}X" if m.edited or m.kind == "deleted" else m.id
        sender = jids[m.sender] if m.sender and m.chat.endswith("@g.us") else 0
        return number, chats[m.chat], m.sender is None, key, sender, m.time * 1000, kinds[m.kind], m.text

    tables = {
        "jid: _id user server raw_string": [(n, *jid.split("@"), jid) for jid, n in jids.items()],
        "jid_map: lid_row_id jid_row_id": [(jids[lid], jids[phone]) for phone, lid in hidden],
        "chat: _id jid_row_id subject": [(n, jids[j], names.get(j) if "@g" in j else None) for j, n in chats.items()],
        "message: _id chat_row_id from_me key_id sender_jid_row_id timestamp message_type text_data": [
            (1, -1, 0, "-1", None, None, None, None),
            *(row(n, m) for n, m in rows),
        ],
        "message_quoted: message_row_id key_id": [(n, m.quotes) for n, m in rows if m.quotes],
        "message_edit_info: message_row_id original_key_id edited_timestamp": [
            (n, m.id, m.time * 1000 + 9000) for n, m in rows if m.edited
        ],
        "message_revoked: message_row_id revoked_key_id": [(n, m.id) for n, m in rows if m.kind == "deleted"],
        "message_media: message_row_id file_path media_name raw_transcription_text": [
            (n, f"Media/{m.file}", m.file, m.transcript) for n, m in rows if m.file
        ],
    }
    return write_tables(folder / "msgstore.db", tables)


def write_apple(folder, said, names, hidden=()):
    kinds = {"text": 0, "photo": 1, "voice": 3, "notice": 6, "document": 8, "deleted": 14}
    chats, members = _numbered(m.chat for m in said), _numbered(m.sender for m in said if m.chat.endswith("@g.us"))
    rows = list(enumerate(said, 1))
    contacts = [(name, jid, None) for jid, name in names.items() if not jid.endswith("@g.us")]
    write_tables(folder / "ContactsV2.sqlite", {"ZWAADDRESSBOOKCONTACT: ZFULLNAME ZWHATSAPPID ZLID": contacts})
    pairs = [(lid, phone.partition("@")[0]) for phone, lid in hidden]
    write_tables(folder / "LID.sqlite", {"ZWAZACCOUNT: ZIDENTIFIER ZPHONENUMBER": pairs})

    def row(number, m):
        member = members.get(m.sender) if m.chat.endswith("@g.us") else None
        sender = m.sender is None, m.sender and m.chat, member
        text = None if m.file else m.text
        return number, chats[m.chat], m.id, m.time - 978_307_200.0, *sender, kinds[m.kind], text

    def item(number, m):
        metadata = m.quotes and b"\x08\x01\x2a" + bytes([len(m.quotes)]) + m.quotes.encode()
        return (
            None,
            number,
            m.file and f"Media/{m.file}",
            m.file if m.kind == "document" else m.file and m.text,
            metadata,
        )

    tables = {
        "ZWACHATSESSION: Z_PK ZCONTACTJID ZPARTNERNAME": [(n, jid, names.get(jid)) for jid, n in chats.items()],
        "ZWAGROUPMEMBER: Z_PK ZMEMBERJID": [(n, jid) for jid, n in members.items()],
        "ZWAMESSAGE: Z_PK ZCHATSESSION ZSTANZAID ZMESSAGEDATE ZISFROMME ZFROMJID ZGROUPMEMBER ZMESSAGETYPE ZTEXT": [
            row(n, m) for n, m in rows
        ],
        "ZWAMEDIAITEM: Z_PK ZMESSAGE ZMEDIALOCALPATH ZTITLE ZMETADATA": [
            item(n, m) for n, m in rows if m.file or m.quotes
        ],
    }
    return write_tables(folder / "ChatStorage.sqlite", tables)


def encrypt(path, *, flag=b"\x01", checksum=True):
    """Put a .crypt15 backup in the file's place."""
    key = digest(digest(bytes(32), bytes.fromhex(KEY), "sha256"), b"backup encryption\x01", "sha256")
    iv = bytes(range(16))
    header = b"\x08\x01\x1a\x12\x0a\x10" + iv + b"\x22\x08\x0a\x062.26.1"
    data = bytes([len(header)]) + flag + header + AESGCM(key).encrypt(iv, zlib.compress(path.read_bytes(), 1), None)
    backup = path.with_name(path.name + ".crypt15")
    backup.write_bytes(data + (md5(data).digest() if checksum else b""))
    path.unlink()
    return backup
