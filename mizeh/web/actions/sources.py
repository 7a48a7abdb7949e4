"""What the archive holds."""

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit


class HoldingsAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.holdings()


class ContentsAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.contents()
