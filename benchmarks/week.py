"""The lists of plans, requests and promises in dense weeks. docs/benchmarks.md defines the figures.

usage: python -m benchmarks.week [FOLDER] [--model] [--embeddings local|none] [--show]
                                 [--least-real N] [--least-found N]

The archive grows to each moment of FOLDER/lists.yaml in turn. With --model, the model that is set reads what is new.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from benchmarks.common import model_settings
from benchmarks.everyday import percent, replaying
from mizeh import Assistant
from mizeh_core.language.text import one_line, strip_marks

HELD_OUT = Path(__file__).parent / "held_out" / "week"
_LISTS = {
    "plans": "what do I have in the next 7 days",
    "waiting": "who is waiting for my answer",
    "promised": "what did I promise",
}
_BEFORE_MESSAGE, _BEFORE_ENTRY = re.compile(r"(?m)^(?=\d\d/\d\d/\d{4}, \d\d:\d\d - )"), re.compile(r"(?m)^(?=\[\d+\])")
_STAMP = "%d/%m/%Y, %H:%M"


@dataclass
class Marks:
    is_real: list[bool] = field(default_factory=list)
    """For each entry that was listed."""
    is_found: list[bool] = field(default_factory=list)
    """For each true item."""
    faults: list[str] = field(default_factory=list)


def _export_until(archive: Path, now: datetime, folder: Path) -> None:
    for chat in archive.glob("*.txt"):
        messages = filter(None, _BEFORE_MESSAGE.split(chat.read_text("utf-8")))
        if text := "".join(one for one in messages if datetime.strptime(one.partition(" - ")[0], _STAMP) < now):
            (folder / chat.name).write_text(text, "utf-8")


def _entries(assistant: Assistant, question: str, now: datetime) -> Iterator[str]:
    """To the list's last page. What comes with a warning is no entry."""
    assistant.end_thread("default")
    reply = assistant.ask(question, now=now)
    while True:
        if reply["found"] == "answer":
            yield from map(one_line, _BEFORE_ENTRY.split(strip_marks(reply["text"]))[1:])
        if not reply["has_more"]:
            return
        reply = assistant.ask("more", now=now)


def _holds_any(entry: str, quotations: list[object]) -> bool:
    return any(one_line(str(words)) in entry for words in quotations)


def _is_of(entry: str, item: dict[str, Any]) -> bool:
    hour = str(item.get("time") or "").removeprefix("0")
    return _holds_any(entry, item["quotes"]) and (not hour or re.search(rf"(?<!\d)0?{hour}", entry) is not None)


def _mark_list(marks: Marks, entries: Iterator[str], moment: dict[str, Any], name: str) -> None:
    """A promise with a deadline may stand among the plans, and the reverse, so those count for nothing."""
    unlisted = list(moment.get(name) or ())
    of_others = (item for other in _LISTS.keys() - {name} for item in moment.get(other) or ())
    arguable = [*(moment.get("optional") or ()), *(words for item in of_others for words in item["quotes"])]
    for entry in entries:
        if item := next((item for item in unlisted if _is_of(entry, item)), None):
            unlisted.remove(item)
            marks.is_real.append(True)
            marks.is_found.append(True)
        elif not _holds_any(entry, arguable):
            marks.is_real.append(False)
            marks.faults.append(f"{moment['now']} {name}, not real: {entry}")
    marks.is_found += [False] * len(unlisted)
    marks.faults += [f"{moment['now']} {name}, missed: {item['quotes'][0]}" for item in unlisted]


def marked(folder: Path, embeddings: str, *, with_model: bool) -> Marks:
    moments, marks = yaml.safe_load((folder / "lists.yaml").read_bytes()), Marks()
    with TemporaryDirectory() as scratch:
        exports = Path(scratch)
        _export_until(folder / "archive", moments[0]["now"], exports)
        with replaying(exports, embeddings, model_settings(with_model)) as assistant:
            for moment in moments:
                _export_until(folder / "archive", moment["now"], exports)
                assistant.import_files(exports)
                if with_model and (failures := assistant.notes.read(agreed=True).failures):
                    print(f"The model could not read {len(failures)} stretches, so rules kept their notes.")
                for name, question in _LISTS.items():
                    _mark_list(marks, _entries(assistant, question, moment["now"]), moment, name)
    return marks


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=HELD_OUT)
    parser.add_argument("--model", action="store_true")
    parser.add_argument("--embeddings", default="local")
    parser.add_argument("--least-real", type=float, default=0)
    parser.add_argument("--least-found", type=float, default=0)
    parser.add_argument("--show", action="store_true", help="print what was listed wrongly, and what was missed")
    args = parser.parse_args()
    marks = marked(args.folder, args.embeddings, with_model=args.model)
    real, found = percent(marks.is_real), percent(marks.is_found)
    print(*marks.faults * args.show, f"week, {len(marks.is_found)} items: real {real:.1f}, found {found:.1f}", sep="\n")
    return int(real < args.least_real or found < args.least_found)


if __name__ == "__main__":
    sys.exit(main())
