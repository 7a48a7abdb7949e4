"""What MIZEH_MODEL_EXCLUDE_CHATS keeps from a model beyond the look-ups: some questions, and some earlier turns."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from mizeh_core.archive.documents import documents_by_id
from mizeh_core.archive.filter import Filter
from mizeh_core.errors import MizehError
from mizeh_core.language.text import keys_of
from mizeh_core.lookups.conversation import title_of
from mizeh_core.lookups.places import number_in, place_of
from mizeh_core.question.types import Plan
from mizeh_core.workspace import Workspace

_MARK = re.compile(r"<(\w+):(\d+)>")


class KeptBack:
    def __init__(self, workspace: Workspace, view: Workspace) -> None:
        self._whole, self._seen, self._archive = workspace.directory(), view.directory(), view.archive
        self._chats = self._whole.chats.keys() - self._seen.chats.keys()

    def __bool__(self) -> bool:
        return bool(self._chats)

    @cached_property
    def _titles(self) -> list[str]:
        titles = (t for number in self._chats for t in (title_of(self._whole, number), self._whole.chats[number].title))
        return [" ".join(keys) for title in titles if (keys := keys_of(title))]

    def _has_person(self, number: int) -> bool:
        """Whether their one-to-one chat is kept back, or all that they wrote."""
        people = self._whole.persons([number])
        is_unseen = any(not self._seen.persons(person.handle_ids) for person in people)
        is_owner = any(person.is_owner for person in people)
        return is_unseen or (not is_owner and not self._chats.isdisjoint(self._whole.direct_chats(people)))

    def is_named_in(self, text: str) -> bool:
        words = f"{' '.join(keys_of(text))} "
        return any(f"{title} " in words for title in self._titles)

    def has_item(self, item_id: str) -> bool:
        if item_id.startswith("person:"):
            return self._seen.person(number_in(item_id)) is None
        try:
            place_of(self._archive, item_id, Filter())
        except MizehError:
            return True
        return False

    def is_subject_of(self, plan: Plan, rests_on: Sequence[str]) -> bool:
        """`rests_on` are the ids that the question follows on from, or that code is sure answer it."""
        documents = [f"document:{number}" for number in (plan["document"], *plan["series"]) if number]
        return bool(self) and (
            not self._chats.isdisjoint([*plan["chats"], *plan["not_chats"]])
            or any(map(self._has_person, plan["named"]))
            or self.is_named_in(plan["text"])
            or any(map(self.has_item, [*documents, *rests_on]))
        )

    def is_shown_by(self, marks: Iterable[str], text: str) -> bool:
        """Of an earlier turn. One that cites nothing, such as a list of the chats, may hold anything."""
        found = [(kind, int(number)) for kind, number in _MARK.findall("".join(marks))]
        is_kept: dict[str, Callable[[int], bool]] = {
            "chat": lambda number: number not in self._seen.chats,
            "handle": self._has_person,
            "document": lambda number: not documents_by_id(self._archive, [number]),
        }
        return bool(self) and (not found or self.is_named_in(text) or any(is_kept[kind](n) for kind, n in found))
