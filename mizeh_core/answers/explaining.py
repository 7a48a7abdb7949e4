"""Saying how a question was read, and what was searched."""

from collections.abc import Iterator
from datetime import datetime

from mizeh_core.answers.reply import Intent
from mizeh_core.archive.attachments import count_unread
from mizeh_core.archive.documents import documents_by_id
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.dialogue.records import Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.index.embed_job import waiting
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.language.clock import DAY, from_iso, to_seconds
from mizeh_core.language.layout import isolate, listing, shorten
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.names import Grade
from mizeh_core.people.activity import is_only_a_contact
from mizeh_core.question.types import Question

_NAMES_SHOWN, _CHATS_DATED, _NAME_CHARACTERS = 6, 3, 60
_STALE_AFTER = 2 * DAY


def short(name: str) -> str:
    return isolate(shorten(name, _NAME_CHARACTERS))


def _titles(inquiry: Inquiry, chats: list[int]) -> list[str]:
    return [inquiry.directory.chats[chat].title for chat in chats if chat in inquiry.directory.chats]


def _limits_search(question: Question) -> bool:
    """A search's date for an event only favours some messages."""
    return question["sense"] == "written" or question["kind"] != "search"


def intent_of(inquiry: Inquiry) -> Intent:
    plan = inquiry.plan
    return Intent(
        kind=plan["kind"],
        people=[person.name for person in inquiry.directory.persons(plan["named"])],
        chats=_titles(inquiry, plan["chats"]),
        since=plan["since"] if _limits_search(plan) else None,
        until=plan["until"] if _limits_search(plan) else None,
        topic=" ".join([*filter(None, [plan["stranger"]]), *plan["topic"]]),
    )


def _period(inquiry: Inquiry) -> Iterator[str]:
    plan = inquiry.plan
    since, until = (edge and inquiry.days.day(datetime.fromisoformat(edge)) for edge in (plan["since"], plan["until"]))
    if (since or until) and _limits_search(plan):
        form = "day" if since == until else "range" if since and until else "since" if since else "until"
        yield inquiry.say(f"period.{form}", since=since, until=until)


def scope_words(inquiry: Inquiry, *, with_people: bool = True) -> list[str]:
    """The people, groups and period that the answer is limited to."""
    plan, say, parts = inquiry.plan, inquiry.say, []
    if (names := [person.name for person in inquiry.scope.people]) and with_people:
        is_short = len(names) <= _NAMES_SHOWN
        shown = names if is_short else [*names[: _NAMES_SHOWN - 1], f"+{len(names) - _NAMES_SHOWN + 1}"]
        role = "with" if plan["kind"] in ("last_talked", "catch_up") else plan["role"]
        parts.append(say(f"role.{role}", names=listing(say, shown)))
    elif plan["is_mine"] and not names and plan["kind"] in ("recent", "asked", "last", "first", "count"):
        parts.append(say("mine"))
    for key, chats in (("in_chats", plan["chats"]), ("not_in_chats", plan["not_chats"])):
        parts += [say(key, names=listing(say, _titles(inquiry, chats)[:_NAMES_SHOWN]))] if chats else []
    return [*parts, *_period(inquiry)]


def explanation(inquiry: Inquiry) -> str:
    """It names the people, so that an answer that rests on the thread's memory shows whom it took."""
    plan, say = inquiry.plan, inquiry.say
    has_own_wording = plan["subject"] == "documents" and plan["kind"] in ("last", "first", "count")
    # A period's messages are not "the latest".
    kind = "catch_up" if plan["kind"] == "recent" and plan["until"] else plan["kind"]
    is_of_several = kind in ("last", "first") and plan["limit"] > 1
    form = ".documents" if has_own_wording else ".several" if is_of_several else ""
    parts = [say(f"kind.{kind}{form}"), *scope_words(inquiry)]
    parts += [say("stranger", name=short(plan["stranger"]))] if plan["stranger"] else []
    within = [plan["document"]] if plan["document"] else plan["series"][:1]
    for document in documents_by_id(inquiry.archive, within).values():
        parts.append(say("in_document", title=short(document.title)))
    parts += [say("topic", topic=short(" ".join(plan["topic"])))] if plan["topic"] else []
    return " ".join(parts) + "."


def doubts(turn: Turn, request: Request) -> Iterator[str]:
    """The lone matches that were not plainly the name typed."""
    for item in request["mentions"]:
        found = item["readings"][0]
        if item["kind"] == "relative":
            yield turn.say(request)("unknown_relative", name=isolate(found["name"]))
        if item["kind"] == "person" and found["grade"] > Grade.SAME and not item["offered"]:
            for person in turn.directory.persons(found["people"]):
                yield turn.say(request)("took", typed=isolate(found["name"]), name=isolate(person.name))


def unread_voice_notes(inquiry: Inquiry) -> list[str]:
    """What was not found may have been said aloud."""
    count = count_unread(inquiry.archive, inquiry.scope.exact)
    return [inquiry.say("unread_voice", count=count)] if count else []


def _ends_too_early(inquiry: Inquiry) -> str:
    """Nothing is known of the days since the last import, however empty they look."""
    newest = next(select_messages(inquiry.archive, Filter(), page=1), None) if inquiry.plan["since"] else None
    if newest is None or from_iso(inquiry.plan["since"] or "") <= newest.time:
        return ""
    is_stale = to_seconds(inquiry.days.calendar.now) - newest.time > _STALE_AFTER
    return inquiry.say("archive_ends", date=inquiry.days.written(newest.time)) if is_stale else ""


def what_was_searched(inquiry: Inquiry, embedder: LazyEmbedder) -> Iterator[str]:
    plan, say, directory, people = inquiry.plan, inquiry.say, inquiry.directory, inquiry.scope.people
    yield say("searched", reading=explanation(inquiry))
    yield from unread_voice_notes(inquiry)
    if plan["stranger"] and not plan["not_people"]:
        yield say("not_in_directory", name=short(plan["stranger"]))
    if plan["topic"] and not embedder.problem and waiting(inquiry.archive, embedder):
        yield say("not_embedded")
    yield from (say("only_contact", name=isolate(p.name)) for p in people[:_CHATS_DATED] if is_only_a_contact(p))
    theirs = [*inquiry.scope.direct_chats, *(h.chat_id for person in people for h in person.handles if h.chat_id)]
    chats: list[tuple[int, ...]] = [(chat,) for chat in list(dict.fromkeys(plan["chats"] or theirs))[:_CHATS_DATED]]
    if stale := _ends_too_early(inquiry):
        yield stale
        return
    for only in chats or ([] if people else [()]):
        if first := next(select_messages(inquiry.archive, Filter(chats=only), oldest_first=True, page=1), None):
            title, date = short(directory.chats[first.chat_id].title), inquiry.days.written(first.time)
            yield say("begins" if only else "archive_begins", title=title, date=date)


def reading_lines(question: Question, people: list[str], chats: list[str]) -> list[str]:
    """For `ask --explain` and for Studio."""
    period = f"{question['since'] or '…'} to {question['until'] or '…'} ({question['sense']})"
    facts = {
        "kind": f"{question['kind']} ({question['confidence']:.0%} sure)",
        "people": ", ".join(people),
        "groups": ", ".join(chats),
        "period": period if question["since"] or question["until"] else "",
        "topic": " ".join(question["topic"]),
        "wants": question["wanted"],
        "hints": " ".join(question["hints"]),
        "follows on": question["link"],
    }
    return [f"{name}: {value}" for name, value in facts.items() if value]
