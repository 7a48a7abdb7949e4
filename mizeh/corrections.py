"""`Assistant.corrections`: who is who. A person is given by id or by name."""

from collections.abc import Sequence

from mizeh_core.ingest.owner import choose_owner, settle_owner
from mizeh_core.people import corrections
from mizeh_core.people.directory import Person
from mizeh_core.people.listing import Details, details_of
from mizeh_core.workspace import Workspace


class Corrections:
    """Each change returns an id, which `undo` takes."""

    def __init__(self, workspace: Workspace) -> None:
        self._archive, self._directory = workspace.archive, workspace.directory

    def _person(self, person: int | str) -> Person:
        return corrections.one_person(self._directory(), str(person))

    def details(self, person: int | str) -> Details:
        """The parts that a split can take, and the aliases."""
        return details_of(self._archive, self._directory(), self._person(person))

    def suggested_merges(self) -> list[tuple[int, int]]:
        return [(first.id, second.id) for first, second in corrections.suggest_merges(self._directory())]

    def merge(self, people: Sequence[int | str]) -> str:
        return corrections.merge(self._archive, list(map(self._person, people)))

    def dismiss(self, people: Sequence[int | str]) -> str:
        """Stop suggesting that they are one person."""
        return corrections.dismiss_suggestion(self._archive, list(map(self._person, people)))

    def split(self, person: int | str, parts: Sequence[int | str], *, aliases: Sequence[str] = ()) -> str:
        """`aliases` go with the parts that leave."""
        named = list(map(str, parts))
        return corrections.split(self._archive, self._directory(), self._person(person), named, aliases).correction

    def would_lose_alias(self, person: int | str, alias: str) -> list[str]:
        """The names of those from whom `alias` would take it."""
        holders = corrections.would_lose_alias(self._archive, self._directory(), self._person(person), alias)
        return [holder.name for holder in holders]

    def alias(self, person: int | str, alias: str) -> str:
        return corrections.teach_alias(self._archive, self._person(person), alias)

    def unalias(self, alias: str) -> str:
        return corrections.remove_alias(self._archive, alias)

    def set_owner(self, person: int | str) -> None:
        """As `--me` does. It has no undo: name another."""
        choose_owner(self._archive, self._person(person))
        settle_owner(self._archive)

    def undo(self, correction: str | None = None) -> None:
        """The last change. With an id, only if that is the last."""
        corrections.undo(self._archive, correction)
