"""A period that only the archive can date, such as "the last time we spoke"."""

from mizeh_core.archive.filter import Filter
from mizeh_core.archive.sittings import sitting
from mizeh_core.dialogue.turn import Turn
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.language.clock import to_iso
from mizeh_core.question.types import Plan
from mizeh_core.search.scope import Scope


def with_sittings(turn: Turn, plan: Plan, numbers: list[int]) -> Plan:
    """It is counted in the named groups, or else the named people's chats, or else everywhere."""
    scope, now = Scope(plan, turn.directory), turn.seconds
    chats = tuple(plan["chats"]) or scope.direct_chats
    only = Filter(chats=chats, authors=() if chats else scope.handles, until=now)
    # A sitting that never was holds nothing, as this instant does.
    ends = [end for n in numbers for end in sitting(turn.workspace.archive, only, n, SITTING_GAP) or [now]]
    return {**plan, "since": to_iso(min(ends)), "until": to_iso(max(ends)), "sense": "written"}
