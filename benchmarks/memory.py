"""Questions asked from memory, scored by what the asker would read. docs/benchmarks.md defines the figures.

usage: python -m benchmarks.memory [SET...] [--model] [--every N] [--embeddings local|none] [--show]
                                   [--least-right N] [--most-wrong N] [--least-evidence N]

A SET is a folder's name in tests/memory, or a path. By default it is the one that nothing is fitted on. With --model,
the model that is set answers. It fails if a figure is on the wrong side of its limit.
"""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from benchmarks.common import model_settings
from benchmarks.everyday import percent, replaying
from mizeh.replay.differences import GLANCE
from mizeh.trial.scoring import Recalled, cases_in, recall
from mizeh_core.language.text import strip_marks
from mizeh_core.settings import Settings

SETS, HELD_OUT = Path(__file__).parent.parent / "tests" / "memory", Path(__file__).parent / "held_out" / "memory"


def ask_set(folder: Path, embeddings: str, model_of: Settings | None, every: int) -> list[Recalled]:
    with replaying(folder / "archive", embeddings, model_of) as assistant:
        return [recall(assistant, case) for case in cases_in(folder)[::every]]


def figures(asked: Sequence[Recalled]) -> dict[str, float]:
    return {
        "right": percent([one.is_right for one in asked]),
        "wrong": percent([one.is_wrong for one in asked]),
        "evidence": percent([one.has_evidence for one in asked if not one.case.get("absent")]),
    }


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("sets", nargs="*")
    parser.add_argument("--model", action="store_true")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--embeddings", default="local")
    parser.add_argument("--least-right", type=float, default=0)
    parser.add_argument("--most-wrong", type=float, default=100)
    parser.add_argument("--least-evidence", type=float, default=0)
    parser.add_argument("--show", action="store_true", help="print each reply that is wrong with no warning")
    args = parser.parse_args()
    folders = [Path(name) if "/" in name else SETS / name for name in args.sets] or [HELD_OUT]
    asked = [
        one for folder in folders for one in ask_set(folder, args.embeddings, model_settings(args.model), args.every)
    ]
    for one in (one for one in asked if args.show and one.is_wrong):
        print(f"{one.case['say']!r} wants {one.case.get('answer', 'nothing')}")
        print(textwrap.indent(strip_marks(one.reply["text"])[:GLANCE], "    | "))
    found = figures(asked)
    print(f"memory, {len(asked)} questions:", ", ".join(f"{name} {figure:.1f}" for name, figure in found.items()))
    if fell_back := sum(one.fell_back for one in asked):
        print(f"The model gave no usable answer to {fell_back}, which were answered without it.")
    is_too_low = found["right"] < args.least_right or found["evidence"] < args.least_evidence
    return int(not asked or is_too_low or found["wrong"] > args.most_wrong)


if __name__ == "__main__":
    sys.exit(main())
