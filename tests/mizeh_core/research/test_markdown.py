import pytest

from mizeh_core.answers.markdown import plain


@pytest.mark.parametrize(
    ("written", "text", "stressed"),
    [
        ("**400** or *less*, `A_1`", "400 or less, A_1", [("400", "strong"), ("less", "em"), ("A_1", "code")]),
        ("## Items\n* one\n+ _two_", "Items\n- one\n- two", [("Items", "strong"), ("two", "em")]),
        ("| a | b |\n|---|---|\n| tent | 2 |\n---\n> so", "- tent · 2\nso", []),
        ("**#1234***", "#1234*", [("#1234*", "strong")]),
        ("dial *6050 or *100*2#, file a_b_c", "dial *6050 or *100*2#, file a_b_c", []),
        ("the password is _kayak_", "the password is _kayak_", []),
    ],
)
def test_marks_go_and_codes_stay(written, text, stressed):
    found, emphasis = plain(written, lambda words: words == "_kayak_")
    assert (found, [(one["text"], one["sort"]) for one in emphasis]) == (text, stressed)
