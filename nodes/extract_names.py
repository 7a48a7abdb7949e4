from mizeh_core.answers.writing import whole_reply
from mizeh_core.dialogue.new_request import open_request
from mizeh_core.dialogue.second_reading import is_unsure, read_again, read_as
from mizeh_core.kinds.table import KINDS
from mizeh_core.question.wanted import sorts
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, given_kind, last_text, turn_of
from prompts.model import read_prompt


def extract_names(state: State, *, workspace: Workspace) -> Update:
    """Read a new question: who it names, its kind, its period and its topic."""
    turn = turn_of(state, workspace)
    request = open_request(turn, last_text(state))
    if kind := given_kind():
        request = read_as(turn, request, kind)
    elif workspace.model and is_unsure(request):
        prompt = read_prompt(request["text"], {row.name: row.description for row in KINDS.values()}, sorts())
        request = read_again(turn, request, whole_reply(workspace.model, prompt))
    if state.get("route") == "new_question":
        # The question that this one replaces is dropped aloud.
        request["notes"] = [*state["request"]["notes"], *request["notes"]]
    return {"request": request, "pending": None}
