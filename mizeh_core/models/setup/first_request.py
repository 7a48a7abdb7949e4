"""One small request, by which a server's trouble is named before anything long is tried."""

import threading
from contextlib import closing

from mizeh_core.datafiles import load_table
from mizeh_core.errors import ServiceError
from mizeh_core.models.chat import ChatModel, RefusedRequestError
from mizeh_core.models.whereabouts import host_of
from mizeh_core.settings import Settings

_NO_ARGUMENTS = {"type": "object", "properties": {}}
_TOOL = {
    "type": "function",
    "function": {"name": "ping", "description": "Says that all is well.", "parameters": _NO_ARGUMENTS},
}
_MOST_TRIES = 3
_UNAUTHORISED, _NO_CREDIT, _NOT_FOUND, _TOO_MANY = (401, 403), 402, 404, 429


def _trouble(settings: Settings, error: ServiceError) -> str:
    from mizeh_core.models.openai_client import said_by_server

    name, host, cause = settings.model, host_of(settings), error.__cause__
    status, said = getattr(cause, "status_code", None), said_by_server(cause) if isinstance(cause, Exception) else ""

    def tells_of(trouble: str) -> bool:
        return any(phrase in said for phrase in load_table("mizeh_core.models", "refusals")[trouble])

    troubles = (
        (str(error) == "no connection", f"No server answers at {host}: start it, or check the address."),
        (
            str(error) == "timeout",
            f"{name} gave no answer in time: choose a smaller model, or raise MIZEH_MODEL_TIMEOUT.",
        ),
        (
            tells_of("no_tools"),
            f"{name} cannot call tools at {host}: choose another model. With llama.cpp, start it with --jinja.",
        ),
        (
            status == _NO_CREDIT or tells_of("no_credit"),
            f"The account at {host} has no credit: add some there, and run this again.",
        ),
        (
            status in _UNAUTHORISED or tells_of("wrong_key"),
            f"{host} refused the key: copy it again, and give it to `mizeh model`.",
        ),
        (tells_of("wrong_name") and "model" in said, f"{host} has no model called {name}: check the name."),
        (
            status == _NOT_FOUND,
            f"{host} has no {name} at that address: check the name, and the address's path, often /v1.",
        ),
        (status == _TOO_MANY, f"{host} is taking no more requests just now: wait a minute, and run this again."),
    )
    return next(
        (text for fits, text in troubles if fits), f"{host} failed on a first request ({error}): check its log."
    )


def check_answers(settings: Settings) -> None:
    """Raises ServiceError with the cause and the next step. Nothing of the owner's is sent."""
    from langchain_core.messages import HumanMessage

    with closing(ChatModel(settings)) as model:
        for tries in range(1, _MOST_TRIES + 1):
            try:
                model.reply([HumanMessage("Say OK.")], [_TOOL], threading.Event())
            except ServiceError as error:
                if not (
                    isinstance(error, RefusedRequestError) and error.remedy == "same_again" and tries < _MOST_TRIES
                ):
                    raise ServiceError(_trouble(settings, error)) from error
            else:
                return
