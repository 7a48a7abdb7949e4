"""The MCP tools: `ask`, and one for each row of the table of look-ups."""

import asyncio
import inspect
import threading
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from mizeh.assistant import Assistant
from mizeh_core.answers.reply import Reply
from mizeh_core.lookups.calculate import Calculation
from mizeh_core.lookups.chats import ChatsPage
from mizeh_core.lookups.conversation import ChatPage
from mizeh_core.lookups.exchanges import Page
from mizeh_core.lookups.lines import DocumentPage
from mizeh_core.lookups.people import PeoplePage
from mizeh_core.lookups.search import SearchPage
from mizeh_core.lookups.table import LookUp

# A page goes into a model's context, so it is shorter than in Python. One message can be a whole book.
_MOST_ITEMS, _MOST_LINES, _USUAL_LINES, _MESSAGE_CHARACTERS = 50, 100, 60, 2_000
_COUNTS = ("limit", "before", "after")
_LONGEST_NAME = 200

Thread = Annotated[str, Field(max_length=_LONGEST_NAME, description="Any name. Keep it to reply or follow up.")]


class Context(TypedDict):
    """One of the two is null."""

    chat: ChatPage | None
    document: DocumentPage | None


_RETURNS: dict[str, object] = {
    "search": SearchPage,
    "context": Context,
    "document": DocumentPage,
    "people": PeoplePage,
    "chats": ChatsPage,
    "calculate": Calculation,
}


def _clip(page: Page) -> None:
    for message in page["messages"] if page["kind"] == "chat" else ():
        if (extra := len(message["text"]) - _MESSAGE_CHARACTERS) > 0:
            message["text"] = f"{message['text'][:_MESSAGE_CHARACTERS]}… [{extra:,} more characters]"


def _for_client(name: str, result: Any) -> Any:
    for page in result["exchanges"] if name == "search" else [result] if name == "context" else ():
        _clip(page)
    return {"chat": None, "document": None, result["kind"]: result} if name == "context" else result


def _parameter(row: LookUp, name: str) -> inspect.Parameter:
    field, is_of_lines = row.arguments.model_fields[name], (row.name, name) == ("document", "limit")
    bound = [Field(le=_MOST_LINES if is_of_lines else _MOST_ITEMS)] if name in _COUNTS else []
    annotation = Annotated[field.annotation, *field.metadata, *bound, Field(description=field.description)]  # type: ignore[name-defined]
    is_needed = field.is_required() or (row.kind is not None and name in row.kind.needs)
    default = inspect.Parameter.empty if is_needed else _USUAL_LINES if is_of_lines else field.default
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


class Tools:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant, settings = assistant, assistant.workspace.settings
        # A client can reach neither the owner's own threads, nor those that it held when it could see more.
        limit = repr([sorted(settings.mcp_chats), sorted(settings.mcp_exclude_chats)])
        self._thread_prefix = f"mcp:{sha256(limit.encode()).hexdigest()[:8]}:"

    async def ask(
        self,
        text: Annotated[str, Field(description="A question in Hebrew or English, or the reply to a menu.")],
        thread: Thread = "default",
        now: Annotated[str | None, Field(description="An ISO local time to count from. Usually left out.")] = None,
    ) -> Reply:
        """Ask a question of the user's WhatsApp chats and documents. Start here.

        If needs_clarification is true, show the user ambiguity.interpretations and do not choose for them. Then send
        the option's number as text, on the same thread. If has_more is true, "more" gives the next page. found is
        "answer", "closest" (related, but no answer) or "nothing". Give an evidence id to `context` to read around it.
        """
        stop = threading.Event()

        def turn() -> Reply:
            return self._assistant.ask(text, thread=self._thread_prefix + thread, now=now, stop=stop)

        try:
            return await asyncio.to_thread(turn)
        finally:
            stop.set()

    def of(self, row: LookUp) -> Callable[..., Any]:
        def tool(*, thread: str = "default", **arguments: Any) -> Any:
            return _for_client(
                row.name, self._assistant.look_up(row.name, thread=self._thread_prefix + thread, **arguments)
            )

        thread = inspect.Parameter("thread", inspect.Parameter.KEYWORD_ONLY, default="default", annotation=Thread)
        parameters = [*(_parameter(row, name) for name in row.takes), *([thread] if row.kind else [])]
        tool.__name__ = row.name
        tool.__doc__ = row.description + " It returns what `ask` does, and a menu is answered there." * bool(row.kind)
        vars(tool)["__signature__"] = inspect.Signature(parameters, return_annotation=_RETURNS.get(row.name, Reply))
        return tool
