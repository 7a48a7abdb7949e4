"""Starting and stopping the server."""

import logging
import os

from mizeh.assistant import Assistant
from mizeh.bot.routes import make_app
from mizeh.bot.service import Service
from mizeh.http_server import Server, listen
from mizeh_core.errors import MizehError
from mizeh_core.locks import file_lock, try_lock
from mizeh_core.settings import Settings

log = logging.getLogger(__name__)


def run_server(settings: Settings, host: str, port: int) -> None:
    with Assistant.open(settings=settings) as assistant:
        lock = file_lock(settings.home, "serve")
        if not try_lock(lock):
            raise MizehError("`mizeh serve` is already running on this data folder: stop that one first.")
        with listen(host, port) as listener:
            assistant.warm_up()
            service = Service(assistant)
            port = listener.getsockname()[1]
            app = make_app(service, port)
            if not settings.waha_secret:
                log.warning("MIZEH_WAHA_SECRET is not set, so the webhook is closed and the bot hears nothing.")
            elif not settings.waha_url:
                log.warning("MIZEH_WAHA_URL is not set: messages are stored, and replies wait until it is.")
            server = Server(app)
            service.start()
            log.info("Listening on http://%s:%d", host, port)
            print(f"The page is at {app.link}", flush=True)
            server.run([listener])
        if not service.stop():
            # Closing the databases under a thread that is using them could crash it halfway.
            os._exit(0)
        lock.release()
