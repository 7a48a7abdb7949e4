import re
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mizeh_core.language.text import keys_of
from mizeh_core.values.dates import Calendar, find_period, sitting_in
from mizeh_core.values.dates.holidays import holiday_names, holiday_span

MONDAY = Calendar(datetime(2026, 6, 15, 10), first_weekday=6, region="IL")
TABLE = Path(__file__).with_name("periods.txt").read_text(encoding="utf-8")
LINES = [line for line in TABLE.splitlines() if line and not line.startswith("#")]


def bracketed(text):
    before, inside, _ = re.split(r"[][]", text)
    return range(len(keys_of(before)), len(keys_of(before)) + len(keys_of(inside)))


def days(text, calendar):
    period = find_period(keys_of(text), calendar)
    edges = (period.since, period.until and period.until - timedelta(days=1))
    return "..".join(dict.fromkeys(f"{edge:%Y-%m-%d}".removeprefix("2026-") if edge else "" for edge in edges))


@pytest.mark.parametrize("line", [line for line in LINES if "[" in line])
def test_a_period_is_read_looking_back_and_ahead(line):
    text, *expected = line.split(" | ")
    assert [days(text, MONDAY), days(text, MONDAY._replace(looks="ahead"))] == [expected[0], expected[-1]]
    assert find_period(keys_of(text), MONDAY).words == bracketed(text)


@pytest.mark.parametrize("text", [line for line in LINES if "[" not in line])
def test_other_numbers_names_and_topics_are_no_periods(text):
    assert find_period(keys_of(text), MONDAY) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [("on Wednesday", "06-17"), ("on Saturday", "06-13"), ("in July", "07-01..07-31"), ("on purim", "03-02..03-03")],
)
def test_looking_either_way_takes_the_nearest(text, expected):
    assert days(text, MONDAY._replace(looks="either")) == expected


@pytest.mark.parametrize(
    ("region", "text", "expected"),
    [
        ("US", "on Independence Day", "2025-07-04"),
        ("US", "during Passover", "04-01..04-09"),
        ("CA", "on Thanksgiving", "2025-10-13"),
        ("GB", "on Mother's Day", "03-15"),
        ("AU", "last summer", "2025-12-01..02-28"),
    ],
)
def test_the_region_decides_what_a_name_means(region, text, expected):
    assert days(text, MONDAY._replace(region=region)) == expected


def test_the_library_has_every_holiday_in_every_year():
    for name in holiday_names():
        assert [holiday_span(name, year, "")[0].year for year in range(2010, 2035)] == list(range(2010, 2035))


def test_the_library_is_not_imported_until_a_holiday_is_named():
    code = (
        "import sys, datetime; from mizeh_core.values.dates import *;"
        "find_period(['on', 'friday'], Calendar(datetime.datetime.now())); print('holidays' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("text", "sitting"),
    [
        ("what did Dana say [the last time we spoke]", -1),
        ("what did we discuss [last time]", -1),
        ("sum up [our last conversation]", -1),
        ("what came up [3 conversations ago]", -3),
        ("[two sessions ago]", -2),
        ("[the conversation before last]", -2),
        ("[not the last discussion, but the one before that]", -2),
        ("what did we discuss [in our first conversation]", 1),
        ("[our third session]", 3),
        ("[in our twenty-first discussion]", 21),
        ("[our 12th chat]", 12),
        ("[in session 4]", 4),
        ("[the first time we talked]", 1),
        ("מה סיכמנו [בפעם האחרונה שדיברנו]", -1),
        ("[בשיחה הראשונה שלנו]", 1),
        ("[לפני שלוש שיחות]", -3),
    ],
)
def test_a_sitting_is_counted_from_either_end(text, sitting):
    assert sitting_in(keys_of(text)) == (sitting, bracketed(text))


@pytest.mark.parametrize("text", ["the last time I paid rent", "the last message", "the conversation 3 days ago"])
def test_other_lasts_are_no_sittings(text):
    assert sitting_in(keys_of(text)) is None


PHRASES = sorted({part for line in LINES for part in (line.split(" | ")[0], *line.split(" | ")[0].split())})


@settings(deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(PHRASES) | st.text(max_size=5), max_size=5),
    st.datetimes(datetime(2000, 1, 1), datetime(2060, 1, 1)),
)
def test_the_words_of_a_period_are_the_same_whichever_way_it_looks(phrases, now):
    keys = keys_of(" ".join(phrases))
    periods = [find_period(keys, Calendar(now, looks=looks)) for looks in ("back", "ahead", "either")]
    assert len({period and period.words for period in periods}) == 1
