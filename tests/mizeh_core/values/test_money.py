import pytest

from mizeh_core.values.money import sums_in


@pytest.mark.parametrize(
    ("text", "sums"),
    [
        ("paid 200", [200]),
        ("paid $15 for 30 copies", [15]),
        ("העברתי מאתיים שקל", [200]),
        ("paid for 3 lessons", []),
        ("paid for 40 people", []),
        ("paid in 2025", []),
        ("paid on 21/6 at 10:30", []),
        ("the code is 4521", []),
        ("paid invoice 7012", []),
        ("the room costs 450", [450]),
    ],
)
def test_a_bare_number_is_a_sum_unless_its_words_say_otherwise(text, sums):
    assert [value.number for value in sums_in(text)] == sums


def test_where_a_text_may_be_about_other_things_a_number_before_a_noun_is_a_count():
    assert [len(sums_in(text, may_count=True)) for text in ("sent 30 photos", "sent 30 for pizza")] == [0, 1]
