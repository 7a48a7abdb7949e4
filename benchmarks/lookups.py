"""The time of each look-up on a generated archive, in empty turns. A model makes several for each question.

usage: python -m benchmarks.lookups [MESSAGES] [--home FOLDER] [--only WORD...]

With --home the archive is kept there, and a second run does not import it again. It fails if a 95th percentile is over
the limit. The kinds of question, which are whole turns, are in benchmarks.kinds.
"""

import argparse
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.common import empty_turn, timed
from benchmarks.generated import NOW, generated_files, words_of
from mizeh import Assistant
from mizeh_core.archive.tallies import message_count
from mizeh_core.lookups.table import LOOKUPS
from mizeh_core.settings import Settings

MOST_TURNS = 30
_ROUNDS, _DAYS_BACK = 100, 800
Arguments = dict[str, Any]


class _Draws:
    """Arguments that differ each time, so that no cache can answer."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._rng = assistant, random.Random(2)
        self._words, self._messages = [words_of("he"), words_of("en")], message_count(assistant.workspace.archive)
        self._held = assistant.chats(limit=50)
        self._people = [person["name"] for person in assistant.people() if person["messages"]]

    def words(self, count: int) -> str:
        """From the very common to the rare."""
        words = self._rng.choice(self._words)
        return " ".join(words[int(len(words) ** self._rng.uniform(0.5, 1)) - 1] for _ in range(count))

    def message(self) -> str:
        return f"message:{self._rng.randint(1, self._messages)}"

    def phrase(self) -> str:
        """Three words in a row of some message."""
        page: Any = self._assistant.context(self.message(), 0, 0)
        return " ".join(page["messages"][0]["text"].split()[:3])

    def code(self) -> str:
        return str(self._rng.randrange(10_000, 100_000))

    def chat(self) -> str:
        return self._rng.choice(self._held["chats"])["title"]

    def document(self) -> str:
        return self._rng.choice(self._held["documents"])["id"]

    def person(self) -> str:
        return self._rng.choice(self._people)

    def day(self) -> str:
        return f"{NOW - timedelta(days=self._rng.randrange(_DAYS_BACK)):%Y-%m-%d}"

    def one_of(self, *choices: str) -> str:
        return self._rng.choice(choices)


def _cases(draw: _Draws) -> dict[str, Callable[[], Arguments]]:
    """Each name begins with its look-up's."""
    return {
        "search: words": lambda: {"text": draw.words(2)},
        "search: words, newest": lambda: {"text": draw.words(2), "newest": True},
        "search: words in a chat": lambda: {"text": draw.words(2), "chat": draw.chat()},
        "search: words of a person": lambda: {"text": draw.words(2), "person": draw.person()},
        "search: words since a day": lambda: {"text": draw.words(2), "since": draw.day()},
        "search: words with a value": lambda: {"text": draw.words(2), "has": draw.one_of("number", "money", "date")},
        "search: list everything": lambda: {"newest": True},
        "search: list since a day": lambda: {"since": draw.day()},
        "search: list a chat": lambda: {"chat": draw.chat(), "since": draw.day()},
        "search: list a person": lambda: {"person": draw.person(), "newest": True},
        "search: list media": lambda: {"has": draw.one_of("photo", "voice", "file"), "newest": True},
        "search: list links, phones": lambda: {"has": draw.one_of("link", "phone"), "newest": True},
        "search: list values in a chat": lambda: {"has": draw.one_of("number", "money", "date"), "chat": draw.chat()},
        "search: exact word": lambda: {"text": draw.words(1), "exact": True},
        "search: exact phrase": lambda: {"text": draw.phrase(), "exact": True},
        "search: exact, not there": lambda: {"text": draw.one_of(draw.code(), draw.words(3)), "exact": True},
        "search: exact in a chat": lambda: {"text": draw.words(1), "exact": True, "chat": draw.chat()},
        "context": lambda: {"id": draw.message()},
        "document": lambda: {"id": draw.document()},
        "people: all": dict,
        "people: by name": lambda: {"name": draw.person().split()[0]},
        "chats: all": dict,
        "chats: by name": lambda: {"name": draw.chat()},
        "calculate": lambda: {"expression": f"{draw.day()} + 2 weeks"},
    }


@contextmanager
def _opened(messages: int, home: Path | None) -> Iterator[Assistant]:
    with TemporaryDirectory() as scratch:
        given = {"MIZEH_TIMEZONE": "Asia/Jerusalem", "MIZEH_EMBEDDINGS": "none"}
        with Assistant.open(settings=Settings.load(home or Path(scratch, "home"), given)) as assistant:
            if assistant.workspace.archive.is_empty():
                (files := Path(scratch, "files")).mkdir()
                for name, text in generated_files(messages, NOW).items():
                    (files / name).write_text(text, "utf-8")
                assistant.import_files(files)
            yield assistant


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("messages", nargs="?", type=int, default=1_000_000)
    parser.add_argument("--home", type=Path)
    parser.add_argument("--only", nargs="*", default=[""])
    args = parser.parse_args()
    with _opened(args.messages, args.home) as assistant:
        cases = _cases(_Draws(assistant))
        measured = {name.partition(":")[0] for name in cases}
        faults = [f"{name} is not measured" for name, row in LOOKUPS.items() if not row.kind and name not in measured]
        print(f"{message_count(assistant.workspace.archive):,} messages{'median':>20}{'95th':>7}{'first':>7}")
        for name in (name for name in cases if any(word in name for word in args.only)):
            # Measured anew each time, since a shared machine's speed drifts.
            baseline, look_up = empty_turn(), name.partition(":")[0]
            first, *turns = (
                timed(assistant.look_up, look_up, now=NOW, **cases[name]()) / baseline for _ in range(_ROUNDS + 1)
            )
            slow = quantiles(turns, n=20, method="inclusive")[-1]
            print(f"{name:31}{median(turns):7.1f}{slow:7.1f}{first:7.1f}   (an empty turn: {1000 * baseline:.1f} ms)")
            faults += [f"{name} is over {MOST_TURNS} empty turns"] * (slow > MOST_TURNS)
    print("\n".join(faults) or f"Every look-up is within {MOST_TURNS} empty turns.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
