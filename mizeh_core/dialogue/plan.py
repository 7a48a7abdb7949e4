"""From a request whose mentions are settled to what will be searched for."""

from mizeh_core.archive.messages import EARLIEST, LATEST
from mizeh_core.dialogue.records import Focus, Plan, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.clock import to_seconds
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import split_words
from mizeh_core.question.mention import Mention, Reading, span_of
from mizeh_core.question.pronouns import points_at_thing
from mizeh_core.question.read import read_question
from mizeh_core.search.request import SearchRequest

# With more words than this, a question stands by itself and its "it" points inside it.
_MOST_WORDS_BESIDE_IT = 3


def _name_words(found: Reading) -> list[str]:
    return [word.text for word in split_words(found["name"])]


def _divide(mentions: list[Mention]) -> tuple[list[Reading], list[Reading]]:
    """Those whose messages are searched, and those who are only talked of or to."""
    people = [item["readings"][0] for item in mentions if item["kind"] == "person"]
    speakers = (
        [found for found in people if found["role"] == "from"]
        or [found for found in people if found["role"] != "about"]
        or people
    )
    return speakers, [found for found in people if found not in speakers]


def make_plan(turn: Turn, request: Request) -> Plan:
    s, mentions = Sentence(request["text"]), request["mentions"]
    speakers, others = _divide(mentions)
    strangers = [item["readings"][0] for item in mentions if item["kind"] == "stranger"]
    # A stranger who speaks is the subject, whoever else is named.
    stranger = next(
        (found for found in strangers if not speakers or (found["role"] == "from" and speakers[0]["role"] != "from")),
        None,
    )
    speakers, others = ([], speakers + others) if stranger else (speakers, others)
    taken = {i for item in mentions if item["kind"] != "passing" for i in span_of(item)}
    question = read_question(s, taken, turn.calendar(request))
    talked_of = [found for found in (*others, *strangers) if found is not stranger and found["role"] != "to"]
    topic = [*question.topic, *(word for found in talked_of for word in _name_words(found))]
    people = [number for found in speakers for number in found["people"]]
    named = [number for found in (*speakers, *others) for number in found["people"]]
    roles = {found["role"] for found in speakers}
    period = question.period
    plan = Plan(
        kind="search" if topic and question.kind in ("recent", "who") else question.kind,
        subject=question.subject,
        topic=topic,
        question=" ".join(word.text for i, word in enumerate(s.words) if i not in taken),
        people=list(dict.fromkeys(people)),
        role=roles.pop() if len(roles) == 1 else "any",
        named=list(dict.fromkeys(named)),
        names=_name_words(stranger)
        if stranger
        else [word for found in speakers[:1] for word in _name_words(found)[:1]],
        namesakes=[number for item in mentions for number in item["offered"] if number not in named],
        stranger=stranger["name"] if stranger else "",
        is_mine=question.is_mine,
        chats=[chat for item in mentions for chat in item["chats"]],
        document=None,
        since=to_seconds(period.since) if period and period.since else None,
        until=to_seconds(period.until) - 1 if period and period.until else None,
        is_period_firm=question.is_about_messages,
        limit=question.limit,
    )
    last = turn.memory.get("plan")
    if question.means_group and not plan["chats"]:
        plan["chats"] = turn.memory.get("focus", Focus()).get("chats", [])
    # "And how many did I send?" counts whatever was counted last.
    if last and last["kind"] == "count" and not topic and s.find("how_many") and question.subject == "any":
        plan.update({"kind": "count", "subject": last["subject"]})
    elif last and question.is_follow_up and not topic:
        return _follow_up(plan, last)
    points_back = (
        points_at_thing(s) and len(topic) <= _MOST_WORDS_BESIDE_IT and not (speakers or stranger or plan["chats"])
    )
    if points_back or any(item["kind"] == "document" for item in mentions):
        plan["document"] = turn.memory.get("focus", Focus()).get("document")
        if last and not plan["document"] and last["kind"] == "search":
            return {
                **last,
                "topic": [*last["topic"], *topic][-12:],
                "question": f"{last['question'][-200:]} {plan['question']}",
            }
    return _within_binding(plan, turn.memory.get("bound", Focus()))


def _follow_up(plan: Plan, last: Plan) -> Plan:
    """The last question, with whatever the new one gives in place of the old."""
    new = last.copy()
    if plan["people"] or plan["stranger"] or plan["chats"]:
        new.update(
            {"people": plan["people"], "named": plan["named"], "names": plan["names"], "namesakes": plan["namesakes"]}
        )
        new.update({"stranger": plan["stranger"], "chats": plan["chats"] or last["chats"], "document": None})
        new["role"] = plan["role"] if plan["role"] in ("from", "to", "with") else last["role"]
    if plan["since"] or plan["until"]:
        new.update({"since": plan["since"], "until": plan["until"], "is_period_firm": True})
    return new


def _within_binding(plan: Plan, bound: Focus) -> Plan:
    people = [number for group in bound.get("people", []) for number in group]
    if people and not (plan["people"] or plan["stranger"] or plan["chats"]):
        return {**plan, "people": people, "named": people, "role": "to" if plan["is_mine"] else "any"}
    return {**plan, "chats": plan["chats"] or bound.get("chats", [])}


def period_of(plan: Plan) -> tuple[int, int]:
    return EARLIEST if plan["since"] is None else plan["since"], LATEST if plan["until"] is None else plan["until"]


def search_request(turn: Turn, plan: Plan, text: str) -> SearchRequest:
    since, until = period_of(plan) if plan["is_period_firm"] else (EARLIEST, LATEST)
    is_dated = not plan["is_period_firm"] and plan["since"] is not None and plan["until"] is not None
    return SearchRequest(
        directory=turn.directory,
        kind=plan["kind"],
        subject=plan["subject"],
        question=plan["question"],
        topic=plan["topic"],
        people=turn.directory.persons(plan["people"]),
        role=plan["role"],
        names=plan["names"],
        namesakes=turn.directory.persons(plan["namesakes"]),
        is_mine=plan["is_mine"],
        chats=tuple(plan["chats"]),
        document=plan["document"],
        since=since,
        until=until,
        event=period_of(plan) if is_dated else None,
        limit=plan["limit"],
        wants_figure=bool(Sentence(text).find("wants_figure")),
    )
