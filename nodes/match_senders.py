from mizeh_core.dialogue.settle import resolve
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, turn_of


def match_senders(state: State, *, workspace: Workspace) -> Update:
    """Settle whom each mention means, as far as the directory and the thread allow."""
    request, menu = resolve(turn_of(state, workspace), state["request"])
    return {"request": request, "pending": menu}
