from mizeh_core.answers.reply import clarification
from mizeh_core.archive.threads import cited_mark
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, replying, turn_of


def clarify(state: State, *, workspace: Workspace) -> Update:
    """Write the numbered question. It is a step of its own because a step that pauses returns nothing."""
    turn, request, menu = turn_of(state, workspace), state["request"], state["pending"]
    assert menu is not None
    cited = [cited_mark("handle", option["person"]) for option in menu["options"]]
    return replying(turn, request, clarification(request, menu, turn.say(request)), turn.memory, cited)
