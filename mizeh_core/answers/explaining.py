"""Saying how a question was read, and what was searched."""

from collections.abc import Iterator

from mizeh_core.answers.reply import Intent
from mizeh_core.archive.documents import documents_by_id
from mizeh_core.archive.messages import Selection, select_messages
from mizeh_core.dialogue.records import Plan, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.index.embed_job import waiting
from mizeh_core.language.clock import to_iso
from mizeh_core.language.layout import Say, isolate, listing, shorten
from mizeh_core.names import Grade
from mizeh_core.people.activity import is_only_a_contact

_NAMES_SHOWN = 6


def _titles(turn: Turn, plan: Plan) -> list[str]:
    return [turn.directory.chats[chat].title for chat in plan["chats"] if chat in turn.directory.chats]


def intent_of(turn: Turn, plan: Plan) -> Intent:
    since, until = (
        to_iso(edge) if edge is not None and plan["is_period_firm"] else None for edge in (plan["since"], plan["until"])
    )
    people = [person.name for person in turn.directory.persons(plan["named"])]
    topic = " ".join([*filter(None, [plan["stranger"]]), *plan["topic"]])
    return Intent(kind=plan["kind"], people=people, chats=_titles(turn, plan), since=since, until=until, topic=topic)


def _period(say: Say, intent: Intent) -> Iterator[str]:
    since, until = (edge and edge[:10] for edge in (intent["since"], intent["until"]))
    if since or until:
        yield say(
            "period." + ("day" if since == until else "range" if since and until else "since" if since else "until"),
            since=since,
            until=until,
        )


def explanation(turn: Turn, say: Say, plan: Plan) -> str:
    """It names the people, so that an answer that rests on the thread's memory shows whom it took."""
    has_own_wording = plan["subject"] == "documents" and plan["kind"] in ("last", "first", "count")
    parts = [say(f"kind.{plan['kind']}{'.documents' if has_own_wording else ''}")]
    if names := [person.name for person in turn.directory.persons(plan["people"])]:
        shown = (
            names if len(names) <= _NAMES_SHOWN else [*names[: _NAMES_SHOWN - 1], f"+{len(names) - _NAMES_SHOWN + 1}"]
        )
        role = "with" if plan["kind"] == "last_talked" else plan["role"]
        parts.append(say(f"role.{role}", names=listing(say, shown)))
    elif plan["is_mine"] and plan["kind"] not in ("search", "most"):
        parts.append(say("mine"))
    parts += [say("stranger", name=isolate(shorten(plan["stranger"], 60)))] if plan["stranger"] else []
    parts += [say("in_chats", names=listing(say, _titles(turn, plan)[:_NAMES_SHOWN]))] if plan["chats"] else []
    for document in documents_by_id(turn.workspace.archive, [plan["document"] or 0]).values():
        parts.append(say("in_document", title=isolate(shorten(document.title, 60))))
    parts += [say("topic", topic=isolate(shorten(" ".join(plan["topic"]), 60)))] if plan["topic"] else []
    return " ".join([*parts, *_period(say, intent_of(turn, plan))]) + "."


def doubts(turn: Turn, say: Say, request: Request) -> Iterator[str]:
    """The lone matches that were not plainly the name typed."""
    for item in request["mentions"]:
        found = item["readings"][0]
        if item["kind"] == "person" and found["grade"] > Grade.SAME and not item["offered"]:
            yield from (
                say("took", typed=isolate(found["name"]), name=isolate(p.name))
                for p in turn.directory.persons(found["people"])
            )


def what_was_searched(turn: Turn, say: Say, plan: Plan) -> Iterator[str]:
    directory, archive = turn.directory, turn.workspace.archive
    yield say("searched", reading=explanation(turn, say, plan))
    if plan["stranger"] and not plan["namesakes"]:
        yield say("not_in_directory", name=isolate(shorten(plan["stranger"], 60)))
    if plan["topic"] and not turn.workspace.embedder.problem and waiting(archive, turn.workspace.embedder):
        yield say("not_embedded")
    people = directory.persons(plan["people"])
    yield from (say("only_contact", name=isolate(person.name)) for person in people[:3] if is_only_a_contact(person))
    theirs = [
        *directory.direct_chats(people),
        *(handle.chat_id for person in people for handle in person.handles if handle.chat_id),
    ]
    for chat in list(dict.fromkeys(plan["chats"] or theirs))[:3] or ([] if people else [0]):
        first = next(
            select_messages(archive, Selection(chats=(chat,) if chat else ()), oldest_first=True, page=1), None
        )
        if first:
            title = isolate(shorten(directory.chats[first.chat_id].title, 60))
            yield say("begins" if chat else "archive_begins", title=title, date=to_iso(first.time)[:10])
