"""The questions that the weights are fitted on, each with the archive that it is asked of.

Those of tests/everyday, tests/memory and mizeh/trial are asked among unrelated text, since a larger archive offers
more wrong answers. LoCoMo is never read: its licence forbids commercial use.
"""

import json
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mizeh import Assistant
from mizeh.replay import read_conversations
from mizeh.replay.spelling import position
from mizeh.trial.scoring import BUNDLED
from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.settings import Settings

TESTS = Path(__file__).parent.parent / "tests"
NOW = "2026-06-15T12:00:00"
# A near miss differs from a true question in one word, and catching them all would make Mizeh timid.
_DOUBTS = {"absent": 1.3, "near": 0.1, "other speaker": 0.12}
_SENDER = re.compile(r"(?m)^[\d/]+, [\d:]+ - (\w+)[^:\n]*:")
Item = Message | Document


class Labelled(NamedTuple):
    source: str
    question: str
    now: str = NOW
    deciding: tuple[Callable[[Item, str], bool], ...] = ()
    """For each line that the answer rests on, whether some text of an item is that line."""
    answers: Callable[[Item, str, str], bool] | None = None
    """Whether a text answers, given what else the reader is shown of it. None where the archive holds no answer."""
    doubt: float = 1.0
    """For such a question, how much it matters that Mizeh says so."""


class Asked(NamedTuple):
    """An archive, and its questions."""

    home: Path
    questions: list[Labelled]

    def settings(self, embeddings: str) -> Settings:
        return replace(Settings.load(self.home, {"MIZEH_TIMEZONE": "Asia/Jerusalem"}), embeddings=embeddings)


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _holding(part: str) -> Callable[[Item, str], bool]:
    """A labelled line may be longer than what is quoted of it, or begin with its sender."""
    part = _squeezed(part)
    return lambda _, text: part in _squeezed(text) or (len(text) > len(part) / 3 and _squeezed(text) in part)


def _showing(answer: str) -> Callable[..., bool]:
    return lambda _, text, beside: position(f"{text} {beside}", answer) is not None


def _everyday(folder: Path) -> Iterator[Labelled]:
    for path in sorted(folder.glob("*.yaml")):
        for turn in (conversation.turns[0] for conversation in read_conversations(path)):
            question = Labelled("everyday", turn["say"], turn.get("now", NOW))
            if turn.get("answer"):
                shows = _showing(turn["answer"][0])
                yield question._replace(deciding=(partial(shows, beside=""),), answers=shows)
            elif turn.get("absent"):
                yield question


def _from_memory(folder: Path) -> Iterator[Labelled]:
    for case in yaml.safe_load((folder / "questions.yaml").read_bytes()):
        deciding = tuple(_holding(str(part)) for part in case.get("evidence", ()))

        def answers(item: Item, text: str, beside: str, case: dict[str, Any] = case) -> bool:
            return all(_showing(part)(item, text, beside) for part in case["answer"])

        yield Labelled("memory", case["say"], NOW, deciding, None if case.get("absent") else answers)


def _public(source: str, row: dict[str, Any]) -> Labelled:
    question = Labelled(source, row["question"], row.get("now", NOW))
    if "evidence" not in row:
        return question._replace(doubt=_DOUBTS[row["kind"]])

    def in_document(item: Item, text: str) -> bool:
        return row["answer"] in _squeezed(text) and getattr(item, "key", "").endswith("/" + row["document"])

    deciding = (in_document,) if "document" in row else tuple(map(_holding, row["evidence"]))
    return question._replace(deciding=deciding, answers=lambda item, text, _: any(d(item, text) for d in deciding))


def _of_other_speaker(folder: Path, questions: list[Labelled]) -> Iterator[Labelled]:
    """What one side of a chat told of themselves, asked about the other side."""
    for chat in folder.glob("*.txt"):
        names = sorted(set(_SENDER.findall(chat.read_text(encoding="utf-8"))))
        for one in (one for one in questions if one.answers):
            for name, other in (names, names[::-1]):
                if name in one.question and other not in one.question:
                    yield Labelled(
                        one.source, one.question.replace(name, other), one.now, doubt=_DOUBTS["other speaker"]
                    )


def _home(place: Path, paths: list[Path], start: Path | None = None) -> Path:
    """A data folder that holds these files, and all that `start` does. One that an earlier run finished is kept."""
    done = place.with_suffix(".done")
    if not done.exists():
        shutil.rmtree(place, ignore_errors=True)
        if start:
            shutil.copytree(start, place)
        with Assistant.open(settings=Asked(place, []).settings("local")) as assistant:
            assistant.import_files(paths)
            assistant.embed()
        done.touch()
    return place


def archives(public: Path | None, homes: Path) -> Iterator[Asked]:
    unrelated = [public / "heq" / "documents", *sorted(public.glob("realtalk/*/*.txt"))[:2]] if public else []
    noise = _home(homes / "noise", unrelated) if unrelated else None
    from_memory = [*TESTS.glob("memory/*/archive"), BUNDLED / "archive"]
    for found, read in ((from_memory, _from_memory), (TESTS.glob("everyday/*/archive"), _everyday)):
        for archive in sorted(found):
            yield Asked(_home(homes / archive.parent.name, [archive], noise), list(read(archive.parent)))
    for source in ("realtalk", "heq", "receipts"):
        for folder in sorted(path.parent for path in (public / source).rglob("questions.jsonl")) if public else ():
            rows = (row for path in sorted(folder.glob("*.jsonl")) for row in path.read_text("utf-8").splitlines())
            questions = [_public(source, json.loads(row)) for row in rows]
            home = _home(homes / folder.name, [*folder.glob("*.txt"), *folder.glob("documents")])
            yield Asked(home, [*questions, *_of_other_speaker(folder, questions)])
