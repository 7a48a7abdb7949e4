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


class OwnerAction(Action):
    id: int

    def run(self, assistant: Assistant, emit: Emit) -> object:
        assistant.corrections.set_owner(self.id)
        return {}


class MergeAction(Action):
    ids: list[int]

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return {"correction": assistant.corrections.merge(self.ids)}


class DismissMergeAction(Action):
    ids: list[int]

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return {"correction": assistant.corrections.dismiss(self.ids)}


class SplitAction(Action):
    id: int
    parts: list[int]
    aliases: list[str] = Field(default_factory=list)

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return {"correction": assistant.corrections.split(self.id, self.parts, aliases=self.aliases)}


class AliasAction(Action):
    id: int
    alias: Annotated[str, Field(max_length=200)]
    taken_from: list[str] = Field(default_factory=list)
    """Those from whom the owner has agreed to take it. If it is anyone else's, nothing changes."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        holders = assistant.corrections.would_lose_alias(self.id, self.alias)
        if not set(holders) <= set(self.taken_from):
            return {"holders": holders}
        return {"correction": assistant.corrections.alias(self.id, self.alias)}


class UnaliasAction(Action):
    alias: str

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return {"correction": assistant.corrections.unalias(self.alias)}


class UndoCorrectionAction(Action):
    correction: str

    def run(self, assistant: Assistant, emit: Emit) -> None:
        assistant.corrections.undo(self.correction)
