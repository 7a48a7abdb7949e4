"""Requests that change something: binding a thread, and teaching a name."""

from mizeh_core.dialogue.memory import about, people_of
from mizeh_core.dialogue.records import Focus, Memory, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate, listing
from mizeh_core.language.sentence import Sentence
from mizeh_core.people.corrections import teach_alias
from mizeh_core.question.mention import span_of


def carry_out(turn: Turn, request: Request) -> tuple[Memory, list[str]]:
    """The thread's memory afterwards, and what to tell the person. A question can bind or teach on its way, too."""
    say, memory, notes = turn.say(request), turn.memory, []
    if request["action"] == "stop":
        return memory, []
    if request["action"] == "unbind":
        return {**memory, "bound": Focus(), "focus": Focus()}, [say("unbound")]
    if request.get("binds") and request["mentions"][0]["kind"] != "stranger":
        bound = Focus(people=people_of(request["mentions"][:1]), chats=request["mentions"][0]["chats"])
        names = [person.name for people in bound["people"] for person in turn.directory.persons(people)]
        memory = {**about(memory, bound), "bound": bound}
        notes.append(
            say("bound", name=listing(say, [*names, *(turn.directory.chats[chat].title for chat in bound["chats"])]))
        )
    if alias := request.get("alias"):
        s = Sentence(request["text"])
        taught = [
            item for item in request["mentions"] if request["action"] == "teach" or alias in s.written(span_of(item))
        ]
        people = turn.directory.persons(number for people in people_of(taught[:1]) for number in people)
        if len(people) == 1:
            teach_alias(turn.workspace.archive, people[0], alias)
            memory = about(memory, Focus(people=[[people[0].id]]))
            notes.append(say("taught", alias=isolate(alias), name=isolate(people[0].name)))
    if request["action"] != "ask" and not notes:
        notes.append(say("unknown_person", name=isolate(request["mentions"][0]["text"])))
    return memory, notes
