"""Follow-ups over bills: another figure for the same bills, or the same figure for others."""

from mizeh_core.question.over_bills import OVER_BILLS, subject_of
from mizeh_core.question.types import TOPIC_SEARCH, Plan


def on_same_bills(plan: Plan, last: Plan) -> Plan | None:
    """None for a question that is no such follow-up."""
    if plan["kind"] in OVER_BILLS:
        return _another_figure(plan, last) if last["kind"] in (*OVER_BILLS, TOPIC_SEARCH) else plan
    if last["kind"] not in OVER_BILLS:
        return None
    if plan["asks_how_many"] and not _names_bills(plan) and plan["subject"] == "any":
        return _another_figure({**plan, "kind": "bill_count", "link": "continue"}, last)
    count = 0 if _has_period(plan) else plan["last_count"]
    plan = {**plan, "bills_wanted": count}
    is_a_count = count and plan["subject"] == "any" and not _names_bills(plan)
    return _other_bills(plan, last) if plan["link"] == "swap" or is_a_count else None


def _names_bills(plan: Plan) -> bool:
    return bool(subject_of(plan) or plan["people"])


def _has_period(plan: Plan) -> bool:
    return bool(plan["since"] or plan["until"] or plan["bills_wanted"])


def _with_subject(plan: Plan, of: Plan) -> Plan:
    new: Plan = {**plan, "topic": subject_of({**of, "stranger": ""}), "sort_words": [], "wording": of["wording"]}
    new.update({"people": of["people"], "named": of["named"], "names": of["names"], "stranger": of["stranger"]})
    new.update({"not_people": of["not_people"], "role": of["role"]})
    return new


def _with_period(plan: Plan, of: Plan) -> Plan:
    new: Plan = {**plan, "since": of["since"], "until": of["until"], "hints": []}
    new.update({"other_periods": of["other_periods"], "bills_wanted": of["bills_wanted"]})
    return new


def _another_figure(plan: Plan, last: Plan) -> Plan:
    """ "And the average?" names no bills. "How much did I spend this year" and "all my bills" mean them all."""
    stands_alone = not plan["link"] and (plan["since"] or plan["until"] or plan["means_all_bills"])
    if _names_bills(plan) or stands_alone:
        return plan
    new = _with_subject({**plan, "link": "continue"}, last)
    return _with_period(new, last) if last["kind"] in OVER_BILLS and not _has_period(plan) else new


def _other_bills(plan: Plan, last: Plan) -> Plan:
    """ "And the water?", "and last year?" and "and the last three?"."""
    new: Plan = {**_with_subject(last, last), "cursor": 0, "steps_back": 0, "link": "swap"}
    if _names_bills(plan):
        new = {
            **_with_subject(new, plan),
            "text": plan["text"],
            "names_paper": plan["names_paper"],
            "names_code": plan["names_code"],
        }
        new["money"] = plan["money"]
    elif plan["says_last"] and not _has_period(plan):
        return {**new, "kind": TOPIC_SEARCH, "topic": [*subject_of(last), *plan["topic"]], "wanted": "amount"}
    return _with_period(new, plan) if _has_period(plan) else new
