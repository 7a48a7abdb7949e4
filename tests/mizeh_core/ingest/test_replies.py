import json

import pytest

from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.archive.replies import quoted_ids, reply_links
from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.forgetting import find_target, forget
from tests.mizeh_core.ingest.test_waha import EXPORT, GROUP, OMRI, TEN, every_engine, store, sync
from tests.support import bring, rows, write_chat

SAID, ANSWER = "The accordion is tuned", "Thanks, I will come"


def links(workspace, *touching):
    texts = {message.id: message.text for message in select_messages(workspace.archive, Filter())}
    found = reply_links(workspace.archive, [number for number, text in texts.items() if text in touching])
    return {texts[reply]: texts[quoted] for reply, quoted in found.items()}


def exchange(waha):
    said = waha.message(OMRI, SAID, at=TEN, name="Omri Tal")
    return waha.event(said), waha.event(waha.reply(said, ANSWER, at=TEN + 60, own=True))


@every_engine
def test_a_reply_can_come_before_what_it_quotes(waha, workspace):
    said, answer = exchange(waha)
    store(workspace, answer, waha.event(waha.message(GROUP, "Unrelated", by=OMRI)))
    assert links(workspace, ANSWER) == {}
    store(workspace, said, answer)
    assert links(workspace, SAID) == links(workspace, ANSWER) == {ANSWER: SAID}
    assert links(workspace, "Unrelated") == {}


def test_a_forced_sync_adds_the_link_to_a_message_stored_without_it(waha, workspace):
    said, answer = exchange(waha)
    store(workspace, said, waha.event(answer["payload"] | {"replyTo": {"body": "no id"}}))
    assert links(workspace, ANSWER) == {}
    waha.remember(said["payload"], answer["payload"])
    sync(workspace, force=True)
    assert links(workspace, ANSWER) == {ANSWER: SAID}


@pytest.mark.parametrize("export_first", [True, False])
def test_a_link_survives_a_merge_with_an_export(waha, workspace, tmp_path, export_first):
    export = write_chat(tmp_path, "Omri Tal", *EXPORT)
    steps = [lambda: bring(workspace, export), lambda: store(workspace, *exchange(waha))]
    for step in steps if export_first else steps[::-1]:
        step()
    assert len(rows(workspace, "message")) == 2
    assert links(workspace, ANSWER) == {ANSWER: SAID}


@pytest.mark.parametrize("over_an_export", [True, False])
def test_a_link_is_forgotten_and_comes_back_from_a_backup(waha, workspace, tmp_path, over_an_export):
    store(workspace, *exchange(waha))
    (tmp_path / "backup.jsonl").write_text("\n".join(map(json.dumps, export_rows(workspace.archive))))
    forget(workspace.indexer, find_target(workspace.archive, workspace.directory(), "chat", "Omri Tal"))
    assert quoted_ids(workspace.archive) == {}
    if over_an_export:
        bring(workspace, write_chat(tmp_path, "Omri Tal", *EXPORT), restores=True)
    bring(workspace, tmp_path / "backup.jsonl", restores=True)
    assert links(workspace, SAID) == {ANSWER: SAID}
