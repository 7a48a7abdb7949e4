from mizeh_core.answers.explaining import reading_lines
from mizeh_core.answers.reply import clarification
from mizeh_core.dialogue.menus import marks_of
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, option, replying, turn_of


def clarify(state: State, *, workspace: Workspace) -> Update:
    """Write the numbered question. It is a step of its own because a step that pauses returns nothing."""
    turn, request, menu = turn_of(state, workspace), state["request"], state["pending"]
    assert menu is not None
    cited = [mark for option in menu["options"] for mark in marks_of(option)]
    reply = clarification(request, menu, turn.say(request))
    if option("explain") and request["action"] == "ask":
        reply["reading"] = reading_lines(request["question"], [item["text"] for item in request["mentions"]], [])
    return replying(turn, request, reply, turn.memory, cited)
