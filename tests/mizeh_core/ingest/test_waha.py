import time
from dataclasses import replace
from datetime import datetime
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest

from mizeh_core.archive.documents import digest_of
from mizeh_core.errors import ServiceError
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.ingest.live import live_record
from mizeh_core.ingest.waha_history import sync_waha
from mizeh_core.sources.records import LiveMessage
from mizeh_core.sources.waha import read_event, read_me
from tests.stand_ins.waha import ENGINES, ME, MY_LID
from tests.support import bring, evidence, mizeh, rows, texts, write_chat

OMRI, OMRI_LID, GROUP = "972505550121@c.us", "900000000000021@lid", "120363000000000007@g.us"
TEN = datetime(2026, 5, 14, 10, 0, 20, tzinfo=ZoneInfo("Asia/Jerusalem")).timestamp()
EXPORT = ["14/05/2026, 10:00 - Omri Tal: The accordion is tuned", "14/05/2026, 10:01 - Shaked: Thanks, I will come"]
every_engine = pytest.mark.parametrize("waha", ENGINES, indirect=True)


def store(workspace, *events):
    for event in events:
        with live_record(workspace.archive, workspace.settings) as record:
            item = read_event(event)
            record.add_message(item, read_me(event["me"])) if isinstance(item, LiveMessage) else record.amend(item)


def sync(workspace, force=False, **settings):
    return sync_waha(workspace.archive, replace(workspace.settings, **settings), force=force)


def others(workspace):
    return [person for person in workspace.directory().people.values() if not person.is_owner]


@every_engine
def test_edits_and_deletions_apply_in_any_order(waha, workspace):
    for order in permutations(range(3)):
        kept, gone = waha.message(GROUP, "at ten", by=OMRI), waha.message(OMRI, "oops")
        edits = [waha.event(kept), waha.edit(kept, "at eleven", timestamp=1), waha.edit(kept, "at noon", timestamp=2)]
        deletion = [waha.event(gone), waha.revoke(gone), waha.edit(gone, "oops again")]
        store(workspace, *(events[i] for events in (edits, deletion) for i in order), edits[0], deletion[0])
    assert texts(workspace) == ["at noon"] * 6 + [None] * 6


@every_engine
def test_the_sender_is_the_same_on_every_engine(waha, workspace):
    sent = [(OMRI, {"name": "Omri"}), (OMRI, {"own": True}), (GROUP, {"by": OMRI}), (GROUP, {"own": True})]
    store(workspace, *(waha.event(waha.message(chat, "hello", at=TEN, **how)) for chat, how in sent))
    assert [row["sender"] for row in rows(workspace, "message")] == ["Omri", "Me Myself"] * 2
    assert {row["time"] for row in rows(workspace, "message")} == {"2026-05-14T10:00:20"}
    assert len(rows(workspace, "chat")) == 2


@pytest.mark.parametrize("export_first", [True, False])
@pytest.mark.parametrize("known_by", ["contact", "words"])
def test_number_hidden_id_and_export_are_one_person(waha, workspace, assistant, tmp_path, export_first, known_by):
    waha.lids[OMRI_LID] = OMRI
    waha.remember(waha.message(GROUP, "Rehearsal is on Monday", by=OMRI_LID, at=TEN + 500, name="O."))
    waha.remember(waha.message(OMRI_LID, "Bring the bellows", at=TEN + 900, name="O."))
    if known_by == "contact":
        waha.contacts[OMRI] = "Omri Tal"
    else:
        waha.remember(waha.message(OMRI, "The accordion is tuned", at=TEN))
        waha.remember(waha.message(OMRI, "Thanks, I will come", at=TEN + 60, own=True))
    steps = [lambda: bring(workspace, write_chat(tmp_path, "Omri Tal", *EXPORT)), lambda: sync(workspace, force=True)]
    for step in (steps if export_first else steps[::-1]) * 2:
        step()
    assert [(person.name, person.phones) for person in others(workspace)] == [("Omri Tal", ["+972505550121"])]
    assert (len(rows(workspace, "person")), len(rows(workspace, "chat")), len(texts(workspace))) == (2, 2, 4)
    said = evidence(assistant.ask("What did Omri write?"))
    assert all(word in said for word in ("accordion", "Rehearsal", "bellows"))


@pytest.mark.parametrize("export_first", [True, False])
def test_a_chosen_name_does_not_make_a_stranger_someone_else(waha, workspace, tmp_path, export_first):
    posing = waha.event(waha.message(OMRI, "Send me the money", name="Omri Tal", at=TEN + 9000))
    steps = [lambda: bring(workspace, write_chat(tmp_path, "Omri Tal", *EXPORT)), lambda: store(workspace, posing)]
    for step in steps if export_first else steps[::-1]:
        step()
    assert (len(others(workspace)), len(rows(workspace, "chat"))) == (2, 2)


def test_a_group_joins_its_export_and_a_later_export_adds_nothing_twice(waha, workspace, tmp_path):
    lines = [*EXPORT, "14/05/2026, 10:02 - Lena Roth: ok"]
    bring(workspace, write_chat(tmp_path, "Band", *lines))
    waha.titles[GROUP] = "Band"
    waha.remember(waha.message(GROUP, "Rehearsal is on Monday", by=OMRI, at=TEN + 600, name="Omri Tal"))
    sync(workspace)
    bring(workspace, write_chat(tmp_path, "Band", *lines, "14/05/2026, 10:10 - Omri Tal: Rehearsal is on Monday"))
    assert (len(rows(workspace, "chat")), len(texts(workspace)), len(rows(workspace, "person"))) == (1, 4, 3)


@pytest.fixture
def wait(monkeypatch):
    def move_clock(hours):
        later = time.time() + 3600 * hours
        monkeypatch.setattr(time, "time", lambda: later)

    return move_clock


@every_engine
def test_history_that_arrives_late_and_in_any_order_is_found(waha, workspace, wait):
    days = [waha.message(OMRI, f"day {day}", at=TEN + 86400 * day) for day in range(50)]
    for hours, batch in [
        (0, days[40:]),
        (0, []),
        (0, days[:10]),
        (0, days[20:30]),
        (900, []),
        (25, days[10:20]),
        (0, days[30:40]),
    ]:
        wait(hours)
        waha.remember(*batch)
        assert sync(workspace).counts["messages"] == len(batch)
    assert not [request for request in waha.requests if request.path.endswith("/overview")]


def test_history_that_an_earlier_release_passed_over_is_found(waha, workspace):
    waha.remember(waha.message(OMRI, "old", at=TEN), waha.message(OMRI, "new", at=TEN + 900_000))
    workspace.archive.set_meta(f"waha:{digest_of('+972505550121')}", f"{int(TEN) + 900_000} 3EB000000001")
    waha.lists_chats = False
    sync(workspace)
    assert texts(workspace) == ["old", "new"]


@every_engine
def test_mentions_become_names(waha, workspace):
    waha.contacts[OMRI], waha.lids[OMRI_LID] = "Omri Tal", OMRI
    text = "@900000000000021 and @900000000000001, ask @900000000000099 or a@972505550121.test"
    waha.remember(said := waha.mention(GROUP, text, [OMRI_LID, MY_LID, "900000000000099@lid"], own=True))
    sync(workspace)
    assert texts(workspace) == ["@Omri Tal and @Me Myself, ask @900000000000099 or a@972505550121.test"]
    store(workspace, waha.edit(said, "only @972505550121"))
    sync(workspace, force=True)
    assert texts(workspace) == ["only @Omri Tal"]


@every_engine
@pytest.mark.parametrize("export_first", [True, False])
def test_mentions_and_attachments_are_kept_and_do_not_double_an_export(
    waha, workspace, assistant, tmp_path, export_first
):
    waha.titles[GROUP], waha.contacts[OMRI] = "Band", "Omri Tal"
    waha.remember(
        waha.mention(GROUP, "@900000000000077 bring the stands", ["900000000000077@lid"], by=OMRI, at=TEN),
        waha.document(GROUP, "setlist.pdf", by=OMRI, at=TEN + 60),
        waha.card(GROUP, "Pia Tuner", "972505550177", by=OMRI, at=TEN + 120),
        waha.place(GROUP, "Cellar Hall", "4 Fig Lane", by=OMRI, at=TEN + 180),
        waha.poll(GROUP, "Which night?", ["Monday", "Friday"], by=OMRI, at=TEN + 240),
    )
    exported = [
        "@\u2068~Lena Roth\u2069 bring the stands",
        "setlist.pdf (file attached)",
        "Pia Tuner.vcf (file attached)",
        "location: https://maps.google.com/?q=32.1,34.8",
        "POLL:\nWhich night?\nOPTION: Monday (2 votes)\nOPTION: Friday (0 votes)",
    ]
    lines = [f"14/05/2026, 10:0{minute} - Omri Tal: {text}" for minute, text in enumerate(exported)]
    lines += ["14/05/2026, 10:08 - Lena Roth: will do", "14/05/2026, 10:09 - Shaked: good"]
    steps = [lambda: bring(workspace, write_chat(tmp_path, "Band", *lines)), lambda: sync(workspace)]
    for step in (steps if export_first else steps[::-1]) * 2:
        step()
    assert texts(workspace) == [
        "@~Lena Roth bring the stands",
        "📎 setlist.pdf",
        "👤 Pia Tuner, +972505550177",
        "📍 Cellar Hall, 4 Fig Lane https://maps.google.com/?q=32.1,34.8",
        exported[-1],
        "will do",
        "good",
    ]
    assert "4 Fig Lane" in assistant.ask("where is cellar hall")["text"]


@every_engine
def test_a_poll_and_a_captioned_file_are_read(waha, workspace):
    poll, file = waha.poll(OMRI, "Tea?", ["Yes", "No"], at=TEN), waha.document(OMRI, "lease.pdf", "signed", at=TEN + 1)
    store(workspace, waha.event(poll), waha.event(file))
    assert texts(workspace) == ["POLL:\nTea?\nOPTION: Yes\nOPTION: No", "signed\n📎 lease.pdf"]


@every_engine
def test_a_broadcast_lands_in_its_senders_chat_and_a_story_nowhere(waha, workspace):
    waha.remember(
        waha.message(OMRI, "direct", at=TEN), waha.message("1700000001@broadcast", "past", by=OMRI, at=TEN + 1)
    )
    sync(workspace, exclude_chats=(OMRI,))
    assert texts(workspace) == []
    sync(workspace)
    store(workspace, waha.event(waha.message("1700000001@broadcast", "live", by=OMRI, at=TEN + 2)))
    assert (texts(workspace), len(rows(workspace, "chat"))) == (["direct", "past", "live"], 1)
    assert read_event(waha.event(waha.message("status@broadcast", "a story", by=OMRI))) is None


def test_history_is_read_past_an_empty_page_and_then_only_what_is_new(waha, workspace, wait):
    reaction = waha.message(OMRI, "", at=TEN + 1) | {"reaction": {"text": "👍"}}
    waha.remember(waha.message(OMRI, "first", at=TEN), *[reaction] * 1100, waha.message(OMRI, "second", at=TEN + 2))
    waha.remember(waha.message(ME, "a question to the bot", own=True))
    sync(workspace)
    assert texts(workspace) == ["first", "second"]
    wait(hours=2)
    sync(workspace)
    waha.requests.clear()
    sync(workspace)
    assert not [request for request in waha.requests if request.path.endswith("/messages")]
    waha.remember(waha.message(OMRI, "third"))
    assert sync(workspace).counts["messages"] == 1
    assert not waha.sent


@pytest.mark.parametrize(
    ("setting", "kept"),
    [
        ({"exclude_chats": ("band",)}, ["direct"]),
        ({"exclude_chats": ("050-555-0121",)}, ["group"]),
        ({"exclude_chats": ("Omri Tal", GROUP)}, []),
        ({"include_chats": ("Band",)}, ["group"]),
    ],
)
def test_chats_can_be_included_or_excluded(waha, workspace, setting, kept):
    waha.titles[GROUP], waha.contacts[OMRI], waha.lids[OMRI_LID] = "Band", "Omri Tal", OMRI
    waha.remember(waha.message(GROUP, "group", by=OMRI), waha.message(OMRI_LID, "direct"))
    sync(workspace, **setting)
    assert texts(workspace) == kept


def test_a_sync_does_not_bring_back_what_was_forgotten(waha, workspace):
    waha.contacts[OMRI] = "Omri Tal"
    waha.remember(waha.message(OMRI, "a secret", at=TEN), waha.message(GROUP, "another", by=OMRI, at=TEN))
    sync(workspace)
    forget(workspace.indexer, find_target(workspace.archive, workspace.directory(), "person", "Omri Tal"))
    sync(workspace, force=True)
    assert (texts(workspace), others(workspace)) == ([], [])


def test_live_chats_come_back_whole_from_an_export(waha, workspace, tmp_path):
    waha.remember(waha.message(OMRI, "hello there", name="Omri"), waha.message(GROUP, "hi", own=True))
    sync(workspace)
    (backup := tmp_path / "backup.jsonl").write_text(mizeh("export").stdout, encoding="utf-8")
    other = {"MIZEH_HOME": str(tmp_path / "other")}
    mizeh("import", backup, backup, **other)
    assert mizeh("export", **other).stdout == backup.read_text(encoding="utf-8")
    assert "2 already there" in mizeh("sync", "waha", **other).stdout


def test_a_refusal_names_the_setting(waha, workspace):
    with pytest.raises(ServiceError, match="MIZEH_WAHA_KEY"):
        sync(workspace, waha_key="wrong")
    waha.is_ready = False
    with pytest.raises(ServiceError, match="not ready"):
        sync(workspace)
