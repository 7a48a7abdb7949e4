"""Downloading a model into Ollama, and giving it a context that research fits in."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import ollama

from mizeh_core.errors import ServiceError
from mizeh_core.models.setup.servers import CONTEXT_TOKENS
from mizeh_core.progress import Progress
from mizeh_core.reports import Report

_MARK = "-mizeh"
# Checking a large download is silent for minutes.
_TIMEOUT = httpx.Timeout(900, connect=5)
_CAUSES = {
    "no space left": "disk_full",
    "not enough space": "disk_full",
    "file does not exist": "not_in_library",
    "invalid model name": "bad_name",
    "newer version": "too_old",
    "pull model manifest": "no_library",
}


def _failure(cause: str, name: str) -> ServiceError:
    return ServiceError(Report(f"model.ollama.{cause}", name=name, again=Report("model.ollama.again")))


@contextmanager
def _client(address: str, name: str, otherwise: str) -> Iterator[ollama.Client]:
    # Without a header of its own, the client would send OLLAMA_API_KEY.
    options = {"trust_env": False, "follow_redirects": False, "headers": {"authorization": "Bearer unused"}}
    try:
        with ollama.Client(address, timeout=_TIMEOUT, **options) as client:
            yield client
    except (ConnectionError, httpx.ConnectError) as error:
        raise ServiceError(Report("model.ollama.down", address=address.rpartition("@")[2])) from error
    except (ollama.ResponseError, httpx.HTTPError, ValueError) as error:
        cause = next((cause for phrase, cause in _CAUSES.items() if phrase in str(error).lower()), otherwise)
        raise _failure(cause, name) from error


def pull(address: str, name: str, progress: Progress) -> None:
    parts, status = dict[str, tuple[int, int]](), None
    with _client(address, name, "broke_off") as client:
        for line in client.pull(name, stream=True):
            status = line.status
            if line.digest and line.total:
                parts[line.digest] = line.completed or 0, line.total
                done, total = map(sum, zip(*parts.values(), strict=True))
                progress(Report("model.downloading", name=name), done, total)
    if status != "success":
        raise _failure("broke_off", name)


def is_widened(name: str) -> bool:
    return name.endswith(_MARK)


def with_room(address: str, name: str) -> str:
    """The name of a copy that shares the model's weights. Ollama silently cuts a prompt that outruns the context."""
    if is_widened(name):
        return name
    copy = f"{name if ':' in name.rpartition('/')[2] else f'{name}:latest'}{_MARK}"
    with _client(address, name, "no_room") as client:
        client.create(copy, from_=name, parameters={"num_ctx": CONTEXT_TOKENS})
    return copy
