from mizeh_core.dialogue import menu_reply
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, last_text, paused_question, turn_of


def read_reply(state: State, *, workspace: Workspace) -> Update:
    """Take the reply as a choice, a miss, a refusal or a new question."""
    request, menu = paused_question(state, workspace)
    outcome = menu_reply.read_reply(turn_of(state, workspace), request, menu, last_text(state))
    return {"route": outcome.next, "request": outcome.request, "pending": outcome.menu}
