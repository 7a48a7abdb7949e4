"""The groups, or the series of documents, that "the group" or "the bill" could mean."""

from collections.abc import Sequence
from dataclasses import replace

from mizeh_core.archive.documents import Document, document_openings, document_text, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.dialogue.records import Option, Request, Within, new_option
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate, shorten
from mizeh_core.language.lexicon import words
from mizeh_core.language.text import fold, keys_of
from mizeh_core.question.types import Plan
from mizeh_core.question.unspecified import is_idle, sorts_in
from mizeh_core.search.lookup import PRESENT
from mizeh_core.search.query import Query
from mizeh_core.search.scope import Scope, period_of
from mizeh_core.search.series import in_series, shared_subject

Series = list[Document]
"""Newest first."""
# Limits on the work of one turn in a large archive. The newest documents are the ones that are kept.
_MOST_DOCUMENTS, _OPENING_CHARACTERS, _READ_CHARACTERS = 400, 80, 20_000
_ISSUES_READ = 2
_TITLE_CHARACTERS = 50


def groups_that_fit(turn: Turn, plan: Plan) -> dict[int, int]:
    """The groups that hold anything of what is asked, each with its last such message's time, newest first."""
    archive, searcher, scope = turn.workspace.archive, turn.workspace.searcher, Scope(plan, turn.directory)
    topic = [word for word in plan["topic"] if fold(word) not in words("group") and word not in plan["sort_words"]]
    query = searcher.with_index(lambda: searcher.words(topic)) if topic else None
    latest = {}
    for chat in (chat.id for chat in turn.directory.chats.values() if chat.peer_id is None):
        only = replace(scope.everyone, chats=(chat,), authors=scope.handles, source="messages")
        last = next(select_messages(archive, only, page=1), None)
        if last and (not query or searcher.has_match(only, query)):
            latest[chat] = last.time
    return dict(sorted(latest.items(), key=lambda pair: -pair[1]))


def series_of_sort(turn: Turn, sort: str) -> list[Series]:
    """A title that names no sort, such as a scan's, leaves it to the first lines."""
    archive = turn.workspace.archive
    named = {document: sorts_in(document.heading) for document in select_documents(archive, Filter())}
    unnamed = [document.id for document, sorts in named.items() if not sorts][:_MOST_DOCUMENTS]
    openings = document_openings(archive, unnamed, _OPENING_CHARACTERS)
    fitting = [found for found, sorts in named.items() if sort in (sorts or sorts_in(openings.get(found.id, "")))]
    return in_series(fitting[:_MOST_DOCUMENTS])


def label_of(turn: Turn, series: Series) -> str:
    return " ".join(dict.fromkeys(f"{one.heading} {turn.directory.name_of(one.handle_id)}" for one in series))


def text_of(turn: Turn, series: Series) -> str:
    """An addendum may be the newest, and say little."""
    return "\n".join(document_text(turn.workspace.archive, one.id)[:_READ_CHARACTERS] for one in series[:_ISSUES_READ])


def concepts_in(query: Query, text: str) -> set[int]:
    return {concept for concept, surely in query.in_label(text).items() if surely >= PRESENT}


def needed_words(topic: Sequence[str], plan: Plan) -> list[str]:
    """The words that a document must hold to answer."""
    free = (word for word in topic if word not in plan["sort_words"])
    return [word for word in free if not is_idle(fold(word)) and fold(word) not in words("light", "ending")]


def of_period(every: list[Series], plan: Plan) -> list[Series]:
    """Those with an issue then. A bill can be dated after its month, so where none has one they all stay."""
    then = Filter(since=period_of(plan)[0], until=period_of(plan)[1])
    return [series for series in every if any(map(then.allows, series))] or every


def that_differ(turn: Turn, every: list[Series], query: Query) -> list[Series]:
    """Those that hold the question's words; or just one, if their lines on it all give the same figures."""
    if not query.concepts:
        return every
    texts = [(series, text_of(turn, series)) for series in every]
    texts = [(series, text) for series, text in texts if len(concepts_in(query, text)) == len(query.concepts)]
    figures = {_figures(query, text) for _, text in texts}
    is_same = len(figures) == 1 and all(figures)
    return [series for series, _ in (texts[:1] if is_same else texts)]


def _figures(query: Query, text: str) -> frozenset[str]:
    lines = (line for line in text.splitlines() if concepts_in(query, line))
    return frozenset(key for line in lines for key in keys_of(line) if any(map(str.isdecimal, key)))


def group_option(turn: Turn, request: Request, chat: int, time: int) -> Option:
    last = turn.say(request)("option.last", when=turn.days(request).written(time))
    return _option(turn.directory.chats[chat].title, last, Within(chats=[chat], documents=[], subject=[]))


def series_option(turn: Turn, request: Request, series: Series) -> Option:
    newest = series[0]
    sender = turn.directory.name_of(newest.handle_id) if newest.handle_id else ""
    parts = [sender and isolate(sender), turn.days(request).written(newest.time)]
    description = ", ".join(filter(None, parts)) or turn.say(request)("option.document")
    within = Within(chats=[], documents=[document.id for document in series], subject=shared_subject(series))
    return _option(shorten(newest.title, _TITLE_CHARACTERS), description, within)


def _option(title: str, description: str, within: Within) -> Option:
    return {**new_option(0, title, description), "within": within}
