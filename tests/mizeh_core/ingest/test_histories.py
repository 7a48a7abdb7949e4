"""WhatsApp's databases beside exports, live messages and each other."""

import json
from dataclasses import replace
from itertools import permutations

import pytest

from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.archive.replies import quoted_ids
from mizeh_core.ingest.files import import_paths
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.ingest.live import live_record
from mizeh_core.sources.discovery import Reader
from mizeh_core.sources.records import Account, Amendment, LiveMessage
from tests.stand_ins.databases import Said, write_android, write_apple
from tests.support import bring, evidence, files_holding, rows, texts, write_chat

TAVI, TAVI_HIDDEN, ZOHAR = "972500000011@s.whatsapp.net", "88800000000011@lid", "972500000022@s.whatsapp.net"
CHOIR = "120363000000000033@g.us"
NAMES = {TAVI: "Tavi Orlen", ZOHAR: "זוהר ברן", CHOIR: "Choir"}
TEN = 1_778_742_000
"""10:00 on 14 May 2026 in Jerusalem."""
TUNED, THANKS = "The accordion is tuned", "Thanks, I will come at six"
TALK = [Said("A1", TAVI, TAVI, TEN + 5, TUNED), Said("A2", TAVI, None, TEN + 65, THANKS, quotes="A1")]
EXPORT = (f"14/05/2026, 10:00 - Tavi Orlen: {TUNED}", f"14/05/2026, 10:01 - Noam Peled: {THANKS}")


@pytest.fixture(params=[write_android, write_apple])
def database(request, tmp_path):
    return lambda said, names=NAMES, hidden=(): request.param(tmp_path / "phone", said, names, hidden)


def said_by(workspace):
    directory, messages = workspace.directory(), select_messages(workspace.archive, Filter(), oldest_first=True)
    return [(directory.name_of(message.handle_id), message.text) for message in messages]


def come_live(workspace, chat="+972500000011"):
    tavi, me = Account((chat,), shown_name="Tavi"), Account(("+972500000099",), shown_name="Noam Peled")
    with live_record(workspace.archive, workspace.settings) as record:
        for m in TALK:
            record.add_message(LiveMessage(m.id, m.time, tavi, m.sender and tavi, m.text), me)


def test_people_replies_mentions_and_notices(workspace, assistant, database):
    group = [
        Said("B1", CHOIR, ZOHAR, TEN + 100, "Joined", "notice"),
        Said("B2", CHOIR, TAVI_HIDDEN, TEN + 200, "Rehearsal is in the boathouse"),
        Said("B3", CHOIR, ZOHAR, TEN + 300, "תודה @88800000000011", quotes="B2"),
        Said("B4", "status@broadcast", ZOHAR, TEN + 400, "A story"),
    ]
    summary = bring(workspace, database(TALK + group, hidden=[(TAVI, TAVI_HIDDEN)]), me="Noam Peled")
    assert (summary.problems, summary.notes, +summary.counts) == ([], [], {"chats": 2, "messages": 4, "contacts": 2})
    assert said_by(workspace) == [
        ("Tavi Orlen", TUNED),
        ("Noam Peled", THANKS),
        ("Tavi Orlen", "Rehearsal is in the boathouse"),
        ("זוהר ברן", "תודה @Tavi Orlen"),
    ]
    assert rows(workspace, "message")[0]["time"] == "2026-05-14T10:00:05"
    assert quoted_ids(workspace.archive) == {"A2": "A1", "B3": "B2"}
    assert "boathouse" in evidence(assistant.ask("What did Tavi say about the rehearsal?"))


def test_a_second_import_adds_what_is_new_and_takes_edits_and_deletions(workspace, database):
    code, photo = Said("A3", TAVI, TAVI, TEN + 130, "Gate code 1234"), Said("A4", TAVI, TAVI, TEN + 190, "Oops")
    older = [*TALK, code, photo._replace(kind="photo", file="a.jpg")]
    bring(workspace, database(older))
    later = [code._replace(text="Gate code 4321", edited=True), photo._replace(text=None, kind="deleted")]
    summary = bring(workspace, database([TALK[1], *later, Said("A5", TAVI, None, TEN + 900, "Here")]))
    assert +summary.counts == {"messages": 1, "repeated": 3}
    bring(workspace, database(older))
    assert texts(workspace) == [TUNED, THANKS, "Gate code 4321", None, "Here"]
    assert not any(message.media for message in select_messages(workspace.archive, Filter()))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_what_came_three_ways_is_stored_once(workspace, database, tmp_path, order):
    export = write_chat(tmp_path, "Tavi Orlen", *EXPORT)
    ways = [lambda: bring(workspace, database(TALK)), lambda: bring(workspace, export), lambda: come_live(workspace)]
    for way in order * 2:
        ways[way]()
    assert said_by(workspace) == [("Tavi Orlen", TUNED), ("Noam Peled", THANKS)]
    assert len(rows(workspace, "chat")) == 1
    assert {person.name for person in workspace.directory().people.values()} == {"Tavi Orlen", "Noam Peled", "זוהר ברן"}
    assert quoted_ids(workspace.archive) == {"A2": "A1"}


def test_a_live_chat_under_a_hidden_id_is_known_by_its_messages(workspace, database):
    come_live(workspace, TAVI_HIDDEN)
    earlier = Said("A0", TAVI, TAVI, TEN - 900, "Look", "photo", "a.jpg")
    summary = bring(workspace, database([earlier, *TALK, Said("A3", TAVI, TAVI, TEN + 900, "Good", quotes="A2")]))
    assert said_by(workspace) == [
        ("Tavi Orlen", "Look"),
        ("Tavi Orlen", TUNED),
        ("Noam Peled", THANKS),
        ("Tavi Orlen", "Good"),
    ]
    assert [summary.counts[name] for name in ("chats", "messages", "repeated")] == [0, 2, 2]
    assert (len(rows(workspace, "chat")), quoted_ids(workspace.archive)) == (1, {"A2": "A1", "A3": "A2"})
    assert workspace.archive.column("SELECT name FROM attachments") == ["a.jpg"]


def test_an_export_that_a_hidden_id_has_joined_is_not_counted_again(workspace, database, tmp_path):
    bring(workspace, write_chat(tmp_path, "Tavi Orlen", "14/05/2026, 09:45 - Tavi Orlen: Morning", *EXPORT))
    come_live(workspace, TAVI_HIDDEN)
    summary = bring(workspace, database([Said("A0", TAVI, TAVI, TEN - 900, "Morning"), *TALK]))
    assert texts(workspace) == ["Morning", TUNED, THANKS]
    assert [summary.counts[name] for name in ("chats", "messages", "repeated")] == [0, 0, 3]


def test_an_older_database_does_not_bring_back_what_was_changed_live(workspace, database):
    with live_record(workspace.archive, workspace.settings) as record:
        record.amend(Amendment("A1", (TEN + 500) * 1000, None, None))
        record.amend(Amendment("A2", (TEN + 500) * 1000, None, "I will come at seven"))
    bring(workspace, database(TALK))
    assert texts(workspace) == [None, "I will come at seven"]


@pytest.mark.parametrize("step", [1, -1])
def test_what_changed_after_the_export_is_one_message(workspace, database, tmp_path, step):
    lines = ["Gate code 1234", "Not for you", "<Media omitted>"]
    export = write_chat(tmp_path, "Tavi Orlen", *EXPORT, *(f"14/05/2026, 10:02 - Tavi Orlen: {x}" for x in lines))
    changed = [
        Said("A3", TAVI, TAVI, TEN + 121, "Gate code 4321", edited=True),
        Said("A4", TAVI, TAVI, TEN + 122, None, "photo", "a.jpg"),
        Said("A5", TAVI, TAVI, TEN + 123, None, "deleted"),
    ]
    summaries = [bring(workspace, path) for path in [export, database(TALK + changed)][::step]]
    assert texts(workspace) == [TUNED, THANKS, "Gate code 4321", None, None]
    assert (summaries[1].counts["chats"], summaries[1].counts["messages"]) == (0, 0)


@pytest.mark.parametrize("step", [1, -1])
def test_a_long_history_with_no_names_joins_a_recent_export(workspace, database, tmp_path, step):
    old = [Said(f"O{n}", TAVI, TAVI, TEN - 9000 * (99 - n), f"An old message {n}") for n in range(99)]
    for path in [write_chat(tmp_path, "Tavi Orlen", *EXPORT), database(old + TALK, names={})][::step]:
        bring(workspace, path)
    assert len(texts(workspace)) == 101
    assert {name for name, _ in said_by(workspace)} == {"Tavi Orlen", "Noam Peled"}


def test_one_id_in_two_chats_or_none_loses_nothing(workspace, database):
    said = [Said("SAME", chat, None, TEN, "Happy holiday") for chat in (TAVI, ZOHAR)]
    said += [Said("SAME", TAVI, TAVI, TEN + 9, "You too"), *[Said(None, TAVI, TAVI, TEN + 20, "ok")] * 2]
    assert [bring(workspace, database(said)).counts["messages"] for _ in range(2)] == [5, 0]


def test_a_message_with_a_taken_id_leaves_the_other_alone(workspace, database):
    first = [Said(key, TAVI, None, TEN + n, f"Happy holiday {n}") for n, key in enumerate(["ONE", "TWO"])]
    second = [
        Said("Z1", ZOHAR, ZOHAR, TEN + 10, "Hello"),
        Said("ONE", ZOHAR, None, TEN + 20, "See this", "photo", "a.jpg", quotes="Z1"),
        Said("TWO", ZOHAR, None, TEN + 30, None, "deleted"),
    ]
    summary = bring(workspace, database(first + second))
    assert (summary.counts["chats"], summary.counts["messages"]) == (2, 5)
    assert texts(workspace) == ["Happy holiday 0", "Happy holiday 1", "Hello", "See this", None]
    messages = list(select_messages(workspace.archive, Filter(), oldest_first=True))
    assert [message.text for message in messages if message.media] == ["See this"]
    assert quoted_ids(workspace.archive) == {messages[3].whatsapp_id: "Z1"}


def test_times_follow_the_clock_on_the_night_that_it_changes(workspace, database):
    spring = 1_774_569_600  # At 02:00 on 27 March 2026, Jerusalem's clocks go on to 03:00.
    times = [spring - 90_000, spring - 60, spring + 60, spring + 90_000]
    bring(workspace, database([Said(f"A{time}", TAVI, TAVI, time, "Awake") for time in times]))
    assert [row["time"][8:16] for row in rows(workspace, "message")] == ["26T01:00", "27T01:59", "27T03:01", "28T04:00"]


def test_files_are_found_and_whatsapps_transcript_is_searched(workspace, assistant, tmp_path):
    said = [
        Said("A1", TAVI, TAVI, TEN, None, "voice", "PTT-1.opus", transcript="The ladder is behind the shed"),
        Said("A2", TAVI, TAVI, TEN + 1, "lease.txt", "document", "lease.txt"),
        Said("A3", TAVI, TAVI, TEN + 2, "Look", "photo", "../Databases/wa.db"),
    ]
    write_android(tmp_path / "WhatsApp/Databases", said, NAMES)
    (tmp_path / "WhatsApp/Media").mkdir()
    (tmp_path / "WhatsApp/Media/lease.txt").write_text("The rent is 4,000")
    assert +bring(workspace, tmp_path / "WhatsApp").counts == {"chats": 1, "messages": 3, "contacts": 2}
    stored = workspace.archive.execute("SELECT kind, location FROM attachments ORDER BY message_id").fetchall()
    assert stored == [("voice", ""), ("document", str(tmp_path / "WhatsApp/Media/lease.txt")), ("photo", "")]
    assert texts(workspace) == [None, "📎 lease.txt", "Look"]
    assert "behind the shed" in evidence(assistant.ask("Where is the ladder?"))


def test_a_forgotten_person_stays_out(workspace, database, home):
    path = database([*TALK, Said("B1", CHOIR, TAVI, TEN, "In the boathouse"), Said("B2", CHOIR, ZOHAR, TEN, "Fine")])
    bring(workspace, path)
    (home / "snapshots").mkdir()
    (home / "snapshots/left-by-a-killed-import").write_text(TUNED)
    target = find_target(workspace.archive, workspace.directory(), "person", "Tavi Orlen")
    forget(workspace.indexer, target)
    assert files_holding(home, TUNED) == []
    assert bring(workspace, path).counts["forgotten"] == 3
    assert texts(workspace) == ["Fine"]
    assert "Tavi" not in json.dumps(rows(workspace, "person"))


@pytest.mark.parametrize(
    "given",
    [
        {"exclude_chats": ("Tavi Orlen",)},
        {"include_chats": ("choir",)},
        {"waha_url": "http://waha.invalid", "allowed_numbers": ("+972500000011",)},
    ],
)
def test_chats_that_the_settings_rule_out_stay_out(workspace, database, given):
    path = database([*TALK, Said("B1", CHOIR, ZOHAR, TEN, "Fine")])
    summary = import_paths(workspace.archive, Reader(replace(workspace.settings, **given)), [path])
    assert (summary.counts["excluded"], texts(workspace)) == (2, ["Fine"])
