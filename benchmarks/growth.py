"""Whether ten times the input takes ten times as long: chats in an import, and names in a question.

usage: python -m benchmarks.growth
"""

import random
import sys
import time
from collections.abc import Callable
from datetime import datetime, timedelta

from benchmarks.common import as_senders, workspace_of
from mizeh_core.dialogue.new_request import open_request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.names import to_hebrew
from prompts.wording import wording

CHATS, MESSAGES_IN_A_CHAT, NAMES, PEOPLE = 300, 10, 10, 2000
# Ten, and room for noise.
MOST_GROWTH = 12
SYLLABLES = [consonant + vowel for consonant in "bdgklmnrstz" for vowel in "aeio"]


def processor_seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def made_up_names(count: int) -> list[str]:
    rng = random.Random(1)
    return [" ".join("".join(rng.choices(SYLLABLES, k=3)).title() for _ in range(2)) for _ in range(count)]


def import_seconds(chats: int) -> float:
    """One-to-one chats, each at some time in three years."""
    rng, files = random.Random(2), {}
    for name in made_up_names(chats):
        start = datetime(2023, 1, 13) + timedelta(days=rng.randrange(1000), minutes=rng.randrange(1440))
        files[f"WhatsApp Chat with {name}.txt"] = "".join(
            f"{start + timedelta(hours=n):%d/%m/%Y, %H:%M} - {name if n % 2 else 'Owner'}: "
            f"{' '.join(rng.choices(SYLLABLES, k=6))}\n"
            for n in range(MESSAGES_IN_A_CHAT)
        )

    def import_all() -> None:
        with workspace_of(files):
            pass

    return processor_seconds(import_all)


def question_seconds() -> tuple[float, float]:
    """Of questions with few names and with ten times as many. No name is typed twice, so none is remembered."""
    people = made_up_names(PEOPLE)
    unasked = iter(people)
    with workspace_of(as_senders(people)) as workspace:
        turn = Turn(workspace, datetime(2026, 6, 15), {}, wording)

        def ask_about(count: int) -> float:
            latin = [next(unasked) for _ in range(count)]
            hebrew = [" ".join(to_hebrew(word)[0] for word in next(unasked).split()) for _ in range(count)]
            questions = [f"What did {', '.join(latin)} say about the trip?", f"מה {', '.join(hebrew)} אמרו על הטיול?"]
            return processor_seconds(lambda: [open_request(turn, question) for question in questions]) / len(questions)

        ask_about(NAMES)
        return min(ask_about(NAMES) for _ in range(3)), min(ask_about(10 * NAMES) for _ in range(3))


def main() -> int:
    import_seconds(1)
    measured = {
        f"importing {CHATS} chats": (import_seconds(CHATS), import_seconds(10 * CHATS)),
        f"a question with {NAMES} names": question_seconds(),
    }
    for name, (base, tenfold) in measured.items():
        print(f"{name}: {base:.2f} s; ten times as many: {tenfold / base:.1f} times that (at most {MOST_GROWTH})")
    return int(any(tenfold > MOST_GROWTH * base for base, tenfold in measured.values()))


if __name__ == "__main__":
    sys.exit(main())
