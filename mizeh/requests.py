"""The JSON that `mizeh chat --json` and POST /ask take."""

import json
from typing import NamedTuple

from mizeh_core.errors import MizehError


class Submission(NamedTuple):
    text: str
    thread: str
    now: str | None


def read_submission(line: str | bytes, default_thread: str) -> Submission:
    try:
        given = json.loads(line)
        text, thread, now = given["text"], given.get("thread") or default_thread, given.get("now")
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        text = thread = now = None
    if type(text) not in (str, int) or type(thread) not in (str, int) or not isinstance(now, str | None):
        raise MizehError(
            'That is not a question: send one JSON object, such as {"thread": "a", "text": "Who called?"}.'
        )
    return Submission(str(text), str(thread), now)
