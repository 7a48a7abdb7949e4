"""What the page can ask for. Each `NameAction` is the JSON that `POST /api/NAME` takes."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Annotated, Literal, cast

from pydantic import BaseModel, Field

from mizeh.assistant import Assistant
from mizeh.web.blocks import drawn
from mizeh.web.events import Emit
from mizeh_core.answers.reply import ReplyWithView
from mizeh_core.errors import MizehError
from mizeh_core.language.text import Language

# The brief has a thread of its own, so that opening the page does not drop a question that is waiting.
_THREAD, _BRIEF_THREAD = "web", "web-brief"
_Count = Annotated[int, Field(ge=0, le=100)]


class Action(BaseModel, ABC):
    @abstractmethod
    def run(self, assistant: Assistant, emit: Emit) -> object: ...


class HoldingsAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.holdings()


class AskAction(Action):
    text: str
    of_brief: bool = False

    def run(self, assistant: Assistant, emit: Emit) -> object:
        thread = _BRIEF_THREAD if self.of_brief else _THREAD
        reply = assistant.ask(
            self.text, thread=thread, on_step=partial(emit, "step"), stop=emit.has_left, with_view=True
        )
        return drawn(cast(ReplyWithView, reply)["view"])


class BriefAction(Action):
    language: Language

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return AskAction(text=assistant.brief_question(self.language), of_brief=True).run(assistant, emit)


class HistoryAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return [{"asked": turn["asked"], "reply": drawn(turn["view"])} for turn in assistant.history(_THREAD)]


class ClearAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> None:
        assistant.end_thread(_THREAD)


class ContextAction(Action):
    id: str
    before: _Count
    after: _Count

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.context(self.id, before=self.before, after=self.after)


class PeopleAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return {"people": assistant.people(), "merges": assistant.corrections.suggested_merges()}


class LookUpAction(Action):
    name: Annotated[str, Field(max_length=200)]

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return [person["id"] for person in assistant.people(self.name)]


class PersonAction(Action):
    id: int

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.corrections.details(self.id)


class MergeAction(Action):
    ids: list[int]

    def run(self, assistant: Assistant, emit: Emit) -> None:
        assistant.corrections.merge(self.ids)


class SplitAction(Action):
    id: int
    parts: list[int]

    def run(self, assistant: Assistant, emit: Emit) -> None:
        assistant.corrections.split(self.id, self.parts)


class AliasAction(Action):
    id: int
    alias: Annotated[str, Field(max_length=200)]

    def run(self, assistant: Assistant, emit: Emit) -> None:
        assistant.corrections.alias(self.id, self.alias)


class UnaliasAction(Action):
    alias: str

    def run(self, assistant: Assistant, emit: Emit) -> None:
        assistant.corrections.unalias(self.alias)


class ContentsAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.contents()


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


ACTIONS = {action.__name__.removesuffix("Action").lower(): action for action in Action.__subclasses__()}
