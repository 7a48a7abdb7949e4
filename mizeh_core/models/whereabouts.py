"""Where the chat model runs, which decides whether whole chats may go to it unasked."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from mizeh_core.settings import Settings

_SECONDS_TO_ANSWER = 5


def host_of(settings: Settings) -> str:
    """With no password that the address may hold."""
    return urlsplit(settings.model_url).netloc.rpartition("@")[2]


def destination_of(settings: Settings) -> str:
    return f"{settings.model} at {host_of(settings)}"


def is_ollamas_cloud_tag(name: str) -> bool:
    return name.endswith((":cloud", "-cloud"))


def is_loopback(url: str) -> bool:
    host = (urlsplit(url).hostname or "").rstrip(".")
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _is_passed_on_by_ollama(settings: Settings) -> bool:
    """Ollama can run a model in its cloud: under a tag that says so, or under any name, which its list then marks."""
    import httpx

    if is_ollamas_cloud_tag(settings.model):
        return True
    address = f"{settings.model_url.removesuffix('/v1')}/api/tags"
    try:
        listed = httpx.get(address, timeout=_SECONDS_TO_ANSWER, trust_env=False).json()["models"]
        names = (settings.model.casefold(), f"{settings.model}:latest".casefold())
        return any(model.get("remote_host") for model in listed if str(model.get("name")).casefold() in names)
    except httpx.TimeoutException:
        return True
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError):
        return False


def is_on_this_machine(settings: Settings) -> bool:
    return is_loopback(settings.model_url) and not _is_passed_on_by_ollama(settings)
