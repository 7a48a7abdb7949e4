"""The model servers on this machine, the hosted ones, and what is recommended. Finding one chooses nothing."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import psutil

from mizeh_core.datafiles import load_table
from mizeh_core.errors import MizehError, ServiceError
from mizeh_core.models.whereabouts import is_in_ollamas_cloud, is_loopback
from mizeh_core.reports import Report
from mizeh_core.services import JsonService
from mizeh_core.settings import is_address
from mizeh_core.sources.payloads import dig

OLLAMA, CONTEXT_TOKENS = "Ollama", 16_384
_SECONDS_TO_ANSWER, _GB, _OLLAMA_PORT = 5, 2**30, 11434


class Offered(NamedTuple):
    name: str
    calls_tools: bool = True
    """Also where its server does not say. The test tells."""
    is_remote: bool = False
    context: int = 0
    """In tokens, where it is loaded with a context that Mizeh cannot change."""


class ModelHost(NamedTuple):
    program: str
    address: str
    """Without /v1."""
    models: list[Offered]

    @property
    def url(self) -> str:
        return f"{self.address}/v1"


class Recommended(NamedTuple):
    name: str
    download_gb: float
    memory_gb: int
    """This machine's."""


def _choices() -> Any:
    return load_table("mizeh_core.models", "choices")


def hosted_services() -> dict[str, str]:
    return dict(_choices()["hosted"])


def recommended() -> Recommended:
    memory = psutil.virtual_memory().total / _GB
    fitting = [row for row in _choices()["recommended"] if memory >= float(row["memory"])][-1]
    return Recommended(fitting["name"], float(fitting["download"]), round(memory))


def how_to_get_a_server() -> Report:
    system = sys.platform if sys.platform in ("darwin", "win32") else "linux"
    return Report("model.get_ollama", steps=Report(f"model.get_ollama.{system}"))


def as_model_url(typed: str) -> str:
    """People give a server's address without its /v1."""
    url = typed.strip().rstrip("/")
    if not is_address(url):
        raise MizehError(Report("model.bad_address"))
    return url if urlsplit(url).path else f"{url}/v1"


def _ollama_address(usual: str) -> str:
    """OLLAMA_HOST is also where it listens, so "everywhere" means here."""
    given = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/").replace("0.0.0.0", "127.0.0.1")
    if not given or "://" in given:
        return given or usual
    host, slash, path = given.partition("/")
    has_port = host.rpartition(":")[2].isdecimal() and ":" in host
    return f"http://{'127.0.0.1' * host.startswith(':')}{host}{'' if has_port else f':{_OLLAMA_PORT}'}{slash}{path}"


def local_addresses() -> dict[str, str]:
    usual = _choices()["local"]
    return {**usual, OLLAMA: _ollama_address(usual[OLLAMA])}


def _of_ollama(server: JsonService) -> Iterator[Offered]:
    """Asked directly, since Ollama's own client drops the field that marks a model in its cloud."""
    for row in server.request("GET", "/api/tags")["models"]:
        name, can = row["name"], row.get("capabilities")
        if can is None:
            with suppress(ServiceError):
                can = server.request("POST", "/api/show", json={"model": name}).get("capabilities")
        yield Offered(name, can is None or "tools" in can, is_in_ollamas_cloud(row))


def _of_lm_studio(server: JsonService) -> Iterator[Offered]:
    for row in (row for row in server.request("GET", "/api/v1/models")["models"] if row["type"] == "llm"):
        context = max((dig(one, "config", "context_length") or 0 for one in row.get("loaded_instances", ())), default=0)
        yield Offered(row["key"], bool(dig(row, "capabilities", "trained_for_tool_use")), context=context)


def _of_llama_cpp(server: JsonService) -> Iterator[Offered]:
    return (Offered(row["id"]) for row in server.request("GET", "/v1/models")["data"])


_LISTS: dict[str, Callable[[JsonService], Iterator[Offered]]] = {
    OLLAMA: _of_ollama,
    "LM Studio": _of_lm_studio,
    "llama.cpp": _of_llama_cpp,
}


def host_at(program: str, address: str) -> ModelHost | None:
    """None if nothing answers there as that program does."""
    names = {"url_setting": "the address", "key_setting": "the key"}
    server = JsonService(program, address, {}, timeout=_SECONDS_TO_ANSWER, **names)
    with closing(server), suppress(ServiceError, LookupError, TypeError, AttributeError):
        return ModelHost(program, address, list(_LISTS[program](server)))
    return None


def local_hosts() -> list[ModelHost]:
    """Another machine is not among them, though OLLAMA_HOST may name one."""
    found = (host_at(program, address) for program, address in local_addresses().items() if is_loopback(address))
    return list(filter(None, found))
