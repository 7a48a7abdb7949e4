"""The HTTP routes."""

import asyncio
import hmac
import json
import logging
import sqlite3
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from mizeh.bot.service import Service
from mizeh.http_server import read_body, refusal
from mizeh.requests import read_submission
from mizeh.web.guard import Guard
from mizeh.web.routes import page_routes
from mizeh.workers import describe_failure
from mizeh_core.errors import MizehError, ServiceError

log = logging.getLogger(__name__)


def _is_same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(), wanted.encode())


async def _webhook(request: Request) -> JSONResponse:
    service: Service = request.app.state.service
    if not service.settings.waha_secret:
        raise HTTPException(401, "The webhook is closed: set MIZEH_WAHA_SECRET, and give it to WAHA as its HMAC key.")
    body = await read_body(request)
    signature = hmac.new(service.settings.waha_secret.encode(), body, "sha512").hexdigest()
    if not _is_same(request.headers.get("X-Webhook-Hmac", "").lower(), signature):
        raise HTTPException(401, "The signature is wrong: WAHA's HMAC key must be MIZEH_WAHA_SECRET.")
    try:
        event = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, "The body is not JSON.") from error
    try:
        await run_in_threadpool(service.receive, event)
    except (OSError, sqlite3.Error) as error:
        log.error("An event could not be stored: %s", describe_failure(error))
        raise HTTPException(503, "The event could not be stored: send it again.") from error
    return JSONResponse({"ok": True})


@asynccontextmanager
async def _until_closed(request: Request) -> AsyncIterator[threading.Event]:
    """Gives an event that is set when the caller hangs up. The body must have been read."""
    has_left = threading.Event()

    async def listen() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            continue
        has_left.set()

    listening = asyncio.create_task(listen())
    try:
        yield has_left
    finally:
        listening.cancel()


async def _ask(request: Request) -> JSONResponse:
    service: Service = request.app.state.service
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    wanted = service.settings.api_token
    if not wanted or scheme.lower() != "bearer" or not _is_same(token.strip(), wanted):
        advice = "Set MIZEH_API_TOKEN, and send it as `Authorization: Bearer TOKEN`."
        raise HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})
    body = await read_body(request)
    try:
        text, thread, now = read_submission(body, "api")
        async with _until_closed(request) as stop:
            return JSONResponse(await run_in_threadpool(service.assistant.ask, text, thread=thread, now=now, stop=stop))
    except MizehError as error:
        raise HTTPException(503 if isinstance(error, ServiceError) else 400, str(error)) from error
    except Exception as error:
        log.error("A question could not be answered: %s", describe_failure(error))
        raise HTTPException(500, "The question could not be answered: see the server's log.") from error


def _health(request: Request) -> JSONResponse:
    return JSONResponse({"status": "ok", "waiting": request.app.state.service.mailbox.backlog()})


def make_app(service: Service, port: int) -> Guard:
    routes = [
        Route("/webhooks/waha", _webhook, methods=["POST"]),
        Route("/ask", _ask, methods=["POST"]),
        Route("/health", _health),
    ]
    app = Starlette(routes=[*routes, *page_routes(service.assistant)], exception_handlers={HTTPException: refusal})
    app.state.service = service
    return Guard(app, port, unguarded={route.path for route in routes})
