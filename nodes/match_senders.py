from mizeh_core.dialogue.commands import carry_out
from mizeh_core.dialogue.settle import resolve
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, turn_of


def match_senders(state: State, *, workspace: Workspace) -> Update:
    """Settle whom each mention means, as far as the directory and the thread allow."""
    turn = turn_of(state, workspace)
    request, menu = resolve(turn, state["request"])
    if menu or request["action"] != "ask":
        return {"request": request, "pending": menu}
    # A question can bind the thread or teach a name on its way.
    memory, request = carry_out(turn, request)
    return {"request": request, "pending": None, "memory": memory}
