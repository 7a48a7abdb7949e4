"""An archive of any size: chats of random words at their natural frequencies, some of them plans, and bills."""

import json
import random
from datetime import datetime, timedelta
from itertools import accumulate

from wordfreq import top_n_list

NOW = datetime(2026, 6, 15, 12)
_CHATS, _DAYS, _BILL_MONTHS = 40, 900, 100
_SITTING = 12
_OWNER, PERSON, GROUP = "Tess Arden", "Orla Finn", "Harbour Club"
_FIRST_NAMES = ["Hugo", "Greta", "Milo", "Nora", "Felix", "Otto", "Ivy", "Basil"]
_SURNAMES = ["Lamb", "Holm", "Grant", "Quill", "Ward"]
_ISSUERS = {"Electricity": "Volta Power", "Water": "Brookside Water", "Phone": "Tern Mobile"}
_WEEKDAYS = {"en": ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday"], "he": ["ראשון", "שני", "שלישי", "חמישי"]}
# About one message in eight is one of these, with random words for its subject.
_SHAPES = {
    "en": [
        "{words} on {weekday} at {hour}:30",
        "{words} tomorrow",
        "{words} on {day.day}/{day.month}",
        "{words} moved to {weekday}",
        "can you send me the {words}?",
        "when is the {words}?",
        "I'll send you the {words}",
    ],
    "he": [
        "{words} ביום {weekday} ב{hour}:30",
        "מחר {words}",
        "{words} ב{day.day}.{day.month}",
        "{words} נדחה ליום {weekday}",
        "תוכל לשלוח לי {words}?",
        "מתי {words}?",
        "אשלח לך {words}",
    ],
}
_SHAPED_SHARE = 0.125
# What else a message may be, and how often.
_OTHERS = {
    "IMG-20260101-WA{number}.jpg (file attached)": 0.03,
    "PTT-20260101-WA{number}.opus (file attached)": 0.01,
    "https://news.example/{number}": 0.01,
    "{words} ₪{number}": 0.005,
    "{words} 050-555-{number}": 0.001,
    "DOC-20260101-WA{number}.pdf (file attached)": 0.001,
}


def words_of(language: str) -> list[str]:
    """The commonest first."""
    return [word for word in top_n_list(language, 20_000) if word.isalpha()]


def _chat(rng: random.Random, language: str, people: list[str], size: int, now: datetime) -> str:
    vocabulary = words_of(language)
    weights = list(accumulate(1 / rank for rank in range(10, len(vocabulary) + 10)))
    starts = sorted(rng.uniform(0.02, _DAYS) for _ in range(size // _SITTING))[::-1]
    lines = []
    for time in (now - timedelta(days=start, minutes=-minute) for start in starts for minute in range(_SITTING)):
        text = " ".join(rng.choices(vocabulary, cum_weights=weights, k=rng.randint(2, 14)))
        if rng.random() < _SHAPED_SHARE:
            text = rng.choice(_SHAPES[language]).format(
                words=" ".join(rng.choices(vocabulary, k=2)),
                weekday=rng.choice(_WEEKDAYS[language]),
                hour=rng.randint(8, 20),
                day=time + timedelta(days=rng.expovariate(1 / 20)),
            )
        if rng.random() < sum(_OTHERS.values()):
            [other] = rng.choices(list(_OTHERS), list(_OTHERS.values()))
            text = other.format(words=text, number=rng.randrange(1000, 10_000))
        lines.append(f"{time:%d/%m/%Y, %H:%M} - {rng.choice(people)}: {text}\n")
    return "".join(lines)


def _bills(rng: random.Random, now: datetime) -> str:
    bills: list[object] = []
    for day in (now - timedelta(days=5 + 30 * month) for month in range(_BILL_MONTHS)):
        for sort, issuer in _ISSUERS.items():
            lines = [issuer, f"Invoice {1000 + len(bills)}", f"Date: {day:%d/%m/%Y}"]
            lines += [f"Total due: {rng.uniform(50, 900):.2f} NIS", f"Due date: {day + timedelta(days=14):%d/%m/%Y}"]
            fields = {"title": f"{sort} bill {day:%m/%Y}", "created": f"{day:%Y-%m-%d}", "content": "\n".join(lines)}
            bills.append({"model": "documents.document", "pk": len(bills) + 1, "fields": fields})
    return json.dumps(bills)


def generated_files(messages: int, now: datetime) -> dict[str, str]:
    """Forty chats, half of them groups and three in four in Hebrew, and 300 bills."""
    rng = random.Random(1)
    people = [f"{first} {last}" for first in _FIRST_NAMES for last in _SURNAMES]
    chats = {PERSON: [PERSON], GROUP: [PERSON, *people[:6]]}
    chats |= {name: [name] for name in people[: _CHATS // 2 - 1]}
    chats |= {f"Circle {number}": rng.sample(people, 8) for number in range(_CHATS - len(chats))}
    files = {
        f"WhatsApp Chat with {title}.txt": _chat(
            rng, "he" if n % 4 else "en", [_OWNER, *members], messages // _CHATS, now
        )
        for n, (title, members) in enumerate(chats.items())
    }
    return {**files, "manifest.json": _bills(rng, now)}
