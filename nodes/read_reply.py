from mizeh_core.dialogue import menu_reply
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, last_text, turn_of


def read_reply(state: State, *, workspace: Workspace) -> Update:
    """Take the reply as a choice, a miss, a refusal or a new question."""
    assert state["pending"] is not None
    outcome = menu_reply.read_reply(turn_of(state, workspace), state["request"], state["pending"], last_text(state))
    return {"route": outcome.next, "request": outcome.request, "pending": outcome.menu}
