"""The page's conversation. A question outlives the request that asked it, so any tab can follow it or stop it."""

import threading
import uuid
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mizeh.assistant import Assistant
from mizeh.http_server import stopping
from mizeh.web.blocks import drawn
from mizeh.web.events import Emit
from mizeh_core.answers.reply import PastTurn
from mizeh_core.archive.closings import all_closings
from mizeh_core.errors import StoppedError

THREAD = "web"
_WATCH_SECONDS = 0.2


class _Stop(threading.Event):
    def is_set(self) -> bool:
        return super().is_set() or stopping.is_set()


@dataclass
class _Question:
    id: str
    text: str
    stop: _Stop = field(default_factory=_Stop)
    events: list[tuple[str, object]] = field(default_factory=list)
    failure: Exception | None = None
    is_over: bool = False


class Conversation:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._changed = assistant, threading.Condition()
        self._question: _Question | None = None
        """The one that is running, or that failed with nobody there to be told."""

    def _drawn(self, turns: list[PastTurn]) -> list[dict[str, Any]]:
        closings = all_closings(self._assistant.workspace.archive)
        return [{"id": turn["id"], "asked": turn["asked"], "reply": drawn(turn["view"], closings)} for turn in turns]

    def state(self) -> dict[str, Any]:
        question = self._question
        turns = self._assistant.history(THREAD)
        is_open = question is not None and all(turn["id"] != question.id for turn in turns)
        return {"turns": self._drawn(turns), "open": question.text if question and is_open else None}

    def _tell(self, question: _Question, name: str, value: object) -> None:
        with self._changed:
            question.events.append((name, value))
            self._changed.notify_all()

    def _answer(self, question: _Question) -> None:
        try:
            self._assistant.ask(
                question.text,
                thread=THREAD,
                message_id=question.id,
                on_step=partial(self._tell, question, "step"),
                on_first_look=lambda view: self._tell(question, "first_look", drawn(view)),
                stop=question.stop,
                with_view=True,
                on_page=True,
            )
        except Exception as error:  # noqa: BLE001 (it is raised again for each who follows)
            question.failure = error
        with self._changed:
            question.is_over = True
            if question.failure is None or isinstance(question.failure, StoppedError):
                self._question = None
            self._changed.notify_all()

    def _is_running(self) -> bool:
        return self._question is not None and not self._question.is_over

    def ask(self, text: str, answers: str | None, emit: Emit) -> dict[str, Any]:
        """`answers` is the turn whose menu or "more" this replies to. Only the newest turn can be replied to."""
        with self._changed:
            if self._is_running():
                return {**self.state(), "refused": "busy"}
            if answers and [turn["id"] for turn in self._assistant.history(THREAD)][-1:] != [answers]:
                return {**self.state(), "refused": "stale"}
            question = self._question = _Question(uuid.uuid4().hex, text)
        threading.Thread(target=self._answer, args=[question], name="Answering the page").start()
        return self._follow(question, emit)

    def follow(self, emit: Emit) -> dict[str, Any]:
        question = self._question
        return self._follow(question, emit) if question else self.state()

    def _follow(self, question: _Question, emit: Emit) -> dict[str, Any]:
        sent = 0
        with self._changed:
            while not emit.has_left.is_set():
                for event in question.events[sent:]:
                    emit(*event)
                sent = len(question.events)
                if question.is_over:
                    break
                self._changed.wait(_WATCH_SECONDS)
            else:
                return {}
            self._question = None if self._question is question else self._question
        if question.failure and not isinstance(question.failure, StoppedError):
            raise question.failure
        return {**self.state(), "was_stopped": question.failure is not None}

    def stop(self) -> None:
        """It returns once the question has ended."""
        with self._changed:
            if question := self._question:
                question.stop.set()
                self._changed.wait_for(lambda: question.is_over)

    def end(self) -> None:
        self.stop()
        self._assistant.end_thread(THREAD)


_conversations: dict[Assistant, Conversation] = {}


def conversation_of(assistant: Assistant) -> Conversation:
    return _conversations.setdefault(assistant, Conversation(assistant))
