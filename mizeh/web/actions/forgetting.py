"""Forgetting, after a preview."""

from typing import Literal

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit
from mizeh_core.errors import MizehError


class ForgetAction(Action):
    kind: Literal["chat", "document", "person"]
    id: int
    confirmed: str | None = None
    """The name that the preview gave. Without it, nothing is removed."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        target = assistant.preview_forget(f"#{self.id}", kind=self.kind)
        if self.confirmed == target.name:
            assistant.forget(target)
        elif self.confirmed is not None:
            raise MizehError("The archive has changed since that was shown, so nothing was removed: look again.")
        return {
            "name": target.name,
            "messages": target.message_count,
            "chats": target.chat_titles,
            "documents": [document.title for document in target.documents],
            "uncleared": assistant.workspace.indexer.uncleared() if self.confirmed is not None else "",
        }
