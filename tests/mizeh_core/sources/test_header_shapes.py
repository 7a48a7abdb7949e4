from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mizeh_core.language.clock import to_time
from mizeh_core.sources.whatsapp.chat import read_chat

ARABIC, PERSIAN = "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"
# A header's pattern, its words for morning and afternoon, and its digits.
SHAPES = {
    "hebrew android": ("{d}.{m}.{t:%Y}, {H}:{t:%M} - ",),
    "hebrew 12-hour": ("{d}.{m}.{t:%Y}, {h}:{t:%M} {p} - ", ("לפנה״צ", "אחה״צ")),
    "hebrew ios": ("[{d}.{m}.{t:%Y}, {t:%H:%M:%S}] ",),
    "us android": ("{m}/{d}/{t:%y}, {h}:{t:%M}\u202f{p} - ", ("AM", "PM")),
    "us ios": ("[{m}/{d}/{t:%y}, {h}:{t:%M:%S}\u202f{p}] ", ("AM", "PM")),
    "uk": ("{t:%d/%m/%Y}, {h}:{t:%M}\u202f{p} - ", ("am", "pm")),
    "canada": ("{t:%Y-%m-%d}, {h}:{t:%M} {p} - ", ("a.m.", "p.m.")),
    "spanish": ("{d}/{m}/{t:%Y} {h}:{t:%M} {p} - ", ("a.\u00a0m.", "p.\u00a0m.")),
    "german": ("{t:%d.%m.%y, %H:%M} - ",),
    "ukrainian ios": ("[{t:%d.%m.%y, %H:%M:%S}] ",),
    "brazil": ("{t:%d/%m/%Y %H:%M} - ",),
    "dutch": ("{t:%d-%m-%Y %H:%M} - ",),
    "french": ("{t:%d/%m/%Y} à {t:%H:%M} - ",),
    "french ios": ("[{t:%d/%m/%Y %H:%M:%S}] ",),
    "indonesian": ("{t:%d/%m/%y %H.%M} - ",),
    "finnish": ("{d}.{m}.{t:%Y} klo {H}.{t:%M} - ",),
    "arabic": ("{d}\u200f/{m}\u200f/{t:%Y}، {h}:{t:%M} {p} - ", ("ص", "م"), ARABIC),
    "persian": ("{t:%Y}/{m}/{d}، {t:%H:%M} - ", ("", ""), PERSIAN),
    "chinese ios": ("[{t:%Y}/{m}/{d} {p}{h}:{t:%M:%S}] ", ("上午", "下午")),
    "korean": ("{t:%Y}. {m}. {d}. {p} {h}:{t:%M} - ", ("오전", "오후")),
    "old ios": ("{t:%d/%m/%Y %H:%M:%S}: ",),
    "vietnamese": ("{t:%H:%M}, {d}/{m}/{t:%Y} - ",),
    "serbian": ("{d}. {m}. {t:%Y}. {t:%H:%M} - ",),
}
SENDERS = ["Omri Tal", "נועה - עבודה", 'ד"ר כץ 🩺', "+972 50-555-0141", "O'Neil"]
line = st.text("abc אבג 0189:.,/-()'\"?😀\u200d²", min_size=1, max_size=30).map(lambda text: f"x{text}y")
times = st.datetimes(datetime(2015, 1, 1), datetime(2026, 1, 1))
messages = st.lists(st.tuples(times, st.sampled_from(SENDERS), st.lists(line, min_size=1, max_size=3).map("\n".join)))


def header(time, pattern, periods=("", ""), digits="0123456789"):
    hours = {"H": time.hour, "h": time.hour % 12 or 12, "p": periods[time.hour >= 12]}
    return pattern.format(t=time, d=time.day, m=time.month, **hours).translate(str.maketrans("0123456789", digits))


@pytest.mark.parametrize("name", SHAPES)
@settings(max_examples=20)
@given(messages)
def test_a_written_chat_reads_back_unchanged(name, drawn):
    shape = SHAPES[name]
    exact = {"microsecond": 0} | ({} if "%S" in shape[0] else {"second": 0})
    settling = (datetime(2026, 3, 28, 0, 5), "Omri Tal", "a day above twelve settles the order")
    written = [(time.replace(**exact), sender, text) for time, sender, text in [*sorted(drawn), settling]]
    chat = read_chat("".join(f"{header(time, *shape)}{sender}: {text}\n" for time, sender, text in written), "Team")
    assert [(to_time(message.time), message.sender, message.text) for message in chat.messages] == written
