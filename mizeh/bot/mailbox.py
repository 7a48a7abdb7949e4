"""`bot.db`: what has been received and not yet dealt with, and replies that have not yet been sent."""

import json
import threading
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mizeh_core.archive.database import IN_LIST, Database, as_list, scrub
from mizeh_core.language.clock import DAY
from mizeh_core.sources.records import Account, Amendment, AttachmentRecord, LiveMessage

FILE_NAME = "bot.db"
Stage = Literal["new", "held", "aside", "store", "spoken"]
"""Not yet screened; waiting for WAHA to say whose it is; someone else's, to be looked up; on its way to the record;
a question in a voice note."""
_FIRST = """
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stage TEXT NOT NULL,
    received INTEGER NOT NULL,
    item TEXT NOT NULL
);
CREATE INDEX inbox_by_stage ON inbox (stage, id);
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    message_id TEXT NOT NULL,
    address TEXT NOT NULL,
    thread TEXT NOT NULL,
    timestamp INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    address TEXT NOT NULL,
    thread TEXT NOT NULL,
    text TEXT NOT NULL,
    message_id TEXT NOT NULL DEFAULT '',
    tried INTEGER
);
-- Questions that were taken up, and the bot's own messages: neither is answered when it comes again.
CREATE TABLE seen (message_id TEXT PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX seen_by_time ON seen (time)
"""


class Letter(NamedTuple):
    id: int
    received: int
    item: LiveMessage | Amendment
    me: Account | None


class QueuedQuestion(NamedTuple):
    id: int
    message_id: str
    address: str
    thread: str
    timestamp: int
    text: str


class Outgoing(NamedTuple):
    id: int
    address: str
    thread: str
    text: str
    message_id: str
    tried: int | None
    """When it was first handed to WAHA with no word of the outcome."""


def _pack(item: LiveMessage | Amendment, me: Account | None) -> str:
    return json.dumps({**asdict(item), "me": me and asdict(me)}, ensure_ascii=False)


def _account(fields: dict[str, Any]) -> Account:
    return Account(tuple(fields["addresses"]), fields["saved_name"], fields["shown_name"])


def _unpack(packed: str) -> tuple[LiveMessage | Amendment, Account | None]:
    fields: dict[str, Any] = json.loads(packed)
    for name in ("chat", "sender", "me"):
        if account := fields.get(name):
            fields[name] = _account(account)
    if "mentioned" in fields:
        fields["mentioned"] = tuple(map(_account, fields["mentioned"]))
    if fields.get("attachment"):
        fields["attachment"] = AttachmentRecord(*fields["attachment"])
    me = fields.pop("me")
    return LiveMessage(**fields) if "sender" in fields else Amendment(**fields), me


class Mailbox(Database):
    def __init__(self, home: Path) -> None:
        super().__init__(home / FILE_NAME, [_FIRST], durable=True)
        # SQLite's own way of waiting is to sleep, which is slow with twenty writers.
        self._writers = threading.RLock()

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._writers, self.transaction():
            yield

    def receive(self, item: LiveMessage | Amendment, me: Account | None) -> None:
        with self.writing():
            self.execute("INSERT INTO inbox VALUES (NULL, 'new', ?, ?)", int(time.time()), _pack(item, me))

    def letters(self, stage: Stage, limit: int, after: int = 0) -> list[Letter]:
        sql = "SELECT id, received, item FROM inbox WHERE stage = ? AND id > ? ORDER BY id LIMIT ?"
        return [Letter(number, at, *_unpack(item)) for number, at, item in self.execute(sql, stage, after, limit)]

    def move(self, letter: Letter, stage: Stage) -> None:
        with self.writing():
            packed = _pack(letter.item, letter.me)
            self.execute("UPDATE inbox SET stage = ?, item = ? WHERE id = ?", stage, packed, letter.id)

    def discard(self, letters: Iterable[Letter]) -> None:
        with self.writing():
            self.execute(f"DELETE FROM inbox WHERE id {IN_LIST}", as_list(letter.id for letter in letters))

    def has_seen(self, message_id: str) -> bool:
        return bool(self.value("SELECT 1 FROM seen WHERE message_id = ?", message_id))

    def see(self, message_id: str) -> bool:
        """Whether this is the first time."""
        with self.writing():
            now = int(time.time())
            self.execute("DELETE FROM seen WHERE time < ?", now - 30 * DAY)
            return bool(self.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", message_id, now).rowcount)

    def add_question(self, message: LiveMessage, thread: str) -> None:
        self.add_once(message.id, message.chat.addresses[0], thread, message.timestamp, message.text or "")

    def add_once(self, message_id: str, address: str, thread: str, timestamp: int, text: str) -> None:
        with self.writing():
            if self.see(message_id):
                values = message_id, address, thread, timestamp, text
                self.execute("INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?)", *values)

    def next_question(self, but_threads: Iterable[str] = ()) -> QueuedQuestion | None:
        sql = f"SELECT * FROM questions WHERE thread NOT {IN_LIST} ORDER BY timestamp, id LIMIT 1"
        rows = self.execute(sql, as_list(but_threads)).fetchall()
        return QueuedQuestion(*rows[0]) if rows else None

    def has_question(self, thread: str) -> bool:
        return bool(self.value("SELECT 1 FROM questions WHERE thread = ?", thread))

    def answer(self, question: QueuedQuestion, parts: Sequence[str]) -> None:
        with self.writing():
            self.execute("DELETE FROM questions WHERE id = ?", question.id)
            self.post(question.address, question.thread, parts)

    def post(self, address: str, thread: str, parts: Sequence[str]) -> None:
        with self.writing():
            rows = ((address, thread, part) for part in parts)
            self.execute_many("INSERT INTO outbox (address, thread, text) VALUES (?, ?, ?)", rows)

    def next_replies(self) -> list[Outgoing]:
        """The oldest of each thread."""
        sql = "SELECT * FROM outbox WHERE id IN (SELECT min(id) FROM outbox GROUP BY thread) ORDER BY id"
        return [Outgoing(*row) for row in self.execute(sql)]

    def note_attempt(self, reply: Outgoing, message_id: str) -> None:
        with self.writing():
            sql = "UPDATE outbox SET message_id = ?, tried = coalesce(tried, ?) WHERE id = ?"
            self.execute(sql, message_id, int(time.time()), reply.id)
            self.see(message_id)

    def note_sent(self, reply: Outgoing, message_id: str) -> None:
        with self.writing():
            self.execute("DELETE FROM outbox WHERE id = ?", reply.id)
            self.see(message_id)

    def backlog(self) -> dict[str, int]:
        tables = {"events": "inbox", "questions": "questions", "replies": "outbox"}
        return {name: self.value(f"SELECT count(*) FROM {table}") for name, table in tables.items()}

    def forget(self, addresses: Iterable[str], threads: Collection[str]) -> None:
        with self.writing():
            self.execute_many("DELETE FROM inbox WHERE instr(item, ?)", ((f'"{a}"',) for a in addresses))
            self.execute(f"DELETE FROM outbox WHERE thread {IN_LIST}", as_list(threads))
        scrub(self.connection)
