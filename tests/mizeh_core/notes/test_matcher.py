import pytest

from mizeh_core.datafiles import load_table
from mizeh_core.notes import acts
from mizeh_core.notes.matcher import matcher


@pytest.mark.parametrize("name", ["talk", "plans"])
def test_every_cue_is_a_pattern_that_needs_some_words(name):
    cues = [cue for cue in load_table("mizeh_core.notes", name) if cue != "opening"]
    assert [cue for cue in cues if matcher(name).pattern(cue).search("")] == []


def test_a_cue_matches_whole_words_whatever_their_marks():
    plans = matcher("plans")
    assert plans.has("refuses", "Sorry, CAN\u2019T make it!")
    assert not plans.has("calls_off", "the scrapbook is done")


def test_a_cue_is_not_stated_by_a_question_or_under_a_condition():
    def is_off(text):
        return matcher("plans").states("calls_off", text, unless="supposes")

    assert is_off("Are you there? The trip is cancelled")
    assert not is_off("is the trip cancelled?")
    assert not is_off("if it rains the trip is cancelled")


def test_small_talk_is_no_news():
    assert acts.is_news("The concert is moved to the library")
    assert not acts.is_news("סגור אין בעיה")
