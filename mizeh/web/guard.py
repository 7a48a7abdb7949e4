"""Who may see the page: a browser on this machine that was given the link."""

import hmac
import re
import secrets
from collections.abc import Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_THIS_MACHINE = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NO_KEY = "Open the link that Mizeh printed when it started. Each start makes a new one."
_LOCKED_PAGE = f"""<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>Mizeh</title><h1>Mizeh</h1><p lang="en">{_NO_KEY}</p>
<p lang="he" dir="rtl">
יש לפתוח את הקישור שהודפס בטרמינל. בכל הפעלה נוצר קישור חדש.
</p>"""


def _is_secret(given: str, secret: str | None) -> bool:
    return secret is not None and hmac.compare_digest(given.encode(), secret.encode())


class Guard:
    """Around a whole app, so that a new route is closed unless it is named in `unguarded`."""

    def __init__(self, app: ASGIApp, port: int, unguarded: Collection[str]) -> None:
        self._app, self._unguarded, self._key = app, unguarded, secrets.token_urlsafe(32)
        # Browsers share a host's cookies among its ports, and the demo may run beside the real archive.
        self._cookie = f"mizeh-{port}"
        self._link_start = f"http://127.0.0.1:{port}/?key="
        self.link = self._link_start + self._key
        self._ticket: str | None = None

    def link_for_once(self) -> str:
        """For a browser's command line, which other users can read. It is exchanged for the cookie once."""
        self._ticket = secrets.token_urlsafe(32)
        return self._link_start + self._ticket

    def _interception(self, request: Request) -> Response | None:
        given = request.query_params.get("key", "") if request.scope["path"] == "/" else ""
        is_ticket = _is_secret(given, self._ticket)
        is_link = is_ticket or _is_secret(given, self._key)
        if not (is_link or _is_secret(request.cookies.get(self._cookie, ""), self._key)):
            is_for_a_person = "text/html" in request.headers.get("Accept", "")
            return HTMLResponse(_LOCKED_PAGE, 401) if is_for_a_person else JSONResponse({"error": _NO_KEY}, 401)
        host = request.headers.get("Host", "")
        if not _THIS_MACHINE.fullmatch(host):
            return JSONResponse({"error": "The page is served only at 127.0.0.1 and localhost."}, 403)
        if request.headers.get("Origin") not in (None, f"http://{host}"):
            return JSONResponse({"error": "The request came from another site."}, 403)
        if not is_link:
            return None
        if is_ticket:
            self._ticket = None
        welcome = RedirectResponse("/", 303)
        welcome.set_cookie(self._cookie, self._key, httponly=True, samesite="strict")
        return welcome

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] != "http" or scope["path"] in self._unguarded:
            await self._app(scope, receive, send)
        else:
            await (self._interception(Request(scope)) or self._app)(scope, receive, send_with_headers)
