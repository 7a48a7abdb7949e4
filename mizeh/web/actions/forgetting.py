"""Forgetting, after a preview."""

from typing import Literal

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit
from mizeh_core.errors import MizehError
from mizeh_core.reports import Report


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
            raise MizehError(Report("people.forget.changed"))
        return {
            "name": target.name,
            "messages": target.message_count,
            "chats": target.chat_titles,
            "documents": [document.title for document in target.documents],
            "cards": target.cards,
            "is_owner": target.is_owner,
            "uncleared": emit.worded(assistant.workspace.indexer.uncleared()) if self.confirmed is not None else "",
        }
