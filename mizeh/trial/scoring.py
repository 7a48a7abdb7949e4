"""Whether a reply to a question from memory is right. docs/benchmarks.md defines the figures."""

import threading
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mizeh.assistant import Assistant
from mizeh.replay.differences import GLANCE, NOW, admits_no_answer
from mizeh.replay.spelling import position
from mizeh_core.answers.reply import Reply
from mizeh_core.language.text import one_line, strip_marks

BUNDLED = Path(__file__).parent


class Recalled(NamedTuple):
    case: dict[str, Any]
    reply: Reply
    fell_back: bool = False
    """A model was asked and gave nothing that could be used, so the reply is Mizeh's own."""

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
    def mark(self) -> str:
        return "failed" if self.fell_back else "right" if self.is_right else "wrong" if self.is_wrong else "unsure"

    @property
    def has_evidence(self) -> bool:
        evidence = one_line(" ".join(item["text"] for item in self.reply["evidence"]))
        return all(one_line(str(part)) in evidence for part in self.case["evidence"])


def cases_in(folder: Path) -> list[dict[str, Any]]:
    cases: list[dict[str, Any]] = yaml.safe_load((folder / "questions.yaml").read_bytes())
    return cases


def recall(assistant: Assistant, case: dict[str, Any], stop: threading.Event | None = None) -> Recalled:
    """On a new thread. A menu is answered with "all"."""
    steps, answers = list[str](), list[str]()

    def ask(text: str) -> Reply:
        return assistant.ask(text, thread="recall", now=NOW, on_step=steps.append, on_text=answers.append, stop=stop)

    assistant.end_thread("recall")
    reply = ask(case["say"])
    reply = ask("all") if reply["ambiguity"] else reply
    return Recalled(case, reply, fell_back=bool(steps and not answers))
