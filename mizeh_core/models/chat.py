"""A chat model at an OpenAI-compatible server. One deadline covers a request, and stopping closes its connection."""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future, wait
from contextvars import Context
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from mizeh_core.datafiles import load_table
from mizeh_core.errors import ServiceError, StoppedError
from mizeh_core.models.turns import note_asking
from mizeh_core.services import describe_model_error
from mizeh_core.settings import Settings

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage

    from mizeh_core.models.openai_client import ToolClient

Tool = dict[str, Any]
Remedy = Literal["same_again", "without_tools", "shorter"]
_LOOK_UP_EVERY = 0.1
# Servers that cannot hold a reply to a schema say so in many ways, under one of these.
_REFUSALS = (400, 415, 422, 500, 501)


class RefusedRequestError(ServiceError):
    """The server may take another request."""

    def __init__(self, cause: str, remedy: Remedy) -> None:
        super().__init__(cause)
        self.remedy = remedy


def tells_of(said: str, cause: str) -> bool:
    """Whether a server's refusal, in lower case, gives that cause of data/refusals.yaml."""
    return any(phrase in said for phrase in load_table("mizeh_core.models", "refusals")[cause])


class ChatModel:
    """Safe to share. It remembers what its server has refused."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._options: dict[str, Any] = {"temperature": 0}
        self.takes_tools = self._takes_schema = True
        self._lock = threading.Lock()
        self._opened: tuple[ToolClient, asyncio.AbstractEventLoop] | None = None

    def _open(self) -> "tuple[ToolClient, asyncio.AbstractEventLoop]":
        """Only an asynchronous request can be broken off, so requests run on a loop of their own."""
        from mizeh_core.models.openai_client import open_client

        with self._lock:
            if self._opened is None:
                self._opened = open_client(self._settings), asyncio.new_event_loop()
                threading.Thread(target=_serve, args=[self._opened[1]], name="Model", daemon=True).start()
            return self._opened

    def _remedy(self, said: str, options: dict[str, Any], *, has_tools: bool) -> Remedy | None:
        if tells_of(said, "context"):
            return "shorter"
        if tells_of(said, "temperature") and "temperature" in options:
            self._options = {name: value for name, value in options.items() if name != "temperature"}
            return "same_again"
        if tells_of(said, "reasoning") and "reasoning_effort" not in options:
            self._options = {**options, "reasoning_effort": "none"}
            return "same_again"
        self.takes_tools &= not tells_of(said, "no_tools")
        return "without_tools" if has_tools and (tells_of(said, "no_tools") or tells_of(said, "tools")) else None

    def reply(self, messages: "Sequence[BaseMessage]", tools: Sequence[Tool], stop: threading.Event) -> "BaseMessage":
        """One request, for a question. Raises ServiceError, with a short cause, if it fails or runs late."""
        return self._request(messages, stop, partial(note_asking, self._settings.home), tools=tools)

    def fill(self, messages: "Sequence[BaseMessage]", schema: Tool, stop: threading.Event) -> "BaseMessage":
        """One request for JSON, in the background. The messages must describe it too, for a server with no schemas."""
        return self._request(messages, stop, lambda: None, schema=schema if self._takes_schema else None)

    def _request(
        self,
        messages: "Sequence[BaseMessage]",
        stop: threading.Event,
        meanwhile: Callable[[], None],
        *,
        tools: Sequence[Tool] = (),
        schema: Tool | None = None,
    ) -> "BaseMessage":
        from mizeh_core.models.openai_client import REPLY_SCHEMA, said_by_server

        if not self._settings.model_url:
            raise ServiceError("MIZEH_MODEL_URL is not set")
        meanwhile()
        (client, loop), options = self._open(), self._options
        wanted: dict[str, Any] = {REPLY_SCHEMA: schema} if schema else {}
        request = (client.bind_tools(tools) if tools else client).ainvoke(messages, **options, **wanted)
        running: Future[BaseMessage] = _started(request, loop)
        try:
            self._wait_for(running, stop, meanwhile)
        finally:
            running.cancel()
        try:
            return running.result()
        except Exception as error:
            cause = describe_model_error(error)
            remedy = self._remedy(said_by_server(error), options, has_tools=bool(tools))
            if schema and not remedy and getattr(error, "status_code", None) in _REFUSALS:
                self._takes_schema, remedy = False, "same_again"
            raise (RefusedRequestError(cause, remedy) if remedy else ServiceError(cause)) from error

    def _wait_for(self, running: "Future[BaseMessage]", stop: threading.Event, meanwhile: Callable[[], None]) -> None:
        deadline = time.monotonic() + self._settings.model_timeout
        while not wait([running], _LOOK_UP_EVERY).done:
            meanwhile()
            if stop.is_set():
                raise StoppedError
            if time.monotonic() > deadline:
                raise ServiceError("timeout")

    def close(self) -> None:
        with self._lock:
            if self._opened:
                client, loop = self._opened
                _started(client.root_async_client.close(), loop).add_done_callback(
                    lambda _: loop.call_soon_threadsafe(loop.stop)
                )
                self._opened = None


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    loop.run_forever()
    loop.close()


def _started(work: Coroutine[Any, Any, Any], loop: asyncio.AbstractEventLoop) -> Future[Any]:
    """In an empty context, which keeps unchecked words out of the graph's message stream."""
    return Context().run(asyncio.run_coroutine_threadsafe, work, loop)
