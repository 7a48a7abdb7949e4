"""One small request, by which a server's trouble is named before anything long is tried."""

import threading
from contextlib import closing

from mizeh_core.errors import ServiceError
from mizeh_core.models.chat import ChatModel, RefusedRequestError, tells_of
from mizeh_core.models.whereabouts import host_of
from mizeh_core.reports import Report
from mizeh_core.settings import Settings

_NO_ARGUMENTS = {"type": "object", "properties": {}}
_TOOL = {
    "type": "function",
    "function": {"name": "ping", "description": "Says that all is well.", "parameters": _NO_ARGUMENTS},
}
_MOST_TRIES = 3
_UNAUTHORISED, _NO_CREDIT, _NOT_FOUND, _TOO_MANY = (401, 403), 402, 404, 429


def _trouble(settings: Settings, error: ServiceError) -> Report:
    from mizeh_core.models.openai_client import said_by_server

    cause = error.__cause__
    status, said = getattr(cause, "status_code", None), said_by_server(cause) if isinstance(cause, Exception) else ""
    troubles = {
        "no_server": str(error) == "no connection",
        "timeout": str(error) == "timeout",
        "no_tools": tells_of(said, "no_tools"),
        "no_credit": status == _NO_CREDIT or tells_of(said, "no_credit"),
        "wrong_key": status in _UNAUTHORISED or tells_of(said, "wrong_key"),
        "wrong_name": tells_of(said, "wrong_name") and "model" in said,
        "wrong_path": status == _NOT_FOUND,
        "too_many": status == _TOO_MANY,
    }
    trouble = next((trouble for trouble, fits in troubles.items() if fits), "other")
    return Report(f"model.trouble.{trouble}", name=settings.model, host=host_of(settings), cause=str(error))


def check_answers(settings: Settings, stop: threading.Event | None = None) -> None:
    """Raises ServiceError with the cause and the next step. Nothing of the owner's is sent."""
    from langchain_core.messages import HumanMessage

    with closing(ChatModel(settings)) as model:
        for tries in range(1, _MOST_TRIES + 1):
            try:
                model.reply([HumanMessage("Say OK.")], [_TOOL], stop or threading.Event())
            except ServiceError as error:
                if not (
                    isinstance(error, RefusedRequestError) and error.remedy == "same_again" and tries < _MOST_TRIES
                ):
                    raise ServiceError(_trouble(settings, error)) from error
            else:
                return
