import pytest

from mizeh_core.language.conjugation import conjugate
from mizeh_core.language.equivalents import equivalents


@pytest.mark.parametrize(
    "forms",
    [
        "הזמין הזמנו מזמינה יזמינו להזמין",
        "התקשר התקשרתי מתקשרים אתקשר",
        "ניקה ניקיתי מנקות לנקות",
        "שילם שילמנו משלמת תשלם",
        "נרשם נרשמה להירשם",
        "קנה קנתה קונים לקנות",
        "נחת נחתתי נוחתת לנחות",
        "סגר סוגרת אסגור",
        "טס טסנו לטוס",
    ],
)
def test_a_past_form_gives_the_other_tenses(forms):
    past, *others = forms.split()
    assert set(others) <= set(conjugate(past))


def test_a_verb_brings_its_forms_its_noun_and_the_english():
    assert equivalents(("שדרגתי",)) >= {("שדרוג",), ("upgrade",)}
    assert ("מחליפה",) in equivalents(("החליפה",))


def test_a_noun_that_looks_like_a_verb_keeps_its_sense():
    assert ("connect",) not in equivalents(("מחברת",))


def test_a_one_way_equivalent_does_not_find_its_group():
    assert ("לשנה",) in equivalents(("yearly",))
    assert ("yearly",) not in equivalents(("לשנה",))
