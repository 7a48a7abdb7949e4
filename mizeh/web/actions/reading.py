"""Searching the archive, and reading in it."""

from datetime import date, datetime, time
from typing import Annotated

from pydantic import Field

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit
from mizeh_core.archive.filter import LATEST
from mizeh_core.archive.messages import messages_before, messages_from
from mizeh_core.errors import MizehError
from mizeh_core.language.clock import to_seconds
from mizeh_core.language.text import keys_of
from mizeh_core.lookups.arguments import SearchArguments
from mizeh_core.reports import Report
from mizeh_core.search.evidence import message_id

_Count = Annotated[int, Field(ge=0, le=100)]


class ContextAction(Action):
    id: str
    before: _Count
    after: _Count

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.context(self.id, before=self.before, after=self.after)


class ChatAtAction(Action):
    """The id of a chat's first message from that day on, or else of its last."""

    chat: Annotated[int, Field(gt=0, lt=2**63)]
    day: date | None = None

    def run(self, assistant: Assistant, emit: Emit) -> object:
        archive = assistant.workspace.archive
        since = to_seconds(datetime.combine(self.day, time.min)) if self.day else LATEST
        found = messages_from(archive, self.chat, since, 0, 1) or messages_before(archive, self.chat, LATEST, 0, 1)
        if not found:
            raise MizehError(Report("page.no_messages"))
        return message_id(found[0])


class ChoicesAction(Action):
    """What a search can be narrowed to."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        people = [person for person in assistant.people() if person["messages"] or person["documents"]]
        return {"chats": [row for row in assistant.contents() if row["kind"] == "chat"], "people": people}


class SearchAction(Action):
    given: SearchArguments

    def run(self, assistant: Assistant, emit: Emit) -> object:
        # Signs and emoji are no words, and can only be found as they are.
        exact = self.given.exact or bool(self.given.text and not keys_of(self.given.text))
        return assistant.search(**self.given.model_copy(update={"exact": exact}).model_dump())
