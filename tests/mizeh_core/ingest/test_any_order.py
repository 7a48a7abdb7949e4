"""Parts of one true history arrive by every source in any order, while things are forgotten and hidden.

TEST_HISTORIES=2000 makes a long run of it.
"""

import json
import os
import re
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, invariant, multiple, precondition, rule

from mizeh import Assistant
from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.live import live_record
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Amendment
from tests.mizeh_core.ingest.true_history import BAND, MEMBERS, OPENING, OWNER, PEOPLE, Phone

CHATS, ANY = st.sampled_from(sorted(MEMBERS)), st.integers(0, 50)


def one_of(things, position):
    return things[position % len(things)] if things else None


class Expected:
    """What an archive should hold, by the numbers of the true messages."""

    def __init__(self):
        self.came, self.edited, self.maybe_edited, self.deleted, self.files = set(), set(), set(), set(), set()
        self.forgotten, self.forgotten_files = set(), set()

    def learn(self, told, *, marks_edits=True, with_files=True):
        self.came |= {m.number for m in told}
        (self.edited if marks_edits else self.maybe_edited).update(m.number for m in told if m.is_edited)
        self.deleted |= {m.number for m in told if m.is_deleted}
        self.files |= {m.number for m in told if m.has_file and with_files}

    def take_in(self, other):
        for name, numbers in vars(other).items():
            vars(self)[name] |= numbers

    @property
    def held(self):
        return self.came - self.forgotten


class Archives(RuleBasedStateMachine):
    copies = Bundle("copies")

    def __init__(self):
        super().__init__()
        self.stack, self.phone, self.expected = ExitStack(), Phone(), Expected()
        self.root, self.numbers = Path(self.stack.enter_context(TemporaryDirectory())), count()
        self.stack.enter_context(
            patch("mizeh_core.ingest.forgetting.time", SimpleNamespace(time=lambda: self.phone.now))
        )
        self.openings = {
            chat: [(m, self.phone.event(m)) for m in self.phone.told if m.chat == chat] for chat in MEMBERS
        }
        self.open_anew()

    def open_anew(self):
        environment = {"MIZEH_TIMEZONE": "UTC", "MIZEH_REGION": "IL", "MIZEH_EMBEDDINGS": "none"}
        self.settings = Settings.load(self.new_path(), environment)
        self.assistant, self.client = self.stack.enter_context(Assistant.open(settings=self.settings)), None

    def teardown(self):
        self.stack.close()

    def new_path(self):
        return self.root / str(next(self.numbers))

    def rows(self, kind):
        return [row for row in export_rows(self.assistant.workspace.archive) if row["kind"] == kind]

    def stored_chat(self, chat):
        """Its row, known by a message of its opening."""
        own = {m.number for m in self.phone.told if m.chat == chat}
        ids = {row["chat_id"] for row in self.rows("message") if own & set(numbers_in(row["text"]))}
        return next((row for row in self.rows("chat") if row["chat_id"] in ids), None)

    # On the phone.

    @initialize(
        target=copies, chat=CHATS, sorts=st.permutations(["android", "iphone", "export"]), how_many=st.integers(1, 3)
    )
    def begin(self, chat, sorts, how_many):
        """With a file, and copies from before anything changes, since a run may use only a few of the rules."""
        events = self.say(chat, 0, has_file=True, pause=420), self.say(chat, 0, has_file=False, pause=1)
        first, *others = sorts[:how_many]
        copies = [
            self.export(chat, 0, sort == first) if sort == "export" else self.copy_the_database(sort, sort == first)
            for sort in (first, *others)
        ]
        return multiple(*events, *copies)

    @rule(target=copies, chat=CHATS, who=ANY, has_file=st.booleans(), pause=st.sampled_from([1, 420]))
    def say(self, chat, who, has_file, pause):
        message = self.phone.say(chat, one_of(MEMBERS[chat], who), has_file=has_file, pause=pause)
        return "live", message, self.phone.event(message)

    @rule(target=copies, which=ANY, deletes=st.booleans())
    def amend(self, which, deletes):
        open_to_it = [m for m in self.phone.told[OPENING * len(MEMBERS) :] if not m.is_deleted]
        if not (message := one_of([m for m in open_to_it if deletes or not (m.has_file or m.is_edited)], which)):
            return multiple()
        message = self.phone.change(message, **{"is_deleted" if deletes else "is_edited": True})
        return "live", message, self.phone.event(message)

    @precondition(lambda self: not self.expected.forgotten)
    @rule()
    def rename_the_group(self):
        self.phone.band_title = f"Street players {next(self.numbers)}"

    @rule(target=copies, chat=CHATS, hours=st.sampled_from([0, 0, -2]), at_once=st.booleans())
    def export(self, chat, hours, at_once):
        return self.made(("export", folder := self.new_path(), self.phone.export(folder, chat, hours)), at_once)

    @rule(target=copies, sort=st.sampled_from(["android", "iphone"]), at_once=st.booleans())
    def copy_the_database(self, sort, at_once):
        told = self.phone.database(folder := self.new_path(), is_android=sort == "android")
        return self.made((sort, folder / ("msgstore.db" if sort == "android" else "ChatStorage.sqlite"), told), at_once)

    def made(self, copy, at_once):
        if at_once:
            self.deliver(copy)
        return copy

    # In the archive.

    @rule(target=copies)
    def back_up(self):
        rows, then = export_rows(self.assistant.workspace.archive), Expected()
        (path := self.new_path().with_suffix(".jsonl")).write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        then.take_in(self.expected)
        return ("backup", path, then) if path.stat().st_size else multiple()

    @rule(target=copies, restores=st.booleans())
    def move_to_a_new_folder(self, restores):
        backup = self.back_up()
        self.open_anew()
        self.expected = Expected()
        return self.made(backup, restores) if isinstance(backup, tuple) else backup

    @rule(copy=copies)
    def deliver(self, copy):
        sort, what, told = copy
        if sort == "live":
            self.come_live([*self.openings[what.chat], (what, told)])
            return
        assert self.assistant.import_files(what).problems == []
        assert self.assistant.read_media().problems == []
        if sort == "backup":
            self.expected.take_in(told)
        else:
            self.expected.learn(told, marks_edits=sort != "iphone")

    def come_live(self, events):
        for message, event in events:
            with live_record(self.assistant.workspace.archive, self.settings) as record:
                record.amend(event) if isinstance(event, Amendment) else record.add_message(event, OWNER)
            if not isinstance(event, Amendment):
                self.expected.learn([message], with_files=False)
            else:
                # It applies once its message has an id here, which an export does not give.
                self.come_live(
                    [(original := replace(message, is_edited=False, is_deleted=False), self.phone.event(original))]
                )
                self.expected.learn([message], with_files=False)

    def forget(self, name, kind, doomed):
        self.assistant.forget(self.assistant.preview_forget(str(name), kind=kind))
        self.expected.forgotten |= {m.number for m in self.phone.told if doomed(m)}
        self.phone.now += 120

    @rule(chat=CHATS)
    def forget_a_chat(self, chat):
        # Nothing ties an export to a lone live message under another title.
        is_known_by_title = chat != BAND or self.phone.band_title == "Brass band"
        if (row := self.stored_chat(chat)) and is_known_by_title:
            self.forget(row["chat_id"], "chat", lambda m: m.chat == chat)

    @rule(jid=st.sampled_from(sorted(PEOPLE)))
    def forget_a_person(self, jid):
        if self.assistant.people(PEOPLE[jid]):
            self.forget(PEOPLE[jid], "person", lambda m: jid in (m.chat, m.sender))

    @rule(which=ANY)
    def forget_a_document(self, which):
        if document := one_of(self.rows("document"), which):
            self.forget(document["title"], "document", lambda _: False)
            self.expected.forgotten_files.add(int(document["text"].split()[2]))

    @rule(chat=CHATS, by_id=st.booleans())
    def hide(self, chat, by_id):
        if row := self.stored_chat(chat):
            limited = replace(self.settings, mcp_exclude_chats=(f"#{row['chat_id']}" if by_id else row["title"],))
            client = self.stack.enter_context(Assistant.open(settings=limited, shared=True))
            self.client = client, chat, set(self.expected.forgotten)

    @invariant()
    def it_holds_each_message_once_as_it_last_stood(self):
        expected, rows = self.expected, self.rows("message")
        worded = {n for n in expected.held - expected.deleted if not self.phone.told[n].has_file}
        assert sorted(n for row in rows for n in numbers_in(row["text"])) == sorted(worded)
        assert len(rows) == len(expected.held)
        edited = {n for row in rows if (row["text"] or "").endswith("later") for n in numbers_in(row["text"])}
        assert expected.edited & worded <= edited <= expected.edited | expected.maybe_edited

    @invariant()
    def it_holds_each_document_once_and_no_trace_of_what_went(self):
        expected, gone = self.expected, self.expected.deleted | self.expected.forgotten | self.expected.forgotten_files
        assert sorted(int(row["text"].split()[2]) for row in self.rows("document")) == sorted(expected.files - gone)
        everything = json.dumps(list(export_rows(self.assistant.workspace.archive)))
        assert not gone & {int(number) for number in re.findall(r"(?:sheet ?| no)(\d+)", everything)}

    @invariant()
    def a_client_sees_all_but_the_hidden_chat(self):
        # Once it is forgotten, what is said there later makes a new chat.
        if self.client and self.client[2] == self.expected.forgotten:
            client, chat, _ = self.client
            seen, whole = (
                {
                    int(n)
                    for hit in one.search(limit=200)["hits"]
                    for n in re.findall(r"(?:sheet ?| no)(\d+)", hit["text"])
                }
                for one in (client, self.assistant)
            )
            assert seen == {n for n in whole if self.phone.told[n].chat != chat}


def numbers_in(text):
    return map(int, re.findall(r" no(\d+)", text or ""))


TestAnyOrder = Archives.TestCase
TestAnyOrder.settings = settings(max_examples=int(os.environ.get("TEST_HISTORIES", "25")), stateful_step_count=20)
