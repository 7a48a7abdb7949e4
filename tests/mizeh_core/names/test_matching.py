import pytest
from hypothesis import given
from hypothesis import strategies as st

from mizeh_core.names import NameBook, to_hebrew, to_latin

SAVED = [
    "Doron Yaskovich",
    "Noa Peretz",
    "Noam Barak",
    "Michal Stern",
    "Michael Adler",
    "Isaac Plumber",
    "Robert Klein",
    "Dana work",
    "Yael Ben-David",
    "ד״ר ג׳ורג׳ חדד",
    "יוסף אזולאי",
    "אמא ❤️",
]
BOOK = NameBook((name, number) for number, name in enumerate(SAVED))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("דורון", "Doron Yaskovich"),
        ("דּוֹרוֹן", "Doron Yaskovich"),
        ("יסקוביץ' דורון", "Doron Yaskovich"),
        ("Yasko", "Doron Yaskovich"),
        ("Yaskovitch", "Doron Yaskovich"),
        ("נועה", "Noa Peretz"),
        ("noa", "Noa Peretz"),
        ("מיכל", "Michal Stern"),
        ("איציק", "Isaac Plumber"),
        ("Bob", "Robert Klein"),
        ("דנה", "Dana work"),
        ("יעל בן דוד", "Yael Ben-David"),
        ("ג'ורג'", "ד״ר ג׳ורג׳ חדד"),
        ("Dr Haddad", "ד״ר ג׳ורג׳ חדד"),
        ("Yossi", "יוסף אזולאי"),
        ("אמא", "אמא ❤️"),
    ],
)
def test_only_the_best_fit_is_offered(typed, meant):
    assert [SAVED[number] for number in BOOK.match(typed).owners] == [meant]


@pytest.mark.parametrize("typed", ["", "❤️", "Ron", "kovich", "Doron Klein", "שולחן"])
def test_a_part_of_a_word_or_another_name_fits_nobody(typed):
    assert BOOK.match(typed).owners == ()


def test_the_likeliest_spellings():
    assert "doron" in to_latin("דורון")
    assert "פרידמן" in to_hebrew("Friedman")


@given(st.text(max_size=200))
def test_any_text_gives_saved_people_or_nobody(typed):
    assert set(BOOK.match(typed).owners) <= set(range(len(SAVED)))
