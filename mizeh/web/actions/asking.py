"""The conversation, the brief, and the entries of their lists."""

from typing import Annotated, Literal, cast

from pydantic import Field

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.blocks import drawn
from mizeh.web.conversation import conversation_of
from mizeh.web.events import Emit
from mizeh_core.answers.reply import ReplyWithView
from mizeh_core.archive.closings import Entry, close, closings_for, reopen

# The brief has a thread of its own, so that opening the page does not drop a question that is waiting.
_BRIEF_THREAD = "web-brief"
_Ids = list[Annotated[int, Field(gt=0, lt=2**63)]]


class AskAction(Action):
    text: str
    answers: str | None = None

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return conversation_of(assistant).ask(self.text, self.answers, emit)


class FollowAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return conversation_of(assistant).follow(emit)


class StopAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> None:
        conversation_of(assistant).stop()


class HistoryAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return {**conversation_of(assistant).state(), "has_model": assistant.workspace.settings.model != "none"}


class ClearAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> None:
        conversation_of(assistant).end()


class BriefAction(Action):
    more: str = ""
    """The word that asks for its next page."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        text = self.more or assistant.brief_question("he" if emit.language == "he" else "en")
        reply = assistant.ask(text, thread=_BRIEF_THREAD, stop=emit.has_left, with_view=True, on_page=True)
        return drawn(cast(ReplyWithView, reply)["view"])


class CloseAction(Action):
    messages: _Ids
    documents: _Ids
    sort: Literal["plan", "request", "promise"]
    day: Annotated[str, Field(pattern=r"^(\d{4}-\d\d-\d\d)?$")]
    is_closed: bool

    def run(self, assistant: Assistant, emit: Emit) -> None:
        archive = assistant.workspace.archive
        entry = Entry(messages=self.messages, documents=self.documents, sort=self.sort, day=self.day, words="")
        with archive.transaction():
            (close if self.is_closed else reopen)(archive, closings_for(entry))


class CalendarAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        file = assistant.notes.calendar()
        return {"text": file.data.decode(), "plans": file.plans}
