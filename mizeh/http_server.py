"""What `mizeh serve` and `mizeh web` share."""

import signal
import socket
from contextlib import suppress

import uvicorn
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp

from mizeh_core import limits
from mizeh_core.errors import MizehError


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise MizehError(f"Cannot listen on {host}:{port} ({error.strerror}): choose another --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve_until_stopped(app: ASGIApp, listener: socket.socket) -> None:
    # No access log: a URL could hold a token or a question.
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_graceful_shutdown=5)
    # Uvicorn raises the signal again once it has stopped.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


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
