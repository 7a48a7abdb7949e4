from mizeh_core.answers.reply import notice
from mizeh_core.archive.threads import cited_mark
from mizeh_core.dialogue.commands import carry_out
from mizeh_core.dialogue.memory import people_of
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, replying, turn_of


def acknowledge(state: State, *, workspace: Workspace) -> Update:
    """End a turn that needs no search: a binding, a name taught, or a question dropped."""
    turn = turn_of(state, workspace)
    memory, request = carry_out(turn, state["request"])
    mentions = [] if request["action"] == "stop" else request["mentions"]
    people = turn.directory.persons(number for group in people_of(mentions) for number in group)
    chats = [turn.directory.chats[chat].title for item in mentions for chat in item["chats"]]
    reply = notice(request["notes"], request["language"], request["action"], [person.name for person in people], chats)
    return replying(turn, request, reply, memory, [cited_mark("handle", person.id) for person in people])
