"""Questions asked from memory, scored by what the asker would read. docs/benchmarks.md defines the figures.

usage: python -m benchmarks.memory [SET...] [--embeddings local|none] [--most-wrong N] [--least-evidence N] [--show]

A SET is a folder's name in tests/memory, or a path. It fails if a figure is on the wrong side of its limit.
"""

import argparse
import sys
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from benchmarks.everyday import percent, replaying
from mizeh.replay.differences import GLANCE, NOW, admits_no_answer
from mizeh.replay.spelling import position
from mizeh_core.answers.reply import Reply
from mizeh_core.language.text import one_line, strip_marks

SETS = Path(__file__).parent.parent / "tests" / "memory"


class Recalled(NamedTuple):
    case: dict[str, Any]
    reply: Reply

    @property
    def is_right(self) -> bool:
        case, text, headline = self.case, strip_marks(self.reply["text"]), self.reply["headline"]
        if case.get("absent"):
            return admits_no_answer(self.reply) and not headline
        shown = text if case["type"] == "list" else text[:GLANCE]
        places = [position(shown, part) for part in case["answer"]]
        if None in places or case["type"] == "yes_no":
            return None not in places
        is_gainsaid = headline and case["type"] != "list" and all(position(headline, p) is None for p in case["answer"])
        lines_before = shown[: places[0]].rpartition("\n")[0]
        return not is_gainsaid and position(lines_before, case.get("wrong", "")) is None

    @property
    def is_wrong(self) -> bool:
        return not (self.is_right or admits_no_answer(self.reply) or self.reply["needs_clarification"])

    @property
    def has_evidence(self) -> bool:
        evidence = one_line(" ".join(item["text"] for item in self.reply["evidence"]))
        return all(one_line(str(part)) in evidence for part in self.case["evidence"])


def ask_set(folder: Path, embeddings: str) -> Iterator[Recalled]:
    """A menu is answered with "all"."""
    with replaying(folder / "archive", embeddings) as assistant:
        for number, case in enumerate(yaml.safe_load((folder / "questions.yaml").read_bytes())):
            reply = assistant.ask(case["say"], thread=str(number), now=NOW)
            yield Recalled(case, assistant.ask("all", thread=str(number), now=NOW) if reply["ambiguity"] else reply)


def figures(asked: Sequence[Recalled]) -> dict[str, float]:
    return {
        "right": percent([one.is_right for one in asked]),
        "wrong": percent([one.is_wrong for one in asked]),
        "evidence": percent([one.has_evidence for one in asked if not one.case.get("absent")]),
    }


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("sets", nargs="*", default=sorted(path.parent.name for path in SETS.glob("*/archive")))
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
