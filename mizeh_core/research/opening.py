"""From a turn to the case that a model is given, or to the reason why it is given none."""

from collections.abc import Sequence
from dataclasses import replace

from mizeh_core.answers.citations import NUMBERED
from mizeh_core.dialogue.records import Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import shorten
from mizeh_core.language.text import strip_marks
from mizeh_core.question.types import Plan
from mizeh_core.research.case import Case, EarlierTurn, leans_on_last
from mizeh_core.research.kept_back import KeptBack
from mizeh_core.research.leads import Leads

_TURNS_SHOWN, _TURN_CHARACTERS = 3, 400


def _history(turn: Turn, said: Sequence[str], kept_back: KeptBack) -> list[EarlierTurn]:
    """None of it after the thread has been idle for hours."""
    if not turn.memory["plan"]:
        return []
    pairs = [(said[at - 1], said[at]) for at in range(len(said) - 1, 0, -2)]
    turns = [
        EarlierTurn(*(shorten(NUMBERED.sub("", strip_marks(text)), _TURN_CHARACTERS) for text in pair))
        for pair, marks in zip(pairs, reversed(turn.memory["cited"]), strict=False)
        if not kept_back.is_shown_by(marks, " ".join(pair))
    ]
    return turns[:_TURNS_SHOWN][::-1]


def open_case(turn: Turn, request: Request, plan: Plan, leads: Leads, said: Sequence[str]) -> Case | None:
    """None if the question is about a chat that is kept from the model. `said` are the earlier messages, in turns.

    Raises MizehError if the setting that keeps chats back names one wrongly.
    """
    view, last_sources = (
        turn.workspace.as_model_sees_it(),
        turn.memory["shown"] if turn.memory["plan"] else [],
    )
    kept_back = KeptBack(turn.workspace, view)
    rests_on = [*(last_sources if leans_on_last(plan) else ()), *(leads["ids"][:1] if leads["is_sure"] else ())]
    if kept_back.is_subject_of(plan, rests_on):
        return None
    access = replace(turn, workspace=view).access(request)
    access = replace(access, settled=plan["named"], not_people=plan["not_people"], not_chats=plan["not_chats"])
    access = replace(access, skimmer=view.searcher.skimmer)
    history = _history(turn, said, kept_back)
    return Case(access, request["text"], request["language"], plan, leads, history, last_sources)


def has_kept_back_lead(turn: Turn, leads: Leads) -> bool:
    """Then a model's "it is not there" says nothing of the archive."""
    kept_back = KeptBack(turn.workspace, turn.workspace.as_model_sees_it())
    return bool(kept_back) and any(map(kept_back.has_item, leads["ids"]))
