"""Finding and matching the names in a question among 5,000 people, in empty LangGraph turns.

usage: python -m benchmarks.name_speed DATA     (a folder with names/)
"""

import random
import sys
from datetime import datetime
from pathlib import Path
from statistics import median, quantiles

from benchmarks.common import as_senders, empty_turn, invented_people, timed, workspace_of
from mizeh_core.dialogue.new_request import open_request
from mizeh_core.dialogue.records import blank_memory
from mizeh_core.dialogue.turn import Turn
from mizeh_core.names import to_hebrew, to_latin
from prompts.wording import wording

QUESTIONS = ["מה {} אמר על הטיסה לברלין?", "What did {} say about the invoice last week?", "מתי כתבתי ל{} על החוזה?"]


def main(data: Path) -> int:
    rng, people = random.Random(2), invented_people(data / "names", 5000)

    def typed(number: int) -> str:
        """A first name, a surname or both, every other time in the other script."""
        words = rng.choice(people).split()[rng.choice([slice(1), slice(1, 2), slice(2)])]
        return " ".join([*to_latin(w), *to_hebrew(w), w][0].title() if number % 2 else w for w in words)

    questions = [QUESTIONS[number % 3].format(typed(number)) for number in range(300)]
    with workspace_of(as_senders(people)) as workspace:
        turn = Turn(workspace, datetime(2026, 6, 15), blank_memory(), wording)
        open_request(turn, "What did Nobody Atall say? מה פלוני אמר?")
        times = [timed(open_request, turn, question) for question in questions]
    usual, slow = (seconds / empty_turn() for seconds in (median(times), quantiles(times, n=20)[-1]))
    print(f"median {usual:.1f} empty turns (at most 5), 95th percentile {slow:.1f}; {median(times) * 1000:.0f} ms")
    return int(usual > 5)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
