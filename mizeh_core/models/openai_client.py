"""langchain-openai's client, made to bear what real servers send. It takes a second to import."""

import json
from typing import Any
from urllib.parse import urlsplit

import openai
from langchain_core.language_models import LanguageModelInput
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from mizeh_core.models.calls import AS_SENT
from mizeh_core.services import model_clients, stay_private
from mizeh_core.settings import Settings

REPLY_SCHEMA = "reply_schema"
# Thinking counts against it.
_REPLY_TOKENS = 2000
# Thinking models refuse a conversation from which these were dropped, and langchain-openai drops them.
_SENT_BACK, _SENT_BACK_WITH_CALL = ("reasoning_content", "reasoning_details"), "extra_content"
_OF_THINKING = (*_SENT_BACK, "reasoning")


class ToolClient(ChatOpenAI):
    def _create_chat_result(
        self, response: dict[str, Any] | openai.BaseModel, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        """The calls are left for Mizeh to read, since one with odd arguments would fail the whole reply here."""
        plain = response if isinstance(response, dict) else response.model_dump(warnings=False)
        message = plain["choices"][0]["message"]
        as_sent = {name: message.pop(name, None) for name in ("tool_calls", *_OF_THINKING)}
        message["role"] = "assistant"
        result = super()._create_chat_result(plain, generation_info)
        result.generations[0].message.additional_kwargs[AS_SENT] = as_sent
        return result

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        schema = kwargs.pop(REPLY_SCHEMA, None)
        payload = super()._get_request_payload(input_, stop=stop, **kwargs)
        # Under its own name the library would parse the reply, and fail on a fence or on thinking before it.
        if schema:
            wanted = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": schema}}
            payload["extra_body"] = {**payload.get("extra_body", {}), "response_format": wanted}
        for message, written in zip(self._convert_input(input_).to_messages(), payload["messages"], strict=True):
            as_sent = message.additional_kwargs.get(AS_SENT, {})
            written.update({name: as_sent[name] for name in _SENT_BACK if as_sent.get(name) is not None})
            for call, sent in zip(written.get("tool_calls", ()), as_sent.get("tool_calls") or (), strict=False):
                call.update(
                    {_SENT_BACK_WITH_CALL: sent[_SENT_BACK_WITH_CALL]} if sent.get(_SENT_BACK_WITH_CALL) else {}
                )
        return payload


def said_by_server(error: Exception) -> str:
    """In lower case, to be matched and never shown: it can repeat the text that was sent."""
    return json.dumps(getattr(error, "body", None), default=str).lower()


def open_client(settings: Settings) -> ToolClient:
    stay_private()
    host = urlsplit(settings.model_url).hostname
    # Ollama ignores the limit under its new name, and OpenAI refuses the old one.
    extra: dict[str, Any] = {} if host == "api.openai.com" else {"max_tokens": _REPLY_TOKENS}
    extra |= {"provider": {"data_collection": "deny"}} if host == "openrouter.ai" else {}
    # Each of these is given, because each has a default or an environment variable that could send text elsewhere.
    return ToolClient(
        model=settings.model,
        base_url=settings.model_url,
        api_key=SecretStr(settings.model_key or "unused"),
        openai_proxy=None,
        timeout=settings.model_timeout,
        max_retries=0,
        use_responses_api=False,
        # Streaming would silently "repair" broken arguments, and no word is shown before it is checked.
        disable_streaming=True,
        max_completion_tokens=_REPLY_TOKENS if host == "api.openai.com" else None,
        extra_body=extra,
        **model_clients(settings.model_url),
    )
