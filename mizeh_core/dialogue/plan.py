"""From a request whose mentions are settled to what will be searched for."""

from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import sitting
from mizeh_core.dialogue.closing import past_the_closed
from mizeh_core.dialogue.follow_ups import with_memory
from mizeh_core.dialogue.records import Focus, Request, Within
from mizeh_core.dialogue.turn import Turn
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.kinds.days_ahead import lists_the_future, with_days_ahead
from mizeh_core.kinds.table import KINDS
from mizeh_core.language.clock import to_iso
from mizeh_core.language.lexicon import words
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import fold, split_words
from mizeh_core.question.mention import Mention, Reading
from mizeh_core.question.read import name_positions, read_question
from mizeh_core.question.types import TOPIC_SEARCH, Plan, Question, blank_plan
from mizeh_core.search.scope import Scope


def read_anew(turn: Turn, request: Request, kind: str | None = None) -> Question:
    return read_question(Sentence(request["text"]), request["mentions"], turn.calendar(request), KINDS, kind)


def question_of(turn: Turn, request: Request) -> Question:
    """As it was read. It is read again only if a choice has moved its names."""
    question = request["question"]
    stands = question["is_given"] or question["name_positions"] == name_positions(request["mentions"])
    return question if stands else read_anew(turn, request)


def _name_words(found: Reading) -> list[str]:
    return [word.text for word in split_words(found["name"])]


def _readings(mentions: list[Mention], kind: str) -> list[Reading]:
    return [item["readings"][0] for item in mentions if item["kind"] == kind]


def _ids(readings: list[Reading]) -> list[int]:
    return list(dict.fromkeys(number for found in readings for number in found["people"]))


def _speakers_and_others(mentions: list[Mention]) -> tuple[list[Reading], Reading | None, list[Reading]]:
    """Those whose messages are searched, or else the stranger who is looked for, and the others who are named."""
    people, strangers = _readings(mentions, "person"), _readings(mentions, "stranger")
    speakers = (
        [found for found in people if found["role"] == "from"]
        or [found for found in people if found["role"] != "about"]
        or people
    )
    # A stranger who speaks is the subject, whoever else is named.
    outspoken = [found for found in strangers if not speakers or found["role"] == "from" != speakers[0]["role"]]
    stranger = next(iter(outspoken), None)
    speakers = [] if stranger else speakers
    return speakers, stranger, [found for found in people + strangers if found not in (*speakers, stranger)]


def _is_firm_talked_of(turn: Turn, found: Reading) -> bool:
    return found["role"] == "about" and all(p.is_only_a_correspondent for p in turn.directory.persons(found["people"]))


def own_plan(turn: Turn, request: Request) -> Plan:
    """What the question says by itself."""
    question = question_of(turn, request)
    mentions = [item for item in request["mentions"] if not item["is_excluded"]]
    excluded = [item for item in request["mentions"] if item["is_excluded"]]
    speakers, stranger, others = _speakers_and_others(mentions)
    # A firm that is talked about is a topic.
    if question["kind"] == TOPIC_SEARCH and all(_is_firm_talked_of(turn, found) for found in speakers):
        speakers, others = [], speakers + others
    talked_of = [word for found in others if found["role"] != "to" for word in _name_words(found)]
    named, roles = _ids(speakers + others), {found["role"] for found in speakers}
    namesakes = [number for item in mentions for number in item["offered"] if number not in named]
    role = roles.pop() if len(roles) == 1 else "any"
    plan: Plan = {
        **blank_plan(),
        **question,
        "text": question["wording"] if question["is_given"] else request["text"],
        "people": _ids(speakers),
        "role": "to" if role == "any" and question["is_mine"] and speakers else role,
        "named": named,
        "names": _name_words(stranger) if stranger else [word for one in speakers[:1] for word in _name_words(one)[:1]],
        "not_people": [*namesakes, *_ids(_readings(excluded, "person"))],
        "stranger": stranger["name"] if stranger else "",
        "chats": [chat for item in mentions for chat in item["chats"]],
        "not_chats": [chat for item in excluded for chat in item["chats"]],
    }
    plan["topic"] = [*question["topic"], *talked_of]
    if talked_of and "topic" not in KINDS[plan["kind"]].slots:
        plan["kind"] = TOPIC_SEARCH
    return _narrowed(plan, request["within"]) if request["within"] else plan


def _narrowed(plan: Plan, within: Within) -> Plan:
    if within["documents"]:
        return {**plan, "series": within["documents"], "topic": [*plan["topic"], *within["subject"]]}
    return {**plan, "chats": within["chats"], "topic": [w for w in plan["topic"] if fold(w) not in words("group")]}


def make_plan(turn: Turn, request: Request) -> Plan:
    own, calendar = own_plan(turn, request), turn.calendar(request)
    plan = own if own["is_given"] else past_the_closed(turn, with_memory(own, request, turn.memory))
    plan = _within_binding(plan, turn.memory["bound"])
    plan = _with_sittings(turn, plan, sittings) if (sittings := own["sittings"]) else plan
    looks_ahead = KINDS[plan["kind"]].looks == "ahead" or lists_the_future(plan, calendar)
    return with_days_ahead(plan, own, calendar) if looks_ahead else plan


def _within_binding(plan: Plan, bound: Focus) -> Plan:
    people = [number for group in bound["people"] for number in group]
    if people and not (plan["people"] or plan["stranger"] or plan["chats"]):
        return {**plan, "people": people, "named": people, "role": "to" if plan["is_mine"] else "any"}
    return {**plan, "chats": plan["chats"] or bound["chats"]}


def _with_sittings(turn: Turn, plan: Plan, numbers: list[int]) -> Plan:
    """ "The last time we spoke" is counted in the named groups, else in the named people's chats, else everywhere."""
    scope, now = Scope(plan, turn.directory), turn.seconds
    chats = tuple(plan["chats"]) or scope.direct_chats
    only = Filter(chats=chats, authors=() if chats else scope.handles, until=now)
    # A sitting that never was holds nothing, as this instant does.
    ends = [end for n in numbers for end in sitting(turn.workspace.archive, only, n, SITTING_GAP) or [now]]
    return {**plan, "since": to_iso(min(ends)), "until": to_iso(max(ends)), "sense": "written"}
