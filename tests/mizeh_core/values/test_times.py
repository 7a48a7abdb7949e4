from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mizeh_core.values import time_words
from mizeh_core.values.dates import Calendar
from mizeh_core.values.days import days_in
from mizeh_core.values.hours import hours_in
from mizeh_core.values.times import find_times, may_hold_time

MONDAY = Calendar(datetime(2026, 6, 15, 10), first_weekday=6)

# A text, and what is found in it: the year is shown where it is not 2026.
READINGS = """
מחר | 06-16
ומחרתיים | 06-17
נתראה הערב ב8 | 06-15 20:00
אתמול | 06-14
ביום שלישי | 06-16
בשלישי | 06-16
יום ג׳ | 06-16
בשישי | 06-19
במוצ"ש ב9 | 06-20 21:00
ביום חמישי הבא 18/6 | 06-18
בשבוע הבא ביום רביעי | 06-24
ביום שני הבא | 06-22
ביום חמישי שעבר | 06-11
הייתי שם ביום חמישי | 06-11
Thursday next week | 06-25
this Thu | 06-18
tmrw at 5 | 06-16 17:00
last Friday | 06-12
we met on Friday | 06-12
I got tickets for Friday | 06-19
2 days ago | 06-13
in two weeks | 06-29
עוד יומיים | 06-17
ב25/6 ב17:30 | 06-25 17:30
ב-25/6 בשעה 9 | 06-25 09:00
נדחה ל30/6 | 06-30
ב11.10 | 10-11
19.6 | 06-19
החשבון מ12/6 | 06-12
ב5/1 | 2027-01-05
October 6 | 10-06
we flew on January 5 | 01-05
July 6-9 | 07-06..07-09
Aug 20-23 | 08-20..08-23
9-16 באוגוסט | 08-09..08-16
בין 9 ל16 באוגוסט | 08-09..08-16
9-16/8 | 08-09..08-16
01/03/2026 עד 28/02/2027 | 03-01..2027-02-28
from Dec 28 to Jan 3 | 12-28..2027-01-03
from Tuesday to Thursday | 06-16..06-18
moved from Tuesday to Thursday | 06-16, 06-18
החוג זז מיום שלישי ליום חמישי ב17:00 | 06-16, 06-18 17:00
next week | 06-21..06-27
בחודש הבא | 07-01..07-31
in October | 10-01..10-31
this weekend | 06-20..06-21
בסופ״ש | 06-19..06-20
20 Aug 2026 | 08-20
June 3, 2025 | 2025-06-03
the 21st | 06-21
Sunday the 28th at noon | 06-28 12:00
1.9.2025 | 2025-09-01
עד סוף השבוע | 06-18
end of month | 06-30
22 JUN 2018 | 2018-06-22
12-01-19 | 2019-01-12
2018/03/05 | 2018-03-05
05-MAR-2018 | 2018-03-05
DATE:25/12/2018 8:13:39 PM | 2018-12-25 20:13
2026-07-01T09:30 | 07-01 09:30
ב18:30 | 18:30
ב7 בבוקר | 07:00
ב6 בבוקר | 06:00
ב8 | 08:00
יוצאים ב5:45 | 05:45
at 5:45 | 17:45
taking Oct 1 to Nov 3 off | 10-01..11-03
בשמונה וחצי | 08:30
רבע לשמונה | 07:45
at 5 | 17:00
5pm | 17:00
12am | 00:00
05:30 | 05:30
noon | 12:00
dinner at 7 | 19:00
בין 8 ל10 | 08:00-10:00
הטכנאי יגיע מחר בין 13:00 ל15:00 | 06-16 13:00-15:00
11-1pm | 11:00-13:00
9:00-17:00 | 09:00-17:00
הוזז מ17:00 ל18:00 | 17:00, 18:00
ב16:00 יש אסיפה ביום רביעי | 06-17 16:00
Tuesday at 3, Wednesday at 9:15am | 06-16 15:00, 06-17 09:15
sat at 5pm | 06-20 17:00
Sat 20 June | 06-20
in the next few days | 06-15..06-18
עד יוני | 06-01..06-30
01-02/2026 | 01-01..02-28
"""
NO_TIMES = """
579.60
18.50
TOTAL 15.10
ב1,400
ב200 שקל
ב20 שקל
3.4 קילו
ירד ל2.5
1/2 teaspoon
10/10
24/7
1:1
יחידות 5-6
054-123-4567
03-5551234
+1 415 555 0112
version 3.12
v1.2.10
10.0.0.12
https://example.org/2026/06/15
שבת שלום
מינוס שלוש בלילה
חידשנו לעוד שנה
שני ילדים
בשני תשלומים
הראשון
בראשון לציון
אפשר לשבת
may
option 2 may be better
the last day of school
יוני בא
לכל השנה
sat
sun
the 3rd floor
at 5 dollars each
31/2
"""


def shown(when):
    days = "..".join(str(day).removeprefix("2026-") for day in (when.day, when.last_day) if day)
    hours = "-".join(f"{hour:%H:%M}" for hour in (when.time, when.until_time) if hour)
    return f"{days} {hours}".strip()


@pytest.mark.parametrize("line", READINGS.strip().splitlines())
def test_a_time_is_resolved_from_when_it_was_written(line):
    text, expected = line.split(" | ")
    assert ", ".join(map(shown, find_times(text, MONDAY))) == expected


@pytest.mark.parametrize("text", NO_TIMES.strip().splitlines())
def test_other_numbers_and_words_are_no_times(text):
    assert find_times(text, MONDAY) == []


def test_the_words_of_a_date_are_marked_and_described():
    text = "Tomorrow at 5, or next week, or July 6"
    found = [(text[when.start : when.end], when.is_relative, when.is_vague) for when in find_times(text, MONDAY)]
    assert found == [("Tomorrow", True, False), ("next week", True, True), ("July 6", False, False)]


def test_the_region_says_whether_the_month_comes_first():
    assert shown(*find_times("on 7/8", MONDAY._replace(month_first=True))) == "07-08"


WORDS = sorted(set((READINGS + NO_TIMES).split()))
TEXTS = st.text() | st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)


@settings(deadline=None, max_examples=300)
@given(TEXTS, st.datetimes())
def test_any_text_is_read_in_order_without_raising(text, now):
    found = find_times(text, Calendar(now))
    edges = [edge for when in found for edge in (when.start, when.end)]
    assert [when.start for when in found] == sorted(edges[::2])
    assert all(0 <= edge <= len(text) for edge in edges)
    assert all(when.day < when.last_day for when in found if when.last_day)


@settings(deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([word for word in WORDS if word.isalpha()]), max_size=3).map(" ".join))
def test_the_cheap_test_hides_no_time(text):
    plain = time_words.plain(text)
    assert may_hold_time(text) or not [*days_in(plain, MONDAY), *hours_in(plain)]
