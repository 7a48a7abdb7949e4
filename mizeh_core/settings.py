"""Settings, from the environment or from `settings.env` in the data folder."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dotenv import dotenv_values
from platformdirs import user_data_path
from tzlocal import get_localzone_name

from mizeh_core.errors import MizehError

SETTINGS_FILE = "settings.env"
_LEAST = {"budget": 200}


class _Unchosen(str):
    """A default that follows another setting. `dataclasses.replace` hands it on, still marked as a default."""

    __slots__ = ()


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field is the variable MIZEH_<FIELD>. docs/settings.md describes them."""

    home: Path
    timezone: str = "UTC"
    region: str = ""
    budget: int = 12_000
    model: str = "none"
    model_url: str = ""
    model_key: str = field(default="", repr=False)
    model_timeout: int = 90
    model_steps: int = 8
    model_exclude_chats: tuple[str, ...] = ()
    model_was: str = ""
    embeddings: str = "local"
    embeddings_url: str = ""
    embeddings_key: str = field(default="", repr=False)
    reranker: str = _Unchosen("local")
    speech: str = "local"
    speech_url: str = ""
    speech_key: str = field(default="", repr=False)
    qdrant_url: str = ""
    qdrant_key: str = field(default="", repr=False)
    qdrant_old_key: str = field(default="", repr=False)
    qdrant_shards: int = 1
    qdrant_replicas: int = 1
    waha_url: str = ""
    waha_key: str = field(default="", repr=False)
    waha_secret: str = field(default="", repr=False)
    waha_session: str = "default"
    allowed_numbers: tuple[str, ...] = ()
    include_chats: tuple[str, ...] = ()
    exclude_chats: tuple[str, ...] = ()
    mcp_chats: tuple[str, ...] = ()
    mcp_exclude_chats: tuple[str, ...] = ()
    api_token: str = field(default="", repr=False)
    paperless_url: str = ""
    paperless_public_url: str = ""
    paperless_token: str = field(default="", repr=False)
    sync_minutes: int = 15
    brief_at: str = ""

    def __post_init__(self) -> None:
        # Turning embeddings off promises that nothing is downloaded.
        if isinstance(self.reranker, _Unchosen):
            object.__setattr__(self, "reranker", _Unchosen("none" if self.embeddings == "none" else "local"))

    @classmethod
    def load(cls, home: Path | str | None = None, environ: Mapping[str, str] | None = None) -> "Settings":
        """Read the settings. The environment wins over the file."""
        environ = os.environ if environ is None else environ
        folder = Path(home or environ.get("MIZEH_HOME") or user_data_path("mizeh", appauthor=False)).expanduser()
        given = {**_read_file(folder / SETTINGS_FILE), **environ}
        values: dict[str, Any] = {"home": folder.absolute()}
        for setting in fields(cls)[1:]:
            if text := (given.get(f"MIZEH_{setting.name.upper()}") or "").strip():
                values[setting.name] = _parse(setting.name, text, setting.default)
        values["timezone"] = _checked_timezone(values.get("timezone"))
        values["region"] = _checked_region(values.get("region")) or _region_of(values["timezone"])
        return cls(**values)

    def local(self, time: datetime) -> datetime:
        """A time on the owner's wall clock. One with no zone already is."""
        return time.astimezone(ZoneInfo(self.timezone)).replace(tzinfo=None) if time.tzinfo else time

    def at(self, timestamp: int) -> datetime:
        """A Unix time on the owner's wall clock."""
        return self.local(datetime.fromtimestamp(timestamp, UTC))

    def embeddings_server(self) -> tuple[str, str]:
        """Its address and key. The chat model's key goes to no server but its own."""
        key = self.embeddings_key or ("" if self.embeddings_url else self.model_key)
        return self.embeddings_url or self.model_url, key

    def now(self) -> datetime:
        return self.local(datetime.now().astimezone()).replace(microsecond=0)


def with_model_of(settings: Settings, other: Settings) -> Settings:
    """With all that the other says of the chat model."""
    names = [setting.name for setting in fields(Settings) if setting.name.startswith("model")]
    return replace(settings, **{name: getattr(other, name) for name in names})


def _read_file(path: Path) -> dict[str, str | None]:
    try:
        return dotenv_values(path, interpolate=False, encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise MizehError(f"Cannot read {path} ({error}): save it as UTF-8 text.") from error


def _parse(name: str, text: str, default: object) -> object:
    variable = f"MIZEH_{name.upper()}"
    if isinstance(default, int):
        least = _LEAST.get(name, 1)
        if not text.isdecimal() or int(text) < least:
            raise MizehError(f"{variable} is {text!r}: set it to a whole number of at least {least}.")
        return int(text)
    if isinstance(default, tuple):
        return tuple(part.strip() for part in text.split(",") if part.strip())
    if name == "brief_at":
        if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", text):
            raise MizehError(f"{variable} is {text!r}: write a time of day such as 07:30, or leave it empty.")
        return text.zfill(len("07:30"))
    if name.endswith("_url"):
        if not is_address(text):
            raise MizehError(f"{variable} is not an address: write it as http://HOST:PORT or https://HOST.")
        return text.rstrip("/")
    if name.endswith(("_key", "_token")) and not (text.isascii() and text.isprintable()):
        raise MizehError(f"{variable} holds a character that no key has: copy it again.")
    return text


def is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _checked_timezone(name: str | None) -> str:
    try:
        return ZoneInfo(name or get_localzone_name() or "UTC").key
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        problem = f"MIZEH_TIMEZONE is {name!r}" if name else "The system's time zone is unknown"
        raise MizehError(f"{problem}: set MIZEH_TIMEZONE to a name such as Asia/Jerusalem.") from error


def _checked_region(code: str | None) -> str:
    from phonenumbers import SUPPORTED_REGIONS

    if code and code.upper() not in SUPPORTED_REGIONS:
        raise MizehError(f"MIZEH_REGION is {code!r}: set it to a two-letter country code such as IL.")
    return (code or "").upper()


def _region_of(timezone: str) -> str:
    # The time zone says where a person lives more reliably than the locale, which is often left at en_US.
    rows = (line.split("\t") for line in (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines())
    return next((row[0] for row in rows if row[2:3] == [timezone] and not row[0].startswith("#")), "")
