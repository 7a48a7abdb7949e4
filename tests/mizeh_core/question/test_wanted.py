import pytest

from mizeh_core.language.sentence import Sentence
from mizeh_core.question.wanted import read_wanted


@pytest.mark.parametrize(
    ("text", "sort"),
    [("the last phone bill", "amount"), ("חשבון הטלפון", "amount"), ("the phone number on the gas bill", "phone")],
)
def test_a_phone_bill_is_no_phone_number(text, sort):
    s = Sentence(text)
    assert read_wanted(s, frozenset(range(len(s)))).sort == sort
