"""Running turns through the graph. `Assistant` imports LangGraph only through this module."""

import queue
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any, cast

from langchain_core.messages import AnyMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from graph import Graph, build_graph
from mizeh_core.answers.reply import PastTurn, Reply, stored_view
from mizeh_core.archive.threads import naming_damage, open_threads, whole_turn
from mizeh_core.errors import DamagedThreadsError
from mizeh_core.locks import file_lock
from mizeh_core.workspace import Workspace


class _Saver(SqliteSaver):
    """Damage inside a checkpoint gets past SQLite, and shows only when it is decoded."""

    def __init__(self, connection: sqlite3.Connection, home: Path) -> None:
        super().__init__(connection)
        self._home = home

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        try:
            return super().get_tuple(config)
        except (ValueError, NotImplementedError) as error:
            raise DamagedThreadsError(self._home) from error


class ThreadRunner:
    """Safe to share. Turns on one conversation wait for each other, across processes too."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._idle = queue.SimpleQueue[tuple[Graph, sqlite3.Connection]]()
        self._closing = ExitStack()

    @contextmanager
    def _graph(self) -> Iterator[tuple[Graph, sqlite3.Connection]]:
        """A graph and its connection serve one turn at a time. More are made as turns overlap."""
        with naming_damage(self.workspace.settings.home):
            try:
                graph, connection = self._idle.get_nowait()
            except queue.Empty:
                graph, connection = self._new_graph()
            try:
                yield graph, connection
            finally:
                self._idle.put((graph, connection))

    def _new_graph(self) -> tuple[Graph, sqlite3.Connection]:
        home = self.workspace.settings.home
        with file_lock(home, "migration"):
            connection = open_threads(home)
            self._closing.callback(connection.close)
            saver = _Saver(connection, home)
            saver.setup()
        return build_graph(self.workspace, saver), connection

    def run_turn(
        self, text: str, *, thread: str, resume: bool = False, message_id: str | None = None, **options: object
    ) -> Reply:
        """`options` go into the run's config, where nodes/state.py reads them."""
        config = RunnableConfig(configurable={"thread_id": thread, **options})
        with self._graph() as (graph, connection), whole_turn(self.workspace.settings.home, connection, thread):
            given: Any = (
                Command(resume=text)
                if resume and graph.get_state(config).interrupts
                else {"messages": [HumanMessage(text, id=message_id)]}
            )
            return cast(Reply, graph.invoke(given, config, durability="exit")["reply"])

    def is_paused(self, thread: str) -> bool:
        with self._graph() as (graph, _):
            return bool(graph.get_state(RunnableConfig(configurable={"thread_id": thread})).interrupts)

    def _messages(self, thread: str) -> list[AnyMessage]:
        with self._graph() as (graph, _):
            return list(graph.get_state(RunnableConfig(configurable={"thread_id": thread})).values.get("messages", []))

    def history(self, thread: str) -> list[PastTurn]:
        return [
            PastTurn(id=str(asked.id), asked=str(asked.text), view=stored_view(reply.response_metadata["view"]))
            for asked, reply in pairwise(self._messages(thread))
            if "view" in reply.response_metadata
        ]

    def end(self, thread: str) -> None:
        home = self.workspace.settings.home
        with self._graph() as (_, connection), whole_turn(home, connection, thread):
            _Saver(connection, home).delete_thread(thread)

    def stored_reply(self, message_id: str, thread: str) -> str | None:
        turns = pairwise(self._messages(thread))
        return next((str(reply.text) for asked, reply in turns if asked.id == message_id and reply.type == "ai"), None)

    def close(self) -> None:
        self._closing.close()
