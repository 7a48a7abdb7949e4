"""Conversations as people type them, scored by what they would read. docs/benchmarks.md defines the figures.

usage: python -m benchmarks.everyday [SET...] [--only FILE...] [--embeddings local|none] [--least N] [--show]

A SET is a folder's name in tests/everyday, or a path. With --least, it fails if fewer than N percent pass.
"""

import argparse
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from mizeh import Assistant
from mizeh.replay import read_conversations
from mizeh.replay.differences import Played, admits_no_answer, play
from mizeh.replay.script import Conversation
from mizeh.replay.spelling import position
from mizeh_core.answers.reply import Reply
from mizeh_core.language.text import strip_marks
from mizeh_core.sample import sample_workspace
from mizeh_core.settings import Settings

SETS = Path(__file__).parent.parent / "tests" / "everyday"


class Outcome(NamedTuple):
    file: str
    conversation: Conversation
    played: Played

    @property
    def passed(self) -> bool:
        return self.played.difference is None

    @property
    def misleads(self) -> bool:
        """It fails on a reply that shows evidence and gives no warning."""
        return not self.passed and any(r["evidence"] and not admits_no_answer(r) for r in self.played.replies[-1:])

    def answers(self) -> Iterator[tuple[list[str], Reply]]:
        """The turns that expect an answer, each with its reply."""
        turns = zip(self.conversation.turns, self.played.replies, strict=False)
        return ((turn["answer"], reply) for turn, reply in turns if turn.get("answer"))


@contextmanager
def replaying(archive: Path, embeddings: str, model_of: Settings | None = None) -> Iterator[Assistant]:
    with (
        sample_workspace(archive, embeddings=embeddings, model_of=model_of) as workspace,
        Assistant(workspace) as assistant,
    ):
        if problem := embeddings != "none" and (workspace.embedder.problem or not workspace.reranker.get()):
            sys.exit(f"The local models could not be loaded ({problem}), so the score would not be theirs.")
        yield assistant


def play_set(folder: Path, only: Sequence[str], embeddings: str) -> Iterator[Outcome]:
    with replaying(folder / "archive", embeddings) as assistant:
        for path in sorted(path for path in folder.glob("*.yaml") if not only or path.stem in only):
            for number, conversation in enumerate(read_conversations(path)):
                yield Outcome(path.stem, conversation, play(conversation, assistant, thread=f"{path.stem}-{number}"))


def percent(values: Sequence[bool]) -> float:
    return 100 * sum(values) / max(len(values), 1)


def figures(outcomes: Sequence[Outcome]) -> str:
    answers = [answer for outcome in outcomes for answer in outcome.answers()]
    headlines = [(parts, reply["headline"]) for parts, reply in answers if reply["headline"]]
    right = [any(position(headline, part) is not None for part in parts) for parts, headline in headlines]
    timid = [admits_no_answer(reply) for outcome in outcomes if outcome.passed for _, reply in outcome.answers()]
    return (
        f"passed {percent([outcome.passed for outcome in outcomes]):.1f} of {len(outcomes)}, "
        f"misleading {percent([outcome.misleads for outcome in outcomes]):.1f}, timid {percent(timid):.1f}, "
        f"headlines {100 * sum(right) / max(len(answers), 1):.1f} at {percent(right):.1f} right"
    )


def show(name: str, outcome: Outcome) -> None:
    print(f"{name}/{outcome.file}: {outcome.played.difference}")
    for reply in outcome.played.replies[-1:]:
        print(textwrap.indent(strip_marks(reply["text"]), "    | "))


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("sets", nargs="*", default=sorted(path.parent.name for path in SETS.glob("*/archive")))
    parser.add_argument("--only", nargs="+", default=[])
    parser.add_argument("--embeddings", default="local")
    parser.add_argument("--least", type=float, default=0)
    parser.add_argument("--show", action="store_true", help="print each reply that fails")
    args, everything = parser.parse_args(), list[Outcome]()
    for name in args.sets:
        outcomes = list(play_set(Path(name) if "/" in name else SETS / name, args.only, args.embeddings))
        for outcome in (outcome for outcome in outcomes if args.show and not outcome.passed):
            show(Path(name).name, outcome)
        print(f"{Path(name).name}: {figures(outcomes)}")
        everything += outcomes
    total, good = Counter(one.file for one in everything), Counter(one.file for one in everything if one.passed)
    print(", ".join(f"{file} {good[file]}/{count}" for file, count in sorted(total.items())))
    print(f"everyday: {figures(everything)}")
    return int(not everything or percent([outcome.passed for outcome in everything]) < args.least)


if __name__ == "__main__":
    sys.exit(main())
