""" "No, the other one": the last question again, for someone else of that name."""

from copy import deepcopy

from mizeh_core.dialogue.choice_words import reply_sentence
from mizeh_core.dialogue.menu_reply import choice_in, choose
from mizeh_core.dialogue.records import Menu, Request, new_menu, new_option
from mizeh_core.dialogue.scope_reply import another_scope
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.lexicon import phrase_at
from mizeh_core.question.mention import Mention


def correction(turn: Turn, text: str) -> Request | None:
    """Another of the last menu's numbers is a correction too, unless it is in brackets, as a quotation's is."""
    last, s = turn.memory["request"], reply_sentence(text)
    if last and (rescoped := another_scope(turn, last, s)):
        return rescoped
    is_number = len(s) == 1 and s.key(0).isdecimal() and "[" not in text
    if not last or not (is_number or phrase_at("correction", s.keys, 0)):
        return None
    for menu in [*reversed(last["answered"]), *_unasked_menus(turn, last)]:
        request = deepcopy(last)
        taken = request["mentions"][menu["mention"]]["readings"][0]["people"]
        others = tuple(i for i, option in enumerate(menu["options"]) if option["person"] not in taken)
        choice = choice_in(s, menu)
        # In "the other Dana" the name fits them all, and so chooses nobody.
        names_none = choice.kind == "miss" or (s.is_a(len(s) - 1, "reply_other") and len(others) == 1)
        is_other = choice.kind == "other" or (s.has("reply_other") and names_none)
        picked = others if is_other else choice.options
        if picked and not set(picked).isdisjoint(others) and not (is_number and menu["time"] is None):
            choose(request, menu, picked, is_meant=len(picked) == 1 or (choice.is_meant and not is_other))
            return {**request, "notes": [], "offer": None}
    return None


def _namesakes(turn: Turn, item: Mention) -> list[int]:
    """Whom it could have meant; or, where a full name settled it, everyone with that first name."""
    if item["offered"] or item["kind"] != "person":
        return item["offered"]
    return list(turn.directory.match(item["readings"][0]["name"].split()[0]).owners)


def _unasked_menus(turn: Turn, request: Request) -> list[Menu]:
    """The menus that the question's own words or the thread's memory made needless."""
    asked = {menu["mention"] for menu in request["answered"]}
    menus = []
    for position, item in enumerate(request["mentions"]):
        people = [] if position in asked else turn.directory.persons(_namesakes(turn, item))
        options = [new_option(p.id, p.name, "") for p in people]
        menus += [new_menu("entity_match", position, options, None)] * (len(people) > 1)
    return menus
