"""Models that were chosen on the page and are not yet saved. The key and the test's outcome stay on this side."""

import secrets
import threading
from dataclasses import dataclass

from mizeh_core.errors import MizehError
from mizeh_core.reports import Report
from mizeh_core.settings import Settings

_MOST_HELD = 8


@dataclass
class Choice:
    settings: Settings
    has_passed: bool | None = None
    """None until a test has run to its end."""


_choices: dict[str, Choice] = {}
_lock = threading.Lock()


def hold(settings: Settings, *, has_passed: bool | None = None) -> str:
    """Returns the token by which the page names it."""
    with _lock:
        _choices[token := secrets.token_urlsafe()] = Choice(settings, has_passed)
        for old in list(_choices)[:-_MOST_HELD]:
            del _choices[old]
    return token


def held(token: str) -> Choice:
    if choice := _choices.get(token):
        return choice
    raise MizehError(Report("model.choice_lapsed"))


def drop(token: str) -> None:
    with _lock:
        _choices.pop(token, None)
