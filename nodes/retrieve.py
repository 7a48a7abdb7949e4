from mizeh_core.answers.writing import wider_words
from mizeh_core.dialogue.plan import make_plan
from mizeh_core.kinds.table import run
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, inquiry_of, turn_of
from prompts.model import widen_prompt


def retrieve(state: State, *, workspace: Workspace) -> Update:
    """Run the plan. If a search finds little, a model may suggest more words to look for."""
    turn, request = turn_of(state, workspace), state["request"]
    inquiry = inquiry_of(turn, request, make_plan(turn, request))
    result = run(inquiry)
    inquiry = inquiry.changed(kind=result.kind) if result.kind else inquiry
    plan = inquiry.plan
    is_weak = plan["kind"] == "search" and result.found != "answer"
    if workspace.model and is_weak and (words := wider_words(workspace.model, widen_prompt(plan["topic"]))):
        wider = run(inquiry.changed(hints=[*plan["hints"], *words]))
        result = wider if wider.is_better_than(result) else result
    return {"plan": plan, "findings": result}
