"""Downloading a model into Ollama, and giving it a context that research fits in."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import ollama

from mizeh_core.errors import MizehError, ServiceError
from mizeh_core.models.setup.servers import CONTEXT_TOKENS
from mizeh_core.progress import Progress

_MARK = "-mizeh"
# Checking a large download is silent for minutes.
_TIMEOUT = httpx.Timeout(900, connect=5)
_AGAIN = "run this again, and it goes on from where it stopped"
_CAUSES = {
    "no space left": "The disk that Ollama keeps its models on is full: free some room, and {again}.",
    "not enough space": "The disk that Ollama keeps its models on is full: free some room, and {again}.",
    "file does not exist": "Ollama's library has no model called {name}: check the name at https://ollama.com/search.",
    "invalid model name": "{name} is no name for a model of Ollama's: check it at https://ollama.com/search.",
    "newer version": "{name} needs a newer Ollama: update it, and run this again.",
    "pull model manifest": "Ollama could not reach its library: check the connection, and run this again.",
}
_BROKE_OFF = "The download of {name} broke off: check the connection, and {again}."


@contextmanager
def _client(address: str, name: str, otherwise: str) -> Iterator[ollama.Client]:
    # Without a header of its own, the client would send OLLAMA_API_KEY.
    options = {"trust_env": False, "follow_redirects": False, "headers": {"authorization": "Bearer unused"}}
    try:
        with ollama.Client(address, timeout=_TIMEOUT, **options) as client:
            yield client
    except (ConnectionError, httpx.ConnectError) as error:
        raise ServiceError(f"Ollama no longer answers at {address}: start it, and run this again.") from error
    except (ollama.ResponseError, httpx.HTTPError, ValueError) as error:
        cause = next((text for phrase, text in _CAUSES.items() if phrase in str(error).lower()), otherwise)
        raise ServiceError(cause.format(name=name, again=_AGAIN)) from error


def pull(address: str, name: str, progress: Progress) -> None:
    parts, status = dict[str, tuple[int, int]](), None
    with _client(address, name, _BROKE_OFF) as client:
        for line in client.pull(name, stream=True):
            status = line.status
            if line.digest and line.total:
                parts[line.digest] = line.completed or 0, line.total
                done, total = map(sum, zip(*parts.values(), strict=True))
                progress(f"Downloading {name}", done, total)
    if status != "success":
        raise MizehError(_BROKE_OFF.format(name=name, again=_AGAIN))


def is_widened(name: str) -> bool:
    return name.endswith(_MARK)


def with_room(address: str, name: str) -> str:
    """The name of a copy that shares the model's weights. Ollama silently cuts a prompt that outruns the context."""
    if is_widened(name):
        return name
    copy = f"{name if ':' in name.rpartition('/')[2] else f'{name}:latest'}{_MARK}"
    with _client(
        address, name, "Ollama could not give {name} a larger context: update Ollama, and run this again."
    ) as client:
        client.create(copy, from_=name, parameters={"num_ctx": CONTEXT_TOKENS})
    return copy
