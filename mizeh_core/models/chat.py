"""A chat model at an OpenAI-compatible server. It has no tools, and one deadline covers its whole reply."""

import queue
import threading
import time
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from mizeh_core.errors import ServiceError
from mizeh_core.services import describe_model_error, model_clients, stay_private
from mizeh_core.settings import Settings

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

Prompt = Sequence[tuple[str, str]]
# Thinking counts against it.
_MOST_TOKENS = 2000


class ChatModel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._options: dict[str, Any] = {"temperature": 0}

    @cached_property
    def _client(self) -> "ChatOpenAI":
        stay_private()
        from langchain_openai import ChatOpenAI
        from pydantic import SecretStr

        settings = self._settings
        host = urlsplit(settings.model_url).hostname
        # Ollama ignores the limit under its new name, and OpenAI refuses the old one.
        extra: dict[str, Any] = {} if host == "api.openai.com" else {"max_tokens": _MOST_TOKENS}
        extra |= {"provider": {"data_collection": "deny"}} if host == "openrouter.ai" else {}
        # Each of these is given, because each has a default or an environment variable that could send text elsewhere.
        return ChatOpenAI(
            model=settings.model,
            base_url=settings.model_url,
            api_key=SecretStr(settings.model_key or "unused"),
            openai_proxy=None,
            timeout=settings.model_timeout,
            max_retries=0,
            use_responses_api=False,
            max_completion_tokens=_MOST_TOKENS if host == "api.openai.com" else None,
            extra_body=extra,
            **model_clients(settings.model_url),
        )

    def _request(self, client: "ChatOpenAI", prompt: Prompt, streaming: bool) -> Iterator[str]:
        started = False
        try:
            for chunk in client.stream(list(prompt), **self._options) if streaming else ():
                started = True
                yield chunk.text
        except ValueError:
            # A server that cannot stream sends plain JSON, which the client reads as no reply at all.
            if started:
                raise
        if not started:
            yield client.invoke(list(prompt), **self._options).text

    def _pieces(self, client: "ChatOpenAI", prompt: Prompt, streaming: bool) -> Iterator[str]:
        """Reasoning models refuse a temperature, and are asked without one from then on."""
        from langchain_core.exceptions import ModelInvalidRequestError

        try:
            yield from self._request(client, prompt, streaming)
        except ModelInvalidRequestError as error:
            if not self._options or "temperature" not in str(getattr(error, "body", error)).lower():
                raise
            self._options = {}
            yield from self._request(client, prompt, streaming)

    def reply(self, prompt: Prompt, *, streaming: bool = False) -> Iterator[str]:
        """The reply in pieces. Raises ServiceError, with a short cause, if it fails or runs late."""
        if not self._settings.model_url:
            raise ServiceError("MIZEH_MODEL_URL is not set")
        client, pieces, stop = self._client, queue.SimpleQueue[str | Exception | None](), threading.Event()

        # A thread of its own also keeps unchecked tokens out of the graph's message stream.
        def read() -> None:
            try:
                for piece in self._pieces(client, prompt, streaming):
                    if stop.is_set():
                        break
                    pieces.put(piece)
                pieces.put(None)
            except Exception as error:  # noqa: BLE001
                pieces.put(error)

        threading.Thread(target=read, daemon=True).start()
        deadline = time.monotonic() + self._settings.model_timeout
        try:
            while (piece := pieces.get(timeout=max(deadline - time.monotonic(), 0))) is not None:
                if isinstance(piece, Exception):
                    raise ServiceError(describe_model_error(piece)) from piece
                if time.monotonic() > deadline:
                    raise queue.Empty
                yield piece
        except queue.Empty as error:
            raise ServiceError("timeout") from error
        finally:
            stop.set()
