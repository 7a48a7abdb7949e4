"""The kinds of question as look-ups. Their arguments become a Question as they are, and never a sentence."""

from datetime import timedelta

from mizeh_core.errors import MizehError
from mizeh_core.kinds.days_ahead import with_days_ahead
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.table import KINDS, Kind, run
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of, one_line, printable
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.arguments import OfKind
from mizeh_core.lookups.naming import edges, groups_called, person_ids
from mizeh_core.lookups.search import topic_words
from mizeh_core.question.over_bills import OVER_BILLS, read_money
from mizeh_core.question.roles import Role
from mizeh_core.question.types import TOPIC_SEARCH, Plan, Question, blank_question
from mizeh_core.values.dates import period_at

_ARGUMENTS_OF_SLOT = {
    "person": ("person",),
    "group": ("group",),
    "period": ("period", "since", "until"),
    "topic": ("topic",),
}
_ALSO_TAKES = {"promised": "by", "debts": "by", "count": "source", "last": "source", "first": "source"}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("last_talked", "catch_up", "upcoming"), "with"),
    **dict.fromkeys(("promised", "most", "awaiting"), "to"),
    "who": "about",
}


def offered_kinds() -> list[Kind]:
    """A search is a look-up of its own, and follow-ups and small talk need a conversation."""
    return [kind for kind in KINDS.values() if kind.use == "question" and kind.name != TOPIC_SEARCH]


def arguments_of(kind: Kind) -> tuple[str, ...]:
    of_slots = (name for slot, names in _ARGUMENTS_OF_SLOT.items() if slot in kind.slots for name in names)
    return (*of_slots, *filter(None, [_ALSO_TAKES.get(kind.name)]))


def role_in(kind: Kind) -> Role:
    """The part that its person plays."""
    return _ROLES.get(kind.name, "from")


def _period(access: Access, kind: Kind, given: OfKind) -> tuple[str | None, str | None]:
    if not (keys := keys_of(given.period)):
        return edges(given.since, given.until)
    calendar = access.calendar._replace(looks=kind.looks)
    periods = (period_at(keys, start, calendar, led=True) for start in range(len(keys)))
    if not (period := next(filter(None, periods), None)):
        raise MizehError(f'"{given.period}" was not read as a period: write it as "last week" or "in March 2026".')
    last = period.until and period.until - timedelta(seconds=1)
    return period.since.isoformat() if period.since else None, last.isoformat() if last else None


def groups_given(access: Access, given: OfKind) -> list[int]:
    name = given.group.strip()
    groups = groups_called(access, name) if name else []
    if name and not groups:
        raise MizehError(f'No group is called "{name}": `chats` lists them.')
    return groups


def given_question(access: Access, kind: Kind, given: OfKind) -> Question:
    if missing := [name for name in sorted(kind.needs) if not getattr(given, name).strip()]:
        raise MizehError(f'`{kind.name}` needs "{missing[0]}".')
    topic, (since, until) = one_line(printable(given.topic)), _period(access, kind, given)
    is_of_bills, counts_either = kind.name in OVER_BILLS, _ALSO_TAKES.get(kind.name) == "source"
    question: Question = {
        **blank_question(),
        "kind": kind.name,
        "subject": "messages" if counts_either and given.source == "any" else given.source,
        "topic": topic_words(topic),
        "wording": topic,
        "wanted": "amount" if is_of_bills or kind.name == "debts" else "",
        "since": since,
        "until": until,
        "sense": "happens" if is_of_bills or kind.looks == "ahead" else "written",
        "is_given": True,
        "is_owners_duty": given.by == "me" if given.by else kind.name == "promised",
    }
    return {**question, "money": read_money(Sentence(topic), question)}


def run_kind(kind: Kind, access: Access, given: OfKind) -> Result:
    question, people = given_question(access, kind, given), person_ids(access, given.person.strip())
    plan: Plan = {**access.plan(), **question, "text": question["wording"], "chats": groups_given(access, given)}
    plan.update({"people": people, "named": people, "role": role_in(kind)})
    return run(access.inquiry(with_days_ahead(plan, question, access.calendar) if kind.looks == "ahead" else plan))
