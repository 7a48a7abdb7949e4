import pytest

from mizeh_core.archive.messages import Message
from mizeh_core.notes.record import Said
from mizeh_core.notes.values import note_after, value_note


def said(text):
    return Said.whole(Message._make([None] * len(Message._fields))._replace(id=1, handle_id=7, text=text))


@pytest.mark.parametrize(
    ("text", "state"),
    [("maybe the blue hall", "proposed"), ("it is in the blue hall", "agreed"), ("סגרנו על האולם הכחול", "done")],
)
def test_a_note_says_how_firmly_a_matter_was_stated(text, state):
    assert value_note(said(text)).state == state


@pytest.mark.parametrize(
    ("earlier", "later", "loosely", "relation"),
    [
        ("it is in the blue hall", "we moved it to the roof", False, "replaces"),
        ("it is in the blue hall", "if we moved it to the roof it would be cold", False, None),
        ("it is in the blue hall", "the roof is ours now", False, None),
        ("it is in the blue hall", "the roof is ours now", True, "replaces"),
        ("maybe the blue hall", "the roof it is", True, "settles"),
        ("it is in the blue hall", "the hall has a piano", True, None),
    ],
)
def test_a_later_message_links_back_to_what_it_changes(earlier, later, loosely, relation):
    first = value_note(said(earlier))
    note = note_after(first, said(later), loosely=loosely)
    assert (note and note.link) == (relation and (relation, first))
