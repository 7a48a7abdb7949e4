"""A question that leans on the last one, read as a change to the stored plan."""

from mizeh_core.dialogue.bill_follow_ups import on_same_bills
from mizeh_core.dialogue.records import Memory, Request
from mizeh_core.kinds.table import KINDS
from mizeh_core.language.frequency import inflects
from mizeh_core.language.lexicon import words
from mizeh_core.language.text import fold
from mizeh_core.question.types import LISTING, TOPIC_SEARCH, Plan

# With more words than this, a question stands by itself and its "it" points inside it.
_MOST_WORDS_BESIDE_IT = 3
_MOST_WORDS_KEPT, _MOST_CHARACTERS_KEPT = 12, 200


def with_memory(plan: Plan, request: Request, memory: Memory) -> Plan:
    last, focus = memory["plan"], memory["focus"]
    if _asks_for_recap(plan, memory):
        since, until = memory["period"]
        recap: Plan = {**plan, "kind": "catch_up", "topic": [], "since": since, "until": until, "sense": "written"}
        return recap if plan["people"] or plan["chats"] else _in_same_place(recap, last or plan)
    if last is None or KINDS[plan["kind"]].use == "talk":
        return plan
    if _asks_for_reply(plan, last, memory):
        return {**plan, "kind": "context", "item": memory["shown"][0], "topic": []}
    if of_bills := on_same_bills(plan, last):
        return of_bills
    if KINDS[plan["kind"]].use == "follow_up":
        return _on_last_answer(plan, last, request, memory)
    # "And how many did I send?" counts whatever was counted last.
    if last["kind"] == "count" and not plan["topic"] and plan["asks_how_many"] and plan["subject"] == "any":
        return {**plan, "kind": "count", "subject": last["subject"]}
    # The last quotation may be from another series than the one that was settled.
    item = "" if plan["series"] else next(iter(memory["shown"]), "")
    plan = {**_with_earlier_period(plan, memory), "item": item}
    if plan["link"] == "swap":
        return _swapped(_as_topic_if_plain(plan, last), last)
    is_about_anyone = plan["people"] or plan["stranger"] or plan["chats"]
    points_back = plan["says_it"] and len(plan["topic"]) <= _MOST_WORDS_BESIDE_IT and not is_about_anyone
    if points_back or any(item["kind"] == "document" for item in request["mentions"]):
        plan = {**plan, "document": focus["document"], "link": "continue"}
    if plan["link"] != "continue" or is_about_anyone:
        return plan
    return _continued(plan, last)


def _asks_for_recap(plan: Plan, memory: Memory) -> bool:
    """ "Can you summarize what we discussed?", after a turn that said when."""
    has_own_period = plan["since"] or plan["until"] or plan["sittings"]
    return bool(memory["period"]) and not has_own_period and plan["asks_for_recap"]


def _asks_for_reply(plan: Plan, last: Plan, memory: Memory) -> bool:
    """ "What did he answer?", after a message was quoted."""
    follows_message = any(item.startswith("message:") for item in memory["shown"][:1])
    is_of_same = set(plan["people"]) <= set(last["people"]) and not (plan["stranger"] or plan["since"])
    return follows_message and is_of_same and plan["asks_for_reply"]


def _in_same_place(plan: Plan, last: Plan) -> Plan:
    return {**plan, "people": last["people"], "named": last["named"], "chats": last["chats"], "stranger": ""}


def _on_last_answer(plan: Plan, last: Plan, request: Request, memory: Memory) -> Plan:
    if plan["kind"] == "more":
        is_same = not plan["people"] or plan["people"] == last["people"]
        # After an answer with no further page, what more there is stands around it.
        if is_same and last["kind"] == TOPIC_SEARCH and not (last["cursor"] or memory["has_more"]):
            return {**plan, "kind": "context", "item": next(iter(memory["shown"]), "")}
        return {**last, "cursor": memory["cursor"]} if is_same else {**plan, "kind": LISTING}
    if plan["kind"] == "previous":
        return {**last, "cursor": 0, "steps_back": last["steps_back"] + 1}
    position = request["quotation"] - 1
    return {**plan, "item": next(iter(memory["shown"][position:]), "")}


def _with_earlier_period(plan: Plan, memory: Memory) -> Plan:
    """ "That day" is the period last named."""
    if not (plan["says_that_time"] and memory["period"]) or plan["since"] or plan["until"]:
        return plan
    since, until = memory["period"]
    return {**plan, "since": since, "until": until}


def _as_topic_if_plain(plan: Plan, last: Plan) -> Plan:
    """After the price of a walk, the Hebrew for "and for a night?" is not about someone called Layla."""
    if last["topic"] and len(plan["names"]) == 1 and plan["stranger"] and inflects(fold(plan["stranger"])):
        return {**plan, "topic": [*plan["names"], *plan["topic"]], "names": [], "stranger": ""}
    return plan


def _swapped(plan: Plan, last: Plan) -> Plan:
    """The last question, with whatever the new one gives in place of the old."""
    new: Plan = {**last, "cursor": 0, "steps_back": 0, "link": "swap"}
    if KINDS[last["kind"]].use == "follow_up" or (plan["topic"] and "topic" not in KINDS[last["kind"]].slots):
        new["kind"] = plan["kind"]
    if plan["people"] or plan["stranger"] or plan["chats"]:
        new.update({"people": plan["people"], "named": plan["named"], "names": plan["names"], "document": None})
        new.update({"not_people": plan["not_people"], "stranger": plan["stranger"]})
        new["chats"] = plan["chats"] or last["chats"]
        new["role"] = plan["role"] if plan["role"] in ("from", "to", "with") else last["role"]
    if plan["topic"] or plan["people"] or plan["stranger"] or plan["chats"]:
        new["series"] = plan["series"]
    if plan["since"] or plan["until"]:
        new.update({"since": plan["since"], "until": plan["until"], "hints": []})
    # "No, the new one" names no other matter.
    if not all(fold(word) in words("new_one") for word in plan["topic"]):
        kept = last["sort_words"] if new["kind"] == TOPIC_SEARCH else []
        new.update({"topic": [*kept, *plan["topic"]], "hints": _as_hints(last), "document": None, "item": ""})
        new.update({"text": f"{last['text'][:_MOST_CHARACTERS_KEPT]} {plan['text']}", "wording": plan["wording"]})
        new = _naming_both(new, plan)
        if plan["wanted"]:
            new.update({"wanted": plan["wanted"], "sort_words": [*kept, *plan["sort_words"]]})
    return new


def _naming_both(last: Plan, plan: Plan) -> Plan:
    """Where two questions are joined, what either names is named."""
    paper, code = last["names_paper"] or plan["names_paper"], last["names_code"] or plan["names_code"]
    return {**last, "names_paper": paper, "names_code": code}


def _as_hints(last: Plan) -> list[str]:
    return [word for word in (*last["hints"], *last["topic"]) if word not in last["sort_words"]][-_MOST_WORDS_KEPT:]


def _continued(plan: Plan, last: Plan) -> Plan:
    """Another question on the same matter. "Where?" and "how much was it?" have no topic of their own."""
    if last["kind"] != TOPIC_SEARCH and not plan["topic"]:
        return {**last, "cursor": 0}
    if set(plan["topic"]) - set(plan["sort_words"]):
        series = plan["series"] or ([] if plan["names_paper"] else last["series"])
        return {**plan, "hints": [*_as_hints(last), *plan["hints"]], "series": series}
    matter = [word for word in last["topic"] if word not in last["sort_words"]][-_MOST_WORDS_KEPT:]
    return {
        **_naming_both(last, plan),
        "topic": [*matter, *plan["topic"]],
        "text": f"{last['text'][-_MOST_CHARACTERS_KEPT:]} {plan['text']}",
        "wording": f"{last['wording'][-_MOST_CHARACTERS_KEPT:]} {plan['wording']}",
        "wanted": plan["wanted"],
        "sort_words": plan["sort_words"],
        "link": "continue",
        "document": plan["document"],
        "item": plan["item"],
        "cursor": 0,
    }
