"""Which handles are one person."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from mizeh_core.archive.handles import CONTACT, CORRESPONDENT, SAVED, Handle
from mizeh_core.language.regions import is_landline
from mizeh_core.language.text import one_line, plain_quotes


def saved_name(name: str) -> str:
    """Names that differ only in letter case, spacing or the kind of quote are identical."""
    return plain_quotes(one_line(name)).casefold()


class _Groups:
    """Disjoint sets of handle ids, each led by its lowest."""

    def __init__(self) -> None:
        self._leaders: dict[int, int] = {}

    def leader(self, number: int) -> int:
        while (above := self._leaders.get(number, number)) != number:
            number = above
        return number

    def join(self, numbers: Iterable[int]) -> None:
        leaders = {self.leader(number) for number in numbers}
        self._leaders.update(dict.fromkeys(leaders, min(leaders, default=0)))


def group_handles(handles: Sequence[Handle], links: Iterable[tuple[int, int]]) -> list[list[Handle]]:
    """Merge by the owner's word, by number or id, and by an identical saved name unless numbers tell them apart."""
    groups = _Groups()
    for pair in links:
        groups.join(pair)
    sharing, namesakes = defaultdict(list), defaultdict(list)
    for handle in handles:
        for identifier in handle.identifiers:
            sharing[identifier, handle.apart].append(handle)
        if handle.kind in (CONTACT, SAVED, CORRESPONDENT):
            namesakes[saved_name(handle.name), handle.apart].append(handle)
    for (identifier, _), holders in sharing.items():
        # A family or an office shares a landline.
        if len({saved_name(h.name) for h in holders if h.kind == CONTACT}) < 2 or not is_landline(identifier):
            groups.join(holder.id for holder in holders)
    # A phone number and a hidden id say nothing about each other, so each kind is compared with its own.
    numbered = defaultdict(set)
    for handle in handles:
        for identifier in handle.identifiers:
            numbered[groups.leader(handle.id)].add(identifier.startswith("+"))
    sets_of_namesakes = [{groups.leader(handle.id) for handle in same} for same in namesakes.values()]
    for leaders in sets_of_namesakes:
        told_apart = any(sum(kind in numbered[leader] for leader in leaders) > 1 for kind in (True, False))
        groups.join(leader for leader in leaders if not (told_apart and numbered[leader]))
    people = defaultdict(list)
    for handle in handles:
        people[groups.leader(handle.id)].append(handle)
    return list(people.values())
