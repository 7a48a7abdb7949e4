from mizeh_core.dialogue.new_request import open_request
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, last_text, turn_of


def extract_names(state: State, *, workspace: Workspace) -> Update:
    """Read a new question: who it names, its kind, its period and its topic."""
    request = open_request(turn_of(state, workspace), last_text(state))
    if state.get("route") == "new_question":
        # The question that this one replaces is dropped aloud.
        request["notes"] = [*state["request"]["notes"], *request["notes"]]
    return {"request": request, "pending": None}
