"""A model whose replies a replay file gives."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from langchain_core.messages import AIMessage, BaseMessage

from mizeh_core.errors import ServiceError
from mizeh_core.models.calls import AS_SENT
from mizeh_core.models.chat import ChatModel, Tool
from mizeh_core.workspace import Workspace

_CALL = re.compile(r"(?m)^CALL (\S+) (.*)$")
_ID_OF = re.compile(r"<id of (.+?)>")


class ScriptedModel(ChatModel):
    def __init__(self, workspace: Workspace, replies: Sequence[str]) -> None:
        super().__init__(workspace.settings)
        self.replies_left, self.has_run_out, self.sent = list(replies), False, ""

    def _id_of(self, words: re.Match[str]) -> str:
        found = re.search(rf"(?m)^(m\d+) .*{re.escape(words[1])}", self.sent)
        return found[1] if found else "m0"

    def reply(self, messages: Sequence[BaseMessage], tools: Sequence[Tool], stop: threading.Event) -> BaseMessage:
        self.sent = "\n".join(message.text for message in messages)
        if not self.replies_left:
            self.has_run_out = True
            raise ServiceError("its script ran out")
        text = _ID_OF.sub(self._id_of, self.replies_left.pop(0))
        calls = [{"function": {"name": name, "arguments": arguments}} for name, arguments in _CALL.findall(text)]
        return AIMessage(
            "" if calls else text,
            additional_kwargs={AS_SENT: {"tool_calls": calls}},
            response_metadata={"finish_reason": "stop"},
        )


@contextmanager
def scripted(workspace: Workspace, replies: Sequence[str] | None) -> Iterator[ScriptedModel | None]:
    """For one turn. With no script, the workspace keeps the model that it has, if any."""
    own, model = workspace.model, None if replies is None else ScriptedModel(workspace, replies)
    workspace.model = model or own
    try:
        yield model
    finally:
        workspace.model = own
