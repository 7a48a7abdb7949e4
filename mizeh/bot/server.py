"""Starting and stopping the server."""

import logging
import os
import signal
import socket
from contextlib import suppress

import uvicorn

from mizeh.assistant import Assistant
from mizeh.bot.routes import make_app
from mizeh.bot.service import Service
from mizeh_core.errors import MizehError
from mizeh_core.locks import file_lock, try_lock
from mizeh_core.settings import Settings

log = logging.getLogger(__name__)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise MizehError(
            f"Cannot listen on {host}:{port} ({error.strerror}): choose another --host or --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run_server(settings: Settings, host: str, port: int) -> None:
    with Assistant.open(settings=settings) as assistant:
        lock = file_lock(settings.home, "serve")
        if not try_lock(lock):
            raise MizehError("`mizeh serve` is already running on this data folder: stop that one first.")
        with _listen(host, port) as listener:
            assistant.warm_up()
            service = Service(assistant)
            # No access log: a URL could hold a token or a question.
            config = uvicorn.Config(
                make_app(service), log_level="warning", access_log=False, timeout_graceful_shutdown=5
            )
            if not settings.waha_url:
                log.warning("MIZEH_WAHA_URL is not set: messages are stored, and replies wait until it is.")
            service.start()
            log.info("Listening on http://%s:%d", host, listener.getsockname()[1])
            # Uvicorn raises the signal again once it has stopped.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])
        if not service.stop():
            # Closing the databases under a thread that is using them could crash it halfway.
            os._exit(0)
        lock.release()
