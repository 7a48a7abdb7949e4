"""The brief with 50,000 messages in its week, against only fetching those messages from SQLite.

usage: python -m benchmarks.busy_week

The lines are those of tests/everyday, which name a day far more often than real ones do. Each gets a word of its own,
so that none is read twice.
"""

import random
import re
import sys
from datetime import datetime, timedelta

from benchmarks.common import workspace_of
from benchmarks.everyday import SETS
from benchmarks.growth import SYLLABLES, made_up_names, processor_seconds
from mizeh import Assistant
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages

MESSAGES, NOW, WEEK = 50_000, datetime(2026, 6, 15, 8), timedelta(days=7)
GROUPS, PEOPLE, IN_A_GROUP, OWNER = 40, 60, 12, "Owner"
SHARE_IN_GROUPS = 0.9
MOST_AT_FIRST, MOST_AGAIN = 15, 4
_LINE = re.compile(r"(?m)^[\d/]+, [\d:]+ - [^:\n]+: (.+)$")


def busy_chats() -> dict[str, str]:
    rng, people = random.Random(1), made_up_names(PEOPLE)
    texts = [text for path in sorted(SETS.glob("*/archive/*.txt")) for text in _LINE.findall(path.read_text("utf-8"))]
    chats = {name: ([name, OWNER], MESSAGES * (1 - SHARE_IN_GROUPS) / PEOPLE) for name in people}
    for number in range(GROUPS):
        chats[f"Group {number}"] = [*rng.sample(people, IN_A_GROUP), OWNER], MESSAGES * SHARE_IN_GROUPS / GROUPS
    files = {}
    for title, (writers, share) in chats.items():
        count, start = round(share), rng.randrange(len(texts))
        lines = (
            f"{NOW - WEEK * (count - n) / count:%d/%m/%Y, %H:%M} - {rng.choice(writers)}: "
            f"{texts[(start + n) % len(texts)]} {''.join(rng.choices(SYLLABLES, k=2))}\n"
            for n in range(count)
        )
        files[f"WhatsApp Chat with {title}.txt"] = "".join(lines)
    return files


def main() -> int:
    with workspace_of(busy_chats()) as workspace, Assistant(workspace) as assistant:
        # Patterns and word lists are loaded once in a process, whatever the archive's size.
        assistant.ask("what do I have on 1 January 2020", now=datetime(2019, 12, 30))
        fetch = processor_seconds(lambda: list(select_messages(workspace.archive, Filter(), page=MESSAGES)))
        first = processor_seconds(lambda: assistant.today(now=NOW))
        again = processor_seconds(lambda: assistant.today(now=NOW + timedelta(hours=2)))
    print(f"fetching takes {fetch:.2f} s, the first brief {first:.2f} s, and the next {again:.2f} s")
    print(f"first {first / fetch:.1f} times (<={MOST_AT_FIRST}), again {again / fetch:.1f} times (<={MOST_AGAIN})")
    return 0 if first <= MOST_AT_FIRST * fetch and again <= MOST_AGAIN * fetch else 1


if __name__ == "__main__":
    sys.exit(main())
