"""The entry that langgraph.json names."""

import asyncio
import atexit
import os
import threading
from contextlib import ExitStack
from functools import cache

from graph.wiring import Graph, build_graph
from mizeh_core.sample import sample_workspace
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace

_lock = threading.Lock()


@cache
def _graph() -> Graph:
    """The dev server has no login, so it gets the sample archive unless it is told otherwise."""
    stack = ExitStack()
    atexit.register(stack.close)
    is_real = os.environ.get("MIZEH_STUDIO_ARCHIVE") == "real"
    settings = Settings.load()
    return build_graph(stack.enter_context(Workspace(settings) if is_real else sample_workspace(model_of=settings)))


def _graph_once() -> Graph:
    with _lock:
        return _graph()


async def make_graph() -> Graph:
    """The server calls this on its event loop for every request, and brings its own checkpointer."""
    return await asyncio.to_thread(_graph_once)
