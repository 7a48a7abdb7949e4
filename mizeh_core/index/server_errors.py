"""Why a Qdrant server did not do as it was asked, in words that say what to change."""

import json
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from mizeh_core.language.layout import shorten
from mizeh_core.language.text import one_line, printable

_REASON_CHARACTERS = 400
_OF_THE_KEY, _NO_SUCH_PATH = (401, 403), (404, 405)
_FROM_GRPC = "illegal request line"


def reason_in(body: bytes) -> str:
    """The server's own, from JSON or from plain text. A page of HTML is some other program's."""
    text = body.decode(errors="replace")
    with suppress(ValueError, KeyError, TypeError):
        text = str(json.loads(text)["status"]["error"])
    return "" if text.lstrip().startswith(("<", "{")) else shorten(one_line(printable(text)), _REASON_CHARACTERS)


def _aside(reason: str) -> str:
    return f" ({reason.rstrip('.')})" if reason else ""


@dataclass(frozen=True)
class Causes:
    url: str
    key_setting: str

    def wrong_address(self) -> str:
        parts = urlsplit(self.url)
        root = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        before, dashboard, _ = parts.path.partition("/dashboard")
        if dashboard:
            return f"MIZEH_QDRANT_URL is the address of Qdrant's dashboard: set it to {root}{before}."
        return f"What answers at {root}{parts.path} is not Qdrant's HTTP API: check the address in MIZEH_QDRANT_URL."

    def refusal(self, status: int, body: bytes) -> str:
        if status in _NO_SUCH_PATH:
            return self.wrong_address()
        advice = f": check {self.key_setting}" if status in _OF_THE_KEY else "" if reason_in(body) else ": see its log"
        return f"The Qdrant server answered {status}{_aside(reason_in(body))}{advice}."

    def busy(self, reason: str) -> str:
        advice = "try again later, or raise its rate limits"
        return f"The Qdrant server answered 429, too many requests{_aside(reason_in(reason.encode()))}: {advice}."

    def silence(self, cause: Exception) -> str:
        if _FROM_GRPC in str(cause):
            return "MIZEH_QDRANT_URL seems to name Qdrant's gRPC port: give its HTTP port, which is usually 6333."
        if isinstance(cause, ValueError):
            return self.wrong_address()
        return f"The Qdrant server does not answer ({cause}): check that it runs, and MIZEH_QDRANT_URL."
