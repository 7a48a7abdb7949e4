"""One thing that the page can ask for."""

from abc import ABC, abstractmethod

from pydantic import BaseModel

from mizeh.assistant import Assistant
from mizeh.web.events import Emit


class Action(BaseModel, ABC):
    @abstractmethod
    def run(self, assistant: Assistant, emit: Emit) -> object: ...
