from mizeh_core.answers.quoting import first_look
from mizeh_core.dialogue.plan import make_plan
from mizeh_core.kinds.table import run
from mizeh_core.research.leads import leads_of
from mizeh_core.research.need import needs_research
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, inquiry_of, option, turn_of


def retrieve(state: State, *, workspace: Workspace) -> Update:
    """Run the plan. What it finds is the answer, or else the first thing that a model reads."""
    turn, request = turn_of(state, workspace), state["request"]
    inquiry = inquiry_of(turn, request, make_plan(turn, request))
    result = run(inquiry)
    plan = inquiry.changed(kind=result.kind).plan if result.kind else inquiry.plan
    route = "research" if workspace.model and needs_research(request, plan) else "answer"
    if route == "research" and result.quotes and (listener := option("on_first_look")):
        listener(first_look(inquiry, result, request["language"]))
    return {"plan": plan, "findings": result, "leads": leads_of(result, plan), "route": route}
