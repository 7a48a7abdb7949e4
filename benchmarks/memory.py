"""Questions asked from memory, scored by what the asker would read. docs/benchmarks.md defines the figures.

usage: python -m benchmarks.memory [SET...] [--embeddings local|none] [--most-wrong N] [--least-evidence N] [--show]

A SET is a folder's name in tests/memory, or a path. It fails if a figure is on the wrong side of its limit.
"""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from benchmarks.everyday import percent, replaying
from mizeh.replay.differences import GLANCE
from mizeh.trial.scoring import BUNDLED, Recalled, cases_in, recall
from mizeh_core.language.text import strip_marks

SETS = Path(__file__).parent.parent / "tests" / "memory"


def ask_set(folder: Path, embeddings: str) -> list[Recalled]:
    with replaying(folder / "archive", embeddings) as assistant:
        return [recall(assistant, case) for case in cases_in(folder)]


def figures(asked: Sequence[Recalled]) -> dict[str, float]:
    return {
        "right": percent([one.is_right for one in asked]),
        "wrong": percent([one.is_wrong for one in asked]),
        "evidence": percent([one.has_evidence for one in asked if not one.case.get("absent")]),
    }


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument(
        "sets", nargs="*", default=[*sorted(path.parent.name for path in SETS.glob("*/archive")), str(BUNDLED)]
    )
    parser.add_argument("--embeddings", default="local")
    parser.add_argument("--most-wrong", type=float, default=100)
    parser.add_argument("--least-evidence", type=float, default=0)
    parser.add_argument("--show", action="store_true", help="print each reply that is wrong with no warning")
    args = parser.parse_args()
    asked = [one for name in args.sets for one in ask_set(Path(name) if "/" in name else SETS / name, args.embeddings)]
    for one in (one for one in asked if args.show and one.is_wrong):
        print(f"{one.case['say']!r} wants {one.case.get('answer', 'nothing')}")
        print(textwrap.indent(strip_marks(one.reply["text"])[:GLANCE], "    | "))
    found = figures(asked)
    print(f"memory, {len(asked)} questions:", ", ".join(f"{name} {figure:.1f}" for name, figure in found.items()))
    return int(not asked or found["wrong"] > args.most_wrong or found["evidence"] < args.least_evidence)


if __name__ == "__main__":
    sys.exit(main())
