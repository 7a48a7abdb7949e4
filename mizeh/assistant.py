"""The Python API."""

import queue
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any, Self, cast

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from graph import Graph, build_graph
from mizeh_core import limits
from mizeh_core.answers.reply import Reply
from mizeh_core.archive.threads import open_threads, whole_turn
from mizeh_core.errors import MizehError
from mizeh_core.language.text import printable, strip_marks
from mizeh_core.locks import file_lock
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace
from prompts.wording import wording


class Assistant:
    """Safe to share between threads. Turns on one conversation wait for each other, across processes too."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._idle = queue.SimpleQueue[tuple[Graph, sqlite3.Connection]]()
        self._closing = ExitStack()

    @classmethod
    def open(cls, home: Path | str | None = None, *, settings: Settings | None = None) -> Self:
        """On the data folder that `home` or MIZEH_HOME names."""
        assistant = cls(Workspace(settings or Settings.load(home)))
        assistant._closing.enter_context(assistant.workspace)
        return assistant

    @contextmanager
    def _graph(self) -> Iterator[tuple[Graph, sqlite3.Connection]]:
        """A graph and its connection serve one turn at a time. More are made as turns overlap."""
        try:
            graph, connection = self._idle.get_nowait()
        except queue.Empty:
            home = self.workspace.settings.home
            with file_lock(home, "migration"):
                connection = open_threads(home)
                self._closing.callback(connection.close)
                saver = SqliteSaver(connection)
                saver.setup()
            graph = build_graph(self.workspace, saver)
        try:
            yield graph, connection
        finally:
            self._idle.put((graph, connection))

    def ask(
        self,
        text: str,
        *,
        thread: str = "default",
        now: datetime | str | None = None,
        on_text: Callable[[str], None] | None = None,
        resume: bool = False,
        message_id: str | None = None,
    ) -> Reply:
        """One turn: a question, or the reply to one of Mizeh's.

        `on_text` gets a model's answer sentence by sentence. `resume` delivers a reply as `Command(resume=...)`
        in place of a plain message; the outcome is the same. `message_id` lets `reply_to` find this turn again.
        """
        text, thread = printable(text), printable(thread)
        if not strip_marks(text).strip():
            raise MizehError(wording("en")("empty_question"))
        if len(text) > limits.QUESTION_CHARACTERS:
            raise MizehError(wording("en")("long_question", count=limits.QUESTION_CHARACTERS))
        config = RunnableConfig(
            configurable={"thread_id": thread, "now": _checked_time(now), "stream_answer": on_text is not None}
        )
        with self._graph() as (graph, connection), whole_turn(self.workspace.settings.home, connection, thread):
            given: Any = (
                Command(resume=text)
                if resume and graph.get_state(config).interrupts
                else {"messages": [HumanMessage(text, id=message_id)]}
            )
            if on_text is None:
                return cast(Reply, graph.invoke(given, config, durability="exit")["reply"])
            values: Any = {}
            for mode, chunk in graph.stream(given, config, stream_mode=["custom", "values"], durability="exit"):
                if mode == "custom":
                    on_text(str(chunk))
                else:
                    values = {**values, **cast(Any, chunk)}
            return cast(Reply, values["reply"])

    def reply_to(self, message_id: str, *, thread: str) -> str | None:
        """The text of a recent turn's reply, for a caller that crashed before it could pass it on."""
        with self._graph() as (graph, _):
            state = graph.get_state(RunnableConfig(configurable={"thread_id": printable(thread)}))
        turns = pairwise(state.values.get("messages", []))
        return next((str(reply.text) for asked, reply in turns if asked.id == message_id and reply.type == "ai"), None)

    def close(self) -> None:
        self._closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _checked_time(now: datetime | str | None) -> str | None:
    try:
        time = datetime.fromisoformat(now) if isinstance(now, str) else now
    except ValueError:
        time = datetime.min
    if time and not 1970 < time.year < 3000:
        raise MizehError('"now" is not a time: write it as 2026-06-15T12:00:00.')
    return time.isoformat() if time else None
