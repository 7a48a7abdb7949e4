"""The conversation."""

from functools import partial
from typing import cast

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.blocks import drawn
from mizeh.web.events import Emit
from mizeh_core.answers.reply import ReplyWithView
from mizeh_core.language.text import Language

# The brief has a thread of its own, so that opening the page does not drop a question that is waiting.
_THREAD, _BRIEF_THREAD = "web", "web-brief"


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
