"""Who is who."""

from typing import Annotated

from pydantic import Field

from mizeh.assistant import Assistant
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit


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
