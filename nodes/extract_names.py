from mizeh_core.dialogue.given import given_request, read_as
from mizeh_core.dialogue.new_request import open_request
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, last_text, option, turn_of


def extract_names(state: State, *, workspace: Workspace) -> Update:
    """Read a new question: who it names, its kind, its period and its topic."""
    turn, kind, arguments = turn_of(state, workspace), option("kind"), option("arguments")
    if arguments is not None:
        request = given_request(turn, kind, arguments)
    else:
        request = open_request(turn, last_text(state))
        request = read_as(turn, request, kind) if kind else request
    if state.get("route") == "new_question":
        # The question that this one replaces is dropped aloud.
        request["notes"] = [*state["request"]["notes"], *request["notes"]]
    return {"request": request, "pending": None}
