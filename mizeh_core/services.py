"""What every client of an outside service needs: privacy, and errors that say what to set without quoting anyone."""

import os
import socket
import ssl
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from mizeh_core.errors import ServiceError

# LangChain refuses to run at all while one of these asks for its retired tracer.
_OLD_TRACING_VARIABLES = ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER")
_LOCAL_DOMAINS = (".localhost", ".localdomain", ".local", ".internal", ".lan", ".home.arpa")


class RefusedError(ServiceError):
    """The service answered, with this HTTP status."""

    def __init__(self, text: str, status: int, *, is_waiting: bool = False) -> None:
        super().__init__(text)
        self.status = status
        self.is_waiting = is_waiting
        """WAHA gives 422 both for a route that its engine lacks and, as here, for a session that is not ready."""


def stay_private() -> None:
    """Switch LangSmith's tracing off, whatever the environment says: it would upload questions and evidence."""
    import langsmith

    langsmith.configure(enabled=False)
    for name in _OLD_TRACING_VARIABLES:
        os.environ.pop(name, None)


def is_nearby(url: str) -> bool:
    """Whether an address is on this machine or on a private network."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    with suppress(ValueError):
        return not ip_address(host).is_global
    # The short ways to write an address, such as 127.1.
    with suppress(OSError, ValueError):
        return not ip_address(socket.inet_aton(host)).is_global
    return "." not in host or host.endswith(_LOCAL_DOMAINS)


def proxy_options(url: str) -> dict[str, Any]:
    """For an httpx client: text for a nearby server never goes to a proxy. SSL_CERT_FILE still counts."""
    return {"trust_env": False, "verify": ssl.create_default_context()} if is_nearby(url) else {}


def model_clients(url: str) -> dict[str, Any]:
    """The HTTP clients for a class of langchain-openai, which builds both whichever is used."""
    from openai import DefaultAsyncHttpxClient, DefaultHttpxClient

    options = proxy_options(url)
    return {"http_client": DefaultHttpxClient(**options), "http_async_client": DefaultAsyncHttpxClient(**options)}


def describe_model_error(error: Exception) -> str:
    """A server's own words are left out, since they can repeat the text that it was sent."""
    status = getattr(error, "status_code", None)
    name = type(error).__name__
    return (
        f"HTTP {status}"
        if status
        else "timeout"
        if "Timeout" in name
        else "no connection"
        if "Connection" in name
        else name
    )


class JsonService:
    """A JSON API. Redirects are not followed, so the key goes to the configured address and nowhere else."""

    def __init__(
        self, name: str, url: str, headers: dict[str, str], *, url_setting: str, key_setting: str, timeout: float = 60
    ) -> None:
        import httpx

        self._name, self._url_setting, self._key_setting = name, url_setting, key_setting
        self._is_set_up = bool(url)
        self.client = httpx.Client(
            base_url=url, headers=headers, timeout=httpx.Timeout(timeout, connect=5), trust_env=False
        )

    def request(self, method: str, path: str, **arguments: Any) -> Any:
        """The reply's JSON; None for an empty body."""
        import httpx

        if not self._is_set_up:
            raise ServiceError(f"{self._name} is not set up: set {self._url_setting} and {self._key_setting}.")
        try:
            response = self.client.request(method, path, **arguments)
        except httpx.HTTPError as error:
            raise ServiceError(
                f"{self._name} does not answer ({type(error).__name__}): check {self._url_setting}."
            ) from error
        if not response.is_success:
            status = response.status_code
            is_waiting = status == 422 and b'"expected"' in response.content
            advice = {
                401: f"check {self._key_setting}",
                403: f"give {self._key_setting} permission for {path}",
                422: "its session is not ready, so start it or link the phone" if is_waiting else "it cannot do this",
            }
            raise RefusedError(
                f"{self._name} answered {status}: {advice.get(status, f'check {self._url_setting}')}.",
                status,
                is_waiting=is_waiting,
            )
        try:
            return response.json() if response.content else None
        except ValueError as error:
            raise ServiceError(
                f"{self._name} sent a page and not JSON, as a login proxy would: check {self._url_setting}."
            ) from error

    def close(self) -> None:
        self.client.close()
