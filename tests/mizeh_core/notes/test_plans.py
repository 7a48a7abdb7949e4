"""Short chats, and the plans that they leave. They are written on Sunday 14 June 2026. Model-written."""

from datetime import date, time

import pytest

CHATS = [
    ("Dentist Tuesday at 4 | ... | moved to 5", "Tue 17:00"),
    ("Dentist Tuesday at 4 | ... | Tuesday's appointment is moved to Friday at 9am", "Fri 09:00"),
    ("Dinner Thursday at 8pm | ... | Let's do Friday instead of Thursday", "Fri 20:00"),
    ("Dinner Thursday at 8pm | > can we make it 8:30pm? | sure", "Thu 20:30"),
    ("Dinner Thursday at 8pm | ... | dinner is off", ""),
    ("Dinner Thursday at 8pm | ... | Thursday is cancelled, sorry", ""),
    ("Dinner Thursday at 8pm | ... | Thursday's dinner is postponed", ""),
    ("Dinner Thursday at 8pm | ... | dinner is cancelled, let's do Saturday", "Sat 20:00"),
    ("Dinner Thursday at 8pm | ... | I cancelled my gym membership", "Thu 20:00"),
    ("Dinner Thursday at 8pm | ... | should we cancel?", "Thu 20:00"),
    ("Dinner Thursday at 8pm | ... | we are moving on Friday", "Thu 20:00, Fri"),
    ("Dinner Thursday at 8pm | ... | I moved the vet to Wednesday", "Wed, Thu 20:00"),
    ("Dinner Thursday at 8pm | ... | actually I also have yoga on Wednesday", "Wed, Thu 20:00"),
    ("Dinner Thursday at 8pm | ... | I can't do the laundry", "Thu 20:00"),
    ("Dinner Thursday at 8pm | > can't wait | ... | see you Thursday!", "Thu 20:00"),
    ("Dinner Thursday at 8pm | > I'll pick you up at 7", "Thu 20:00"),
    (
        "Vet on Tuesday at 9am | and yoga on Thursday at 6pm | ... | the vet is moved to Wednesday",
        "Wed 09:00, Thu 18:00",
    ),
    ("Vet on Tuesday at 9am | and yoga on Thursday at 6pm | ... | the vet cancelled", "Thu 18:00"),
    ("Vet on Tuesday at 9am and yoga on Thursday at 6pm", "Tue 09:00, Thu 18:00"),
    ("Vet on Tuesday at 9am and yoga on Tuesday at 6pm", "Tue 09:00, Tue 18:00"),
    ("Coffee on Tuesday? | > can't do Tuesday, how about Wednesday? | ok", "Wed"),
    ("Coffee on Tuesday? | > no problem", "Tue"),
    ("Coffee on Tuesday? | > sorry for the late reply, yes!", "Tue"),
    ("Coffee on Tuesday? | > sorry just saw this", ""),
    ("Coffee on Tuesday? | > I'm away, no", ""),
    ("Coffee on Tuesday or Wednesday? | > Wednesday", "Wed"),
    ("Coffee on Tuesday? | > sure | Tuesday at 10 then", "Tue 10:00"),
    ("Coffee on Tuesday at 10? | > yes | ... | > sorry, can't make it Tuesday", ""),
    ("Tuesday was great", ""),
    ("The plumber comes Wednesday | ... | he is coming Thursday, not Wednesday", "Thu"),
    ("תור לרופא ביום שלישי ב10:00 | ... | התור עבר ליום רביעי", "Wed 10:00"),
    ("תור לרופא ביום שלישי ב10:00 | ... | הזיזו את התור משלישי לחמישי ב12:00", "Thu 12:00"),
    ("תור לרופא ביום שלישי ב10:00 | ... | הקדימו ל9:00", "Tue 09:00"),
    ("תור לרופא ביום שלישי ב10:00 | ... | בסוף זה ביום רביעי", "Wed 10:00"),
    ("תור לרופא ביום שלישי ב10:00 | ... | אני עובר אצלך ביום חמישי", "Tue 10:00, Thu"),
    ("תור לרופא ביום שלישי ב10:00 | ... | ביטלתי את המנוי לעיתון", "Tue 10:00"),
    ("תור לרופא ביום שלישי ב10:00 | ... | ביטלתי את התור", ""),
    ("פיקניק בשבת ב11:00 | ... | הפיקניק ביום שישי במקום בשבת", "Fri 11:00"),
    ("פיקניק בשבת ב11:00 | ... | אין פיקניק בשבת, יורד גשם", ""),
    ("פיקניק בשבת ב11:00 | ... | הפיקניק נדחה לשבוע הבא", ""),
    ("פיקניק בשבת ב11:00 | ... | אין חניה בשבת", "Sat 11:00"),
    ("Dinner Thursday at 8pm | > make it 8:30", "Thu 20:30"),
    ("סרט ביום רביעי? | > לא, אני עובדת", ""),
    ("סרט ביום רביעי? | > לא יודעת עוד", ""),
    ("אין חוג ביום שלישי", ""),
]
HAGGLED = [
    ("Squash Tue 7pm? | > Tue is full | > Wed 8? | half past? | > deal", "Wed 20:30"),
    ("Run on Thursday morning? | > 6 or 6:30 | the later one", "Thu 06:30"),
    ("Lunch Wed? | > 1? | an hour later? | > ok", "Wed 14:00"),
    ("Lunch Wed? | > sure | 1:15 at the deli", "Wed 13:15"),
    ("Lunch Wed at 1? | > I'm working | ok", ""),
    ("Lunch Wed at 1? | > maybe | ok", ""),
    ("Lunch Wed at 1? | never mind | > ok", ""),
    ("Lunch Wed at 1? | > yes | how many are we? | > 4 | ok", "Wed 13:00"),
    ("Lunch Wed at 1? | > yes | do they have parking? | > yes, it opens at 9", "Wed 13:00"),
    ("Lunch Wed at 1? | > yes | ... | can we postpone? | > sure | Friday at 12? | > great", "Fri 12:00"),
    ("Lunch Wed at 1? | > yes | ... | can we move it to Friday? | > no", "Wed 13:00"),
    ("Lunch Wed at 1? | > yes | ... | something came up on Wednesday, sorry", ""),
    ("Are you around next week? | > Tue at 4? | perfect", "Tue 23 16:00"),
    ("Signing on Monday 22nd at 9am | > Tuesday instead? | ok", "Tue 23 09:00"),
    ("Lunch Wed at 1? | > yes | ... | half an hour later? | > sure", "Wed 13:30"),
    ("Lunch Wed at 1? | > yes | ... | Tess I have to cancel, the van broke down", ""),
    ("Your appointment is on 17/06 at 14:20. Reply 1 to confirm | > 1", "Wed 14:20"),
    ("Lunch Wed at 1? | > yes | ... | > I have to be in Haifa on Wednesday, so sorry", ""),
    ("Lunch Wed at 1? | > yes | ... | lunch's off, the deli burnt down", ""),
    ("אתם באים בשישי? | > באים | בשבע", "Fri 19:00"),
    ("שיעור בשלישי? | > שלישי לא יכולה | רביעי 4? | > וחצי | סגור", "Wed 16:30"),
    ("בירה חמישי? | > 8? | 9 עדיף | > סבבה", "Thu 21:00"),
    ("שיעור ברביעי ב5? | > כן | ... | הוא חולה, נוותר השבוע", ""),
]
NOT_THE_OWNERS = [
    ("My sister lands Tuesday at 6pm | > great", ""),
    ("I have the dentist on Tuesday at 4 | > ok", ""),
    ("מחר ב19:00 אני בחוג | > אוקי", ""),
    ("Talk to you tomorrow | > sure", ""),
    ("> I'll send the report by Thursday | great", ""),
    ("Who's in for Friday at 6pm? | + me | > nice photo", ""),
    ("Who's in for Friday at 6pm? | + me | > I'm in", "Fri 18:00"),
    ("Who's in for Friday at 6pm? | > I'm in | + can't make it", "Fri 18:00"),
    ("Who's in for Friday at 6pm? | > I'm in | + me too | ... | > sorry, can't make it Friday", ""),
    ("Pub Tuesday at 8? | > I'm in | + can't do Tuesday | Wednesday? | > works", "Wed 20:00"),
    ("> hello all | The annual meeting is on Thursday at 19:00 | + thanks", "Thu 19:00"),
]


def written(when):
    day = f"{when.day:%a}" if when.day < date(2026, 6, 21) else f"{when.day:%a %d}"
    return f"{day} {when.time:%H:%M}" if when.time else day


@pytest.mark.parametrize(("script", "expected"), [*CHATS, *HAGGLED, *NOT_THE_OWNERS])
def test_the_plans_that_a_chat_leaves(chat, script, expected):
    notebook, run = chat(script)
    agreed = [note.when for note in notebook.notes("plan", run) if note.state == "agreed"]
    assert ", ".join(map(written, sorted(agreed, key=lambda when: (when.day, str(when.time))))) == expected


def test_any_step_of_a_plan_leads_to_how_it_ended(chat):
    notebook, run = chat("Dinner Thursday at 8pm | > yum | ... | dinner is moved to Friday | ... | nice weather")
    plan = notebook.note_on("plan", run[0])
    assert (plan.state, plan.when[:2], plan.said.item) == ("agreed", (date(2026, 6, 19), time(20)), run[2])
    assert notebook.note_on("plan", run[3]) is None


def test_a_plan_that_is_off_rests_on_what_called_it_off(chat):
    notebook, run = chat("The picnic is on Friday at 12:00 | > we're in | ... | the picnic fell through")
    plan = notebook.note_on("plan", run[0])
    assert (plan.state, plan.said.item) == ("off", run[2])


def test_a_moved_plan_says_what_it_is_about_without_its_old_time(chat):
    notebook, run = chat("Haircut on Tuesday at 4pm | ... | sorry, pushed to Thursday")
    assert [said.text for said in notebook.note_on("plan", run[0]).rests_on] == [run[1].text, "Haircut…"]
