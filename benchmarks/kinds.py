"""The time of each kind of question on a generated archive, in empty turns.

usage: python -m benchmarks.kinds [MESSAGES] [--beside FOLDER] [--now TIME]

With --beside, the archive also holds that folder's chats; give --now as the time at which they end.
"""

import argparse
import json
import random
import sys
from datetime import datetime, timedelta
from itertools import accumulate
from pathlib import Path
from statistics import median

from wordfreq import top_n_list

from benchmarks.common import empty_turn, timed, workspace_of
from mizeh import Assistant
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import count_by_handle
from mizeh_core.kinds.table import KINDS

NOW = datetime(2026, 6, 15, 12)
MOST_TURNS = 100
_CHATS, _DAYS, _BILL_MONTHS, _ROUNDS = 40, 900, 100, 5
_SITTING = 12
_OWNER, _PERSON, _GROUP = "Tess Arden", "Orla Finn", "Harbour Club"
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
_LISTING = f"What did {_PERSON} write?"
QUESTIONS = {
    "search": [f"What did {_PERSON} say about the garden?"],
    "recent": [_LISTING],
    "asked": [f"What did {_PERSON} ask me?"],
    "last": [f"last message from {_PERSON}"],
    "first": [f"the first message in {_GROUP}"],
    "last_talked": [f"When did I last talk to {_PERSON}?"],
    "count": [f"How many messages did {_PERSON} send?"],
    "most": [f"Who wrote most in {_GROUP}?"],
    "who": [f"Who is {_PERSON}?"],
    "upcoming": ["what do I have on Thursday", "מה יש מחר", "what's coming up", "what do I have in July"],
    "brief": ["brief me"],
    "waiting": ["who is waiting for my answer"],
    "awaiting": ["who hasn't answered me"],
    "promised": ["what did I promise"],
    "debts": ["who owes me money"],
    "catch_up": [f"catch me up on {_GROUP}", "what did I miss"],
    "total": ["how much did I pay for electricity in 2025", "how much did I spend this year"],
    "average": ["what is the average water bill"],
    "highest": ["what was the highest electricity bill"],
    "lowest": ["what was the lowest electricity bill"],
    "change": ["how much did the electricity bill go up"],
    "bill_count": ["how many water bills do I have"],
    "context": ["show me the conversation"],
    "source": ["who said that"],
    "more": ["more"],
    "previous": ["the one before"],
    "help": ["help"],
    "holdings": ["which chats do you have"],
    "greeting": ["hi"],
    "thanks": ["thanks"],
    "errand": [f"remind me to call {_PERSON}"],
}


def _chat(rng: random.Random, language: str, people: list[str], size: int, now: datetime) -> str:
    vocabulary = [word for word in top_n_list(language, 20_000) if word.isalpha()]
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
    chats = {_PERSON: [_PERSON], _GROUP: [_PERSON, *people[:6]]}
    chats |= {name: [name] for name in people[: _CHATS // 2 - 1]}
    chats |= {f"Circle {number}": rng.sample(people, 8) for number in range(_CHATS - len(chats))}
    files = {
        f"WhatsApp Chat with {title}.txt": _chat(
            rng, "he" if n % 4 else "en", [_OWNER, *members], messages // _CHATS, now
        )
        for n, (title, members) in enumerate(chats.items())
    }
    return {**files, "manifest.json": _bills(rng, now)}


def _seconds(assistant: Assistant, kind: str, text: str, now: datetime) -> float:
    """The median of a few rounds, each in a new thread. A follow-up gets an answer to follow."""
    rounds = []
    for thread in (f"{text} {number}" for number in range(_ROUNDS)):
        if KINDS[kind].use == "follow_up":
            assistant.ask(_LISTING, thread=thread, now=now)
        rounds.append(timed(assistant.ask, text, thread=thread, now=now))
    return median(rounds)


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("messages", nargs="?", type=int, default=1_000_000)
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--now", type=datetime.fromisoformat, default=NOW)
    args = parser.parse_args()
    now, beside = args.now, sorted(args.beside.iterdir()) if args.beside else []
    faults = [f"{kind} has no question here" for kind in KINDS if kind not in QUESTIONS]
    with workspace_of(generated_files(args.messages, now), beside) as workspace, Assistant(workspace) as assistant:
        print(f"{count_by_handle(workspace.archive, Filter()).total():,} messages")
        for kind, text in ((name, asked) for name in KINDS for asked in QUESTIONS.get(name, ())):
            # Measured anew each time, since a shared machine's speed drifts.
            baseline = empty_turn()
            first = timed(assistant.ask, text, thread=f"first {text}", now=now) / baseline
            read = [intent["kind"] for intent in assistant.ask(text, thread=text, now=now)["intents"]]
            turns = _seconds(assistant, kind, text, now) / baseline
            print(f"{kind:12} {turns:6.1f} (the first time {first:6.1f})  {text}")
            faults += [f"{text!r} was read as {read}"] * (KINDS[kind].use == "question" and read != [kind])
            faults += [f"{text!r} took over {MOST_TURNS} empty turns"] * (turns > MOST_TURNS)
    print("\n".join(faults) or f"Every kind is within {MOST_TURNS} empty turns.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
