"""What `mizeh serve` and `mizeh web` share."""

import asyncio
import os
import signal
import socket
import sys
import threading
from types import FrameType

import uvicorn
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp

from mizeh_core import limits
from mizeh_core.errors import MizehError

_GRACE_SECONDS = 3
stopping = threading.Event()
"""Set once the process has been told to stop."""


class Server(uvicorn.Server):
    """It takes the signals from when it is made until the process ends. A second Ctrl-C ends that at once."""

    def __init__(self, app: ASGIApp) -> None:
        # No access log: a URL could hold a token or a question.
        super().__init__(uvicorn.Config(app, log_level="warning", access_log=False))
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.handle_exit)
        # A closed terminal stops it too, unless `nohup` has said otherwise.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, self.handle_exit)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.should_exit and sig == signal.SIGINT:
            os._exit(128 + sig)
        self.should_exit = True
        stopping.set()

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A request stops its work when its caller has gone. Cancelling it would print a traceback and stop nothing.
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise MizehError(f"Cannot listen on {host}:{port} ({error.strerror}): choose another --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def read_body(request: Request) -> bytes:
    body = bytearray()
    try:
        async for piece in request.stream():
            body += piece
            if len(body) > limits.REQUEST_BYTES:
                raise HTTPException(413, f"The request is over the limit of {limits.REQUEST_BYTES:,} bytes.")
    except ClientDisconnect as error:
        raise HTTPException(400, "The request was cut short.") from error
    return bytes(body)


def refusal(_: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, HTTPException)
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)
