"""Changes to the directory that Mizeh proposes, and makes only after a yes."""

from mizeh_core.dialogue.choice_words import OPTION_DIGITS
from mizeh_core.dialogue.records import Menu, Offer, Request, stopped
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate, listing
from mizeh_core.language.sentence import Sentence
from mizeh_core.people.corrections import merge, teach_alias, would_lose_alias
from mizeh_core.people.directory import Person


def _is_only(s: Sentence, kind: str) -> bool:
    covered = {i for name in (kind, "courtesy") for span in s.find(name) for i in span}
    return bool(s.find(kind)) and len(covered) == len(s)


def reply_to_offer(turn: Turn, request: Request) -> Request | None:
    """Anything but a yes or a no lets the offer lapse."""
    s, language = Sentence(request["text"]), turn.memory["language"] or request["language"]
    if turn.memory["offer"] and _is_only(s, "yes"):
        return {**request, "action": "accept", "language": language}
    if turn.memory["offer"] and _is_only(s, "no"):
        return stopped({**request, "language": language}, turn.wording(language)("offer.declined"))
    return None


def teach(turn: Turn, request: Request, person: Person, alias: str) -> str:
    """Teach it, and say so, with whom it meant until now."""
    say, archive = turn.say(request), turn.workspace.archive
    before = [holder.name for holder in would_lose_alias(archive, turn.directory, person, alias)]
    teach_alias(archive, person, alias)
    moved = [say("taught.moved", names=listing(say, before))] if before else []
    return " ".join([say("taught", alias=isolate(alias), name=isolate(person.name)), *moved])


def accept(turn: Turn, request: Request) -> str:
    say, offer = turn.say(request), turn.memory["offer"]
    assert offer is not None
    people = turn.directory.persons(offer["people"])
    if offer["alias"] and people:
        return teach(turn, request, people[0], offer["alias"])
    if len(people) < 2:
        return say("offer.declined")
    merge(turn.workspace.archive, people)
    return say("merged", names=listing(say, [person.name for person in people]))


def same_options(s: Sentence, menu: Menu) -> list[int]:
    """The positions of the options that a reply says are one person: those that it numbers, or the only two."""
    count = len(menu["options"])
    numbered = [
        int(key) - 1 for key in s.keys if key.isdecimal() and len(key) <= OPTION_DIGITS and 0 < int(key) <= count
    ]
    is_all = count == 2 or s.has("reply_all")
    same = list(dict.fromkeys(numbered)) or list(range(count) if is_all else ())
    return same if s.find("same_person") and len(same) > 1 else []


def with_merge_offer(turn: Turn, request: Request, menu: Menu, positions: list[int]) -> Request:
    say, options = turn.say(request), [menu["options"][position] for position in positions]
    note = say("offer.merge", names=listing(say, [option["interpretation"] for option in options]))
    return {**request, "notes": [note], "offer": Offer(people=[option["person"] for option in options], alias="")}


def merge_after_answer(turn: Turn, request: Request) -> Request | None:
    """ "That's the same person", once a menu has been answered."""
    last, s = turn.memory["request"], Sentence(request["text"])
    for menu in last["answered"][-1:] if last and s.find("same_person") else ():
        if same := same_options(s, menu):
            return {**with_merge_offer(turn, request, menu, same), "action": "stop"}
        return stopped(request, turn.say(request)("offer.which"))
    return None
