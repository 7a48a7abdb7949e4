"""Requests that change something: binding a thread, teaching a name, and closing an entry."""

from mizeh_core.dialogue.closing import close_entries
from mizeh_core.dialogue.memory import about, people_of
from mizeh_core.dialogue.offers import accept, teach
from mizeh_core.dialogue.records import Focus, Memory, Offer, Request, blank_focus
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate, listing


def carry_out(turn: Turn, request: Request) -> tuple[Memory, Request]:
    """The thread's memory afterwards, and the request with what to tell the person."""
    say, memory, action = turn.say(request), turn.memory, request["action"]
    if action == "stop":
        return memory, request
    if action == "accept":
        return memory, _noted(request, accept(turn, request))
    if action in ("close", "reopen"):
        return memory, {**request, "notes": [*request["notes"], *close_entries(turn, request)]}
    if action == "unbind":
        return {**memory, "bound": blank_focus(), "focus": blank_focus()}, _noted(request, say("unbound"))
    done = request
    if request["binds"] and request["mentions"][0]["kind"] != "stranger":
        memory, done = _bind(turn, memory, done)
    if request["alias"]:
        memory, done = _teach(turn, memory, done)
    if action != "ask" and done is request:
        return memory, _noted(request, say("unknown_person", name=isolate(request["mentions"][0]["text"])))
    return memory, done


def _noted(request: Request, note: str) -> Request:
    return {**request, "notes": [*request["notes"], note]}


def _bind(turn: Turn, memory: Memory, request: Request) -> tuple[Memory, Request]:
    say, first = turn.say(request), request["mentions"][0]
    bound: Focus = {**blank_focus(), "people": people_of([first]), "chats": first["chats"]}
    names = [person.name for people in bound["people"] for person in turn.directory.persons(people)]
    names += [turn.directory.chats[chat].title for chat in bound["chats"]]
    return {**about(memory, bound), "bound": bound}, _noted(request, say("bound", name=listing(say, names)))


def _teach(turn: Turn, memory: Memory, request: Request) -> tuple[Memory, Request]:
    alias, say, taught = request["alias"], turn.say(request), request["mentions"][request["alias_of"]]
    people = turn.directory.persons(number for people in people_of([taught]) for number in people)
    if len(people) != 1:
        return memory, request
    names = {"alias": isolate(alias), "name": isolate(people[0].name)}
    if request["needs_yes"]:
        offer = Offer(people=[people[0].id], alias=alias)
        return memory, {**_noted(request, say("offer.alias", **names)), "offer": offer}
    told = teach(turn, request, people[0], alias)
    return about(memory, {**blank_focus(), "people": [[people[0].id]]}), _noted(request, told)
