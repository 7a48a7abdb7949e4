"""The page by itself, with no bot."""

import threading
import webbrowser

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.routing import Route

from mizeh.assistant import Assistant
from mizeh.http_server import Server, listen, refusal
from mizeh.model_upkeep import model_workers
from mizeh.web.guard import Guard
from mizeh.web.routes import page_routes

_SECONDS_TO_STOP = 5


def run_page(assistant: Assistant, port: int, *, opens_browser: bool) -> None:
    routes = [Route("/health", lambda _: JSONResponse({"status": "ok"})), *page_routes(assistant)]
    app = Starlette(routes=routes, exception_handlers={HTTPException: refusal})
    with listen("127.0.0.1", port) as listener:
        guard = Guard(app, listener.getsockname()[1], unguarded={"/health"})
        server = Server(guard)
        print(f"Mizeh is at {guard.link}\nKeep the link to yourself. Ctrl-C stops it.", flush=True)
        if opens_browser:
            # With some browsers, opening returns only when they are closed.
            threading.Thread(target=webbrowser.open, args=[guard.link_for_once()], daemon=True).start()
        workers = model_workers(assistant.workspace)
        for worker in workers:
            worker.start()
        try:
            server.run([listener])
        finally:
            for worker in workers:
                worker.stop()
                worker.join(_SECONDS_TO_STOP)
