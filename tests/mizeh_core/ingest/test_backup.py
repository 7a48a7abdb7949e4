import json

import pytest

from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace
from tests.mizeh_core.ingest.test_waha import OMRI, TEN, store, sync
from tests.stand_ins.databases import Said, write_android
from tests.support import bring, rows, texts, write_chat

EARLY = ["03/04/2025, 10:00 - Noa Barel: the ladder is in the loft", "03/04/2025, 10:01 - Me: I will fetch it"]
LATER = [*EARLY, "03/25/2025, 09:00 - Noa Barel: did you fetch it?"]


@pytest.fixture
def other(tmp_path):
    with Workspace(Settings.load(tmp_path / "other")) as opened:
        yield opened


def restore(source, target, folder):
    (folder / "backup.jsonl").write_text("\n".join(map(json.dumps, export_rows(source.archive))))
    summary = bring(target, folder / "backup.jsonl")
    assert summary.problems == []
    return summary.counts


@pytest.mark.parametrize(("saved", "held"), [(EARLY, None), (EARLY, LATER), (LATER, EARLY)])
def test_a_guess_at_the_dates_gives_way_on_either_side_of_a_backup(workspace, other, tmp_path, saved, held):
    bring(workspace, write_chat(tmp_path, "Noa Barel", *saved))
    if held:
        bring(other, write_chat(tmp_path, "Noa Barel", *held))
    restore(workspace, other, tmp_path)
    if not held:
        bring(other, write_chat(tmp_path, "Noa Barel", *LATER))
    found = [(row["chat_id"], row["time"][:10]) for row in rows(other, "message")]
    assert found == [(1, "2025-03-04"), (1, "2025-03-04"), (1, "2025-03-25")]


def test_what_was_forgotten_or_deleted_stays_so_after_a_restore(waha, workspace, other, tmp_path):
    waha.remember(waha.message(OMRI, "the safe code is heron", at=TEN, name="Omri Tal"))
    sync(workspace)
    assert texts(workspace) == ["the safe code is heron"]
    forget(workspace.indexer, find_target(workspace.archive, workspace.directory(), "chat", "1"))
    regretted = waha.message("972505550122@c.us", "oops", at=TEN)
    store(workspace, waha.revoke(regretted))
    restore(workspace, other, tmp_path)
    sync(other, force=True)
    store(other, waha.event(regretted))
    assert texts(other) == [None]


def test_a_message_held_under_another_address_is_not_counted_as_new(workspace, other, tmp_path):
    for target, chat in ((workspace, "972500000011@s.whatsapp.net"), (other, "88800000000011@lid")):
        bring(target, write_android(tmp_path / "phone", [Said("A1", chat, chat, 1_778_742_000, "ok")], {}))
    counts = restore(workspace, other, tmp_path)
    assert (counts["messages"], counts["repeated"], texts(other)) == (0, 1, ["ok"])
