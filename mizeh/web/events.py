"""Work whose progress, outcome or failure reaches the page as JSON lines."""

import asyncio
import json
import logging
import sqlite3
import threading
from collections.abc import AsyncIterator, Callable

from starlette.requests import Request
from starlette.responses import StreamingResponse

from mizeh.http_server import stopping
from mizeh.reports import describe_fault
from mizeh.workers import describe_failure
from mizeh_core.errors import MizehError
from mizeh_core.reports import Report, on_page

log = logging.getLogger(__name__)


def language_of(request: Request) -> str:
    """The page's, which need not be the browser's."""
    return "he" if request.headers.get("Accept-Language") == "he" else "en"


class Emit:
    """Takes an event's name and its value, from any thread."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._loop, self.lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()
        self.has_left = threading.Event()
        """Set once the page no longer listens."""

    def __call__(self, name: str, value: object) -> None:
        self._loop.call_soon_threadsafe(self.lines.put_nowait, json.dumps({name: value}) + "\n")

    def worded(self, said: object) -> str:
        return str(on_page(said, self.language))

    def progress(self, step: str, done: int, total: int) -> None:
        """Ctrl-C reaches only the main thread, so this passes it on to the work."""
        if stopping.is_set():
            raise KeyboardInterrupt
        self("progress", {"step": self.worded(step), "done": done, "total": total})


def _explained(error: Exception) -> object:
    if isinstance(error, MizehError):
        return error
    if isinstance(error, OSError | sqlite3.Error):
        return describe_fault(error)
    log.error("The page's request failed: %s", describe_failure(error))
    return Report("page.unexpected")


def streamed(request: Request, work: Callable[[Emit], object]) -> StreamingResponse:
    """The last line is `result` or `error`. If the page is closed, only work that looks at `has_left` stops."""
    loop, emit = asyncio.get_running_loop(), Emit(language_of(request))

    def run() -> None:
        try:
            emit("result", work(emit))
        except KeyboardInterrupt:
            emit("error", emit.worded(Report("page.interrupted")))
        except Exception as error:  # noqa: BLE001 (the status is already sent, so the page must be told here)
            emit("error", emit.worded(_explained(error)))
        finally:
            loop.call_soon_threadsafe(emit.lines.put_nowait, None)

    async def body() -> AsyncIterator[str]:
        try:
            while line := await emit.lines.get():
                yield line
        finally:
            emit.has_left.set()

    loop.run_in_executor(None, run)
    return StreamingResponse(body(), media_type="application/x-ndjson")
