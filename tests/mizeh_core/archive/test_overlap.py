from dataclasses import replace

from mizeh_core.ingest.files import import_paths
from mizeh_core.sources.discovery import Reader
from tests.support import bring, mizeh, rows, texts, write_chat

MAY = [
    "14/05/2026, 22:00 - Omri Tal: ok",
    "14/05/2026, 22:00 - Omri Tal: ok",
    "14/05/2026, 22:01 - Lena: Bring the drums",
]


def test_a_later_export_from_another_phone_and_title_adds_only_what_is_new(workspace, tmp_path):
    bring(workspace, write_chat(tmp_path, "Band", *MAY, "14/05/2026, 22:02 - Lena: <Media omitted>"))
    later = [
        *["[5/14/26, 10:00:07\u202fPM] עומרי: ok"] * 2,
        "[5/14/26, 10:01:30\u202fPM] Lena: Bring the drums",
        "\u200e[5/14/26, 10:02:11\u202fPM] Lena: \u200eimage omitted",
        "[5/20/26, 9:00:00\u202fAM] עומרי: ok",
    ]
    assert bring(workspace, write_chat(tmp_path, "The Band", *later)).counts["messages"] == 1
    assert texts(workspace) == ["ok", "ok", "Bring the drums", None, "ok"]
    assert [row["title"] for row in rows(workspace, "chat")] == ["The Band"]
    assert len(rows(workspace, "person")) == 2


def test_two_chats_with_one_title_stay_two(workspace, tmp_path):
    other = ["14/05/2026, 21:00 - Gila: Practice is off", "15/05/2026, 08:00 - Hanan: Pity"]
    summary = bring(workspace, write_chat(tmp_path / "a", "Band", *MAY), write_chat(tmp_path / "b", "Band", *other))
    assert len(rows(workspace, "chat")) == 2
    assert "kept apart" in summary.notes[0]


def test_a_guessed_date_order_is_stated_and_can_be_corrected(workspace, tmp_path):
    path = write_chat(tmp_path, "Omri Tal", "03/04/2026, 10:00 - Omri Tal: hello")
    summary = import_paths(workspace.archive, Reader(replace(workspace.settings, region="US")), [path])
    assert "--date-order dmy" in summary.notes[0]
    assert rows(workspace, "message")[0]["time"].startswith("2026-03-04")
    assert "its dates were corrected" in bring(workspace, path, date_order="dmy").notes[0]
    assert [row["time"][:10] for row in rows(workspace, "message")] == ["2026-04-03"]
    assert not bring(workspace, path, date_order="dmy").notes


def test_an_export_reads_back_with_its_aliases_and_merges(filled, tmp_path):
    mizeh("people", "merge", "Doron Yaskovich", "דורון אלוני")
    mizeh("people", "alias", "Doron Yaskovich", "Skipper")
    exported = mizeh("export").stdout
    (tmp_path / "backup.jsonl").write_text(exported, encoding="utf-8")
    other = {"MIZEH_HOME": str(tmp_path / "other")}
    mizeh("import", tmp_path / "backup.jsonl", tmp_path / "backup.jsonl", **other)
    assert "Skipper" in exported
    assert mizeh("export", **other).stdout == exported
