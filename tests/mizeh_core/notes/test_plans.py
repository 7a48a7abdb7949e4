"""Short chats, and the plans that they leave. They are written on Sunday 14 June 2026. Model-written."""

from datetime import date, datetime

import pytest

from mizeh_core.archive.messages import messages_from
from mizeh_core.notes.notebook import Notebook
from mizeh_core.values.dates import Calendar
from tests.support import bring, write_chat

SENDERS = ["Orla Finn", "Tess Arden"]
# A line is the other side's unless it opens with ">". After "..." five hours pass.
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


@pytest.mark.parametrize(("chat", "expected"), CHATS)
def test_the_plans_that_a_chat_leaves(workspace, tmp_path, chat, expected):
    lines = [
        f"14/06/2026, {9 + 5 * hours:02}:{minute:02} - {SENDERS[text[0] == '>']}: {text.removeprefix('> ')}"
        for hours, sitting in enumerate(chat.split(" | ... | "))
        for minute, text in enumerate(sitting.split(" | "))
    ]
    bring(workspace, write_chat(tmp_path, "Orla Finn", *lines), me="Tess Arden" if ">" in chat else None)
    calendar = Calendar(datetime(2026, 6, 15, 12), first_weekday=6)
    notebook = Notebook(workspace.archive, workspace.directory(), calendar)
    notes = notebook.notes("plan", messages_from(workspace.archive, 1, 0, 0, 99))
    found = sorted(
        (n.when for n in notes if n.state == "agreed" and n.when.day > date(2026, 6, 14)),
        key=lambda w: (w.day, str(w.time)),
    )
    assert ", ".join(f"{e.day:%a}{f' {e.time:%H:%M}' if e.time else ''}" for e in found) == expected
