"""Where the chat model runs, which decides whether whole chats may go to it unasked."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from mizeh_core.reports import Report
from mizeh_core.settings import Settings

_SECONDS_TO_ANSWER = 5


def host_of(settings: Settings) -> str:
    """With no password that the address may hold."""
    return urlsplit(settings.model_url).netloc.rpartition("@")[2]


def destination_of(settings: Settings) -> Report:
    return Report("model.destination", name=settings.model, host=host_of(settings))


def is_ollamas_cloud_tag(name: str) -> bool:
    return name.endswith((":cloud", "-cloud"))


def is_in_ollamas_cloud(listed: dict[str, Any]) -> bool:
    """For a row of Ollama's list: it says so by a tag, or under any name by a mark."""
    return bool(listed.get("remote_host")) or is_ollamas_cloud_tag(str(listed.get("name")))


def is_loopback(url: str) -> bool:
    host = (urlsplit(url).hostname or "").rstrip(".")
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _is_passed_on_by_ollama(settings: Settings) -> bool:
    """A server that is too slow to say counts as passing it on."""
    import httpx

    if is_ollamas_cloud_tag(settings.model):
        return True
    address = f"{settings.model_url.removesuffix('/v1')}/api/tags"
    try:
        listed = httpx.get(address, timeout=_SECONDS_TO_ANSWER, trust_env=False).json()["models"]
        names = (settings.model.casefold(), f"{settings.model}:latest".casefold())
        return any(is_in_ollamas_cloud(model) for model in listed if str(model.get("name")).casefold() in names)
    except httpx.TimeoutException:
        return True
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError):
        return False


def is_on_this_machine(settings: Settings) -> bool:
    return is_loopback(settings.model_url) and not _is_passed_on_by_ollama(settings)
