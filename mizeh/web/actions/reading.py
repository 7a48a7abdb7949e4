"""Searching the archive, and reading in it."""

from typing import Annotated

from pydantic import Field

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit

_Count = Annotated[int, Field(ge=0, le=100)]


class ContextAction(Action):
    id: str
    before: _Count
    after: _Count

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.context(self.id, before=self.before, after=self.after)
