import json

import pytest

from mizeh import Assistant
from mizeh_core.errors import MizehError
from mizeh_core.ingest.backup import export_rows
from mizeh_core.reports import on_page
from tests.support import files_holding, mizeh, write_chat

SENDERS = {"Choir": ["Lena Adler", "Tavi Orlen"], "Rowing": ["Lena Adler", "Gila Stern"], "Work": ["לנה אדלר"]}
LENA, IN_HEBREW = "Lena Adler", SENDERS["Work"][0]


@pytest.fixture
def files(assistant, tmp_path):
    def lines(day, title):
        senders = [*SENDERS[title], "Shaked Oren", "Noam Pele"]
        return [f"2{day}/09/2025, 18:0{i} - {name}: {title} news {i}" for i, name in enumerate(senders)]

    paths = [write_chat(tmp_path, title, *lines(day, title)) for day, title in enumerate(SENDERS)]
    assistant.import_files(paths, me="Shaked Oren")
    return paths


@pytest.fixture
def corrections(assistant, files):
    assistant.corrections.alias(LENA, "Maestra")
    assistant.corrections.alias(LENA, "Mom")
    return assistant.corrections


def exported(assistant):
    return list(export_rows(assistant.workspace.archive))


def groups_of(assistant, name):
    [person] = assistant.people(name)
    return person["groups"]


@pytest.mark.parametrize(("leaving", "staying"), [("Choir", "Rowing"), ("Rowing", "Choir")])
def test_aliases_stay_behind_in_a_split_unless_they_are_named(assistant, corrections, leaving, staying):
    corrections.split(LENA, [leaving], aliases=["maestra"])
    assert (groups_of(assistant, "Mom"), groups_of(assistant, "Maestra")) == ([staying], [leaving])


@pytest.mark.parametrize(
    "change",
    [
        lambda corrections: corrections.split(LENA, ["Choir"], aliases=["Mom"]),
        lambda corrections: corrections.merge([LENA, "Tavi Orlen", "Gila Stern"]),
        lambda corrections: corrections.dismiss([LENA, IN_HEBREW]),
        lambda corrections: corrections.alias("Gila Stern", "my mother"),
        lambda corrections: corrections.alias("Gila Stern", "MAESTRA"),
        lambda corrections: corrections.unalias("Maestra"),
    ],
)
def test_undo_restores_exactly_what_was_there(assistant, corrections, change):
    before = exported(assistant), corrections.suggested_merges()
    correction = change(corrections)
    assert exported(assistant) != before[0]
    corrections.undo(correction)
    assert (exported(assistant), corrections.suggested_merges()) == before


def test_a_refused_change_or_undo_changes_nothing(assistant, corrections):
    earlier = corrections.unalias("Mom")
    last, before = corrections.alias("Gila Stern", "Cox"), exported(assistant)
    with pytest.raises(MizehError, match="nothing to undo"):
        corrections.undo(earlier)
    with pytest.raises(MizehError, match='"Cox" is no alias of Lena Adler'):
        corrections.split(LENA, ["Choir"], aliases=["Cox"])
    with pytest.raises(MizehError, match="`mizeh people`") as refused:
        corrections.unalias("Mom")
    assert not any("mizeh" in on_page(refused.value, language) for language in ("en", "he"))
    assert exported(assistant) == before
    corrections.undo(last)


def test_a_dismissal_lasts_until_the_person_is_forgotten(assistant, corrections, files, tmp_path, home):
    assert len(corrections.suggested_merges()) == 1
    corrections.dismiss([LENA, IN_HEBREW])
    assistant.import_files(files)
    assistant.forget(assistant.preview_forget("Choir", kind="chat"))
    assert corrections.suggested_merges() == []
    (backup := tmp_path / "backup.jsonl").write_text("\n".join(map(json.dumps, exported(assistant))))
    with Assistant.open(tmp_path / "other") as other:
        other.import_files(backup)
        assert (len(other.people(LENA)), other.corrections.suggested_merges()) == (2, [])
    corrections.unalias("Maestra")
    assistant.forget(assistant.preview_forget(LENA, kind="person"))
    assert files_holding(home, "Maestra") == []
    assert not assistant.workspace.archive.meta("dismissed_merges")


def test_the_terminal_says_whose_alias_it_took_and_gives_it_back(assistant, corrections):
    assert "taken from Lena Adler" in mizeh("people", "alias", "Gila Stern", "my mother").stdout
    mizeh("people", "undo")
    mizeh("people", "dismiss", LENA, IN_HEBREW)
    assert corrections.suggested_merges() == []
    mizeh("people", "split", LENA, "Choir", "--alias", "Mom")
    assert groups_of(assistant, "Mom") == ["Choir"]
