import pytest

from tests.support import ask, evidence, files_holding, mizeh, write_chat


@pytest.fixture(autouse=True)
def _archive(tmp_path, model, monkeypatch):
    monkeypatch.setenv("MIZEH_EMBEDDINGS", "stub")
    folder = tmp_path / "in"
    write_chat(folder, "Omri Tal", "14/05/2026, 10:00 - Omri Tal: the zeppelin lands", "14/05/2026, 10:01 - Me: fine")
    write_chat(folder, "Band", "15/05/2026, 10:00 - Omri Tal: my xylophone broke", "15/05/2026, 10:02 - Lena: umbrella")
    (folder / "Will.txt").write_text("I leave the harpsichord to the museum")
    mizeh("import", folder)


@pytest.mark.parametrize(
    ("target", "gone", "kept"),
    [
        (["person", "Omri Tal"], ["zeppelin", "xylophone", "Omri"], "harpsichord"),
        (["chat", "Omri Tal"], ["zeppelin"], "xylophone"),
        (["Will"], ["harpsichord"], "zeppelin"),
    ],
)
def test_forgotten_text_is_in_no_file(home, target, gone, kept):
    assert gone[0] in evidence(ask(f"Who mentioned the {gone[0]}?"))
    assert files_holding(home, gone[0])
    mizeh("forget", *target, stdin="y\n")
    assert [file for text in gone for file in files_holding(home, text)] == []
    assert kept in evidence(ask(f"Who mentioned the {kept}?"))
    assert "meaning: up to date" in mizeh("status").stdout


def test_it_shows_what_would_go_and_asks_first(home):
    before = mizeh("export").stdout
    assert "3 messages" in mizeh("forget", "person", "Omri Tal", stdin="n\n", status=1).stdout
    assert "mizeh forget person" in mizeh("forget", "Omri Tal", "--yes", status=1).stderr
    assert mizeh("export").stdout == before


def test_a_part_of_a_title_removes_nothing_and_is_told_the_whole(home):
    for typed in ("omri", "Omry Tal"):
        complaint = mizeh("forget", "chat", typed, "--yes", status=1).stderr
        assert 'For "Omri Tal", run `mizeh forget chat 2`.' in complaint
    assert files_holding(home, "zeppelin")
