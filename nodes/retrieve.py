from dataclasses import replace

from mizeh_core.answers.writing import wider_words
from mizeh_core.dialogue.commands import carry_out
from mizeh_core.dialogue.plan import make_plan, search_request
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, turn_of
from prompts.model import widen_prompt


def retrieve(state: State, *, workspace: Workspace) -> Update:
    """Find the evidence. If little is found, a model may suggest more words to look for."""
    turn, request = turn_of(state, workspace), state["request"]
    memory, notes = carry_out(turn, request)
    plan = make_plan(replace(turn, memory=memory), request)
    wanted = search_request(turn, plan, request["text"])
    findings = workspace.searcher.find(wanted)
    is_weak = not findings["evidence"] or findings.get("is_closest")
    if (
        workspace.model
        and is_weak
        and plan["kind"] == "search"
        and (words := wider_words(workspace.model, widen_prompt(plan["topic"])))
    ):
        findings = workspace.searcher.find(replace(wanted, widened=words))
    return {
        "plan": plan,
        "findings": findings,
        "memory": memory,
        "request": {**request, "notes": [*request["notes"], *notes]},
    }
