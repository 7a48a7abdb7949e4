import random
from decimal import Decimal
from itertools import pairwise

import pytest

from mizeh_core.values.finding import find_values


@pytest.mark.parametrize(
    ("text", "written", "number", "currency"),
    [
        ('זה יצא 1,730 ש"ח בסוף', '1,730 ש"ח', "1730", "ILS"),
        ("שילמתי 45 ש״ח.", "45 ש״ח", "45", "ILS"),
        ("קניתי ב320שח", "320שח", "320", "ILS"),
        ("₪ 99.90 for both", "₪ 99.90", "99.90", "ILS"),
        ("She takes $65/hr now", "$65/hr", "65", "USD"),
        ("It was $40 CAD", "$40 CAD", "40", "CAD"),
        ("1.234,50 € in all", "1.234,50 €", "1234.50", "EUR"),
        ("about 30 euros", "30 euros", "30", "EUR"),
        ("TOTAL RM8.50", "RM8.50", "8.50", "MYR"),
        ("הוא רוצה 3 אלף", "3 אלף", "3000", ""),
        ("they offered 2.5k", "2.5k", "2500", ""),
        ("מכרתי באלפיים שקל", "אלפיים שקל", "2000", "ILS"),
        ("אלף וחמש מאות שקל", "אלף וחמש מאות שקל", "1500", "ILS"),
        ("מאה חמישים שקל", "מאה חמישים שקל", "150", "ILS"),
        ("three hundred and fifty dollars", "three hundred and fifty dollars", "350", "USD"),
    ],
)
def test_an_amount_has_its_number_and_currency(text, written, number, currency):
    found = [(value.sort, value.text, value.number, value.currency) for value in find_values(text)]
    assert found == [("amount", written, Decimal(number), currency)]


@pytest.mark.parametrize(
    ("text", "sort", "written"),
    [
        ("השכירות עולה ל5,300", "number", "5,300"),
        ("down to 7.5 mg a day", "number", "7.5 mg"),
        ("take 20mg", "number", "20mg"),
        ("צריך 4 ליטר", "number", "4 ליטר"),
        ("ירד ל-2.5", "number", "2.5"),
        ("הקוד 0419.", "number", "0419"),
        ("the code is 8812!", "number", "8812"),
        ("ת.ז. 312456789", "number", "312456789"),
        ("we'll be 10-12", "number", "10-12"),
        ("ריבית של 4.2%", "percent", "4.2%"),
        ("הודעה של 45 יום", "duration", "45 יום"),
        ("a 30-day trial", "duration", "30-day"),
        ("it takes three weeks", "duration", "three weeks"),
        ("אחריות לשנתיים", "duration", "שנתיים"),
        ("תתקשר ל052-555-0147", "phone", "052-555-0147"),
        ("0525550147", "phone", "0525550147"),
        ("טל' 04-5550123.", "phone", "04-5550123"),
        ("call +972 52-555-0147 today", "phone", "+972 52-555-0147"),
        ("+1 (415) 555-0134", "phone", "+1 (415) 555-0134"),
        ("(415) 555-0134", "phone", "(415) 555-0134"),
        ("מוקד 1-800-555-777", "phone", "1-800-555-777"),
        ("חייגו *2950", "phone", "*2950"),
        ("booking ZR4T8M.", "code", "ZR4T8M"),
        ("it's heron-desk-17, ok?", "code", "heron-desk-17"),
        ("Red#Moon42", "code", "Red#Moon42"),
        ("הקוד 9035#", "code", "9035#"),
        ("use #1A7C5E", "code", "#1A7C5E"),
        ("פוליסה AB-120934", "code", "AB-120934"),
        ("רכב 731-44-902", "code", "731-44-902"),
        ("seat 22F", "code", "22F"),
        ("the password is marmalade", "code", "marmalade"),
        ("Wifi password: Marmalade.", "code", "Marmalade"),
        ("הסיסמה היא ענבים", "code", "ענבים"),
        ("הסיסמא לרשת marmalade", "code", "marmalade"),
        ("see https://example.com/a/12?b=3.", "link", "https://example.com/a/12?b=3"),
        ("(docs.example.org/x-15)", "link", "docs.example.org/x-15"),
        ("זה בexample.co.il", "link", "example.co.il"),
        ("write to noa.k7@example.com.", "email", "noa.k7@example.com"),
        ("אנחנו גרים ויצמן 31 דירה 4 נתניה", "address", "ויצמן 31 דירה 4 נתניה"),
        ("זה ברחוב אבן גבירול 90, תל אביב", "address", "רחוב אבן גבירול 90, תל אביב"),
        ("הכתובת: הדקל 6", "address", "הדקל 6"),
        ("We're at 74 Cedar Road, Portland now", "address", "74 Cedar Road, Portland"),
        ("come to Bialik 8, Holon", "address", "Bialik 8, Holon"),
    ],
)
def test_a_value_is_found_as_written(text, sort, written):
    assert [(value.sort, value.text) for value in find_values(text)] == [(sort, written)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "see you there.ok",
        "on 14/03/2026 at 18:30",
        "2026-03-14",
        "ניפגש ב-14.3 בשעה 8",
        "עד 1.9.2026, 08:00-13:30",
        "March 14th, 2026 at 7pm",
        "ב-3 במאי ב-9 בבוקר",
        "חשבון 03-04/2026",
        "3. buy milk",
        "the password is on the fridge",
        "the password is taped to the router",
        "מה הסיסמה לwifi?",
        "a well-known, so-called fix",
    ],
)
def test_what_is_no_value(text):
    assert find_values(text) == []


def test_any_text_gives_ordered_values_that_do_not_overlap():
    bits = [*"0123456789٣²,.-/:#*+@$₪%k \n\0\u200fſİKבa", "שקל", "אלף", "mg", "www.", "password is ", "רחוב ", "ſix "]
    chance = random.Random(7)
    for _ in range(3000):
        text = "".join(chance.choices(bits, k=chance.randrange(30)))
        values = find_values(text)
        assert all(value.text and value.text == text[value.start : value.end] for value in values)
        assert all(first.end <= second.start for first, second in pairwise(values))


@pytest.mark.parametrize("bit", ["1", "1,", "a.", "a-1", "a@", "אלף ", "Aa ", "www.", " "])
def test_a_value_after_a_long_run_is_found(bit):
    assert find_values("1 " + bit * 8000 + " ; ₪45")[-1].text == "₪45"
