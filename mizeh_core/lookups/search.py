"""The `search` look-up. The fields are a public contract."""

from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.archive.messages import Message
from mizeh_core.errors import MizehError
from mizeh_core.index.passages import Texts
from mizeh_core.language.clock import to_iso
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import one_line, printable
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.arguments import SearchArguments
from mizeh_core.lookups.conversation import sender_of, title_of
from mizeh_core.lookups.exchanges import Hit, Page, exchanges_of
from mizeh_core.lookups.hits import Hits, listed, ranked
from mizeh_core.lookups.naming import chat_ids, edges, person_ids
from mizeh_core.lookups.sieve import Sieve
from mizeh_core.question.types import Plan
from mizeh_core.reports import Report
from mizeh_core.search.evidence import document_id, message_id
from mizeh_core.search.scope import Scope
from mizeh_core.sources.records import Derivation

_HIT_CHARACTERS = 1_000


class SearchHit(TypedDict):
    id: str
    kind: Literal["message", "document"]
    title: str
    sender: str
    time: str | None
    text: str
    derivation: Derivation


class SearchPage(TypedDict):
    hits: list[SearchHit]
    exchanges: list[Page]
    """What stands around those hits."""
    total: int
    is_total_cut: bool
    """There are more than `total`."""
    unmatched: list[str]
    """The words that nothing holds."""
    next_offset: int | None


def topic_words(text: str) -> list[str]:
    """Every word is searched for: none is read as a name, a period or a kind."""
    s = Sentence(text)
    return [word.text for i, word in enumerate(s.words) if not s.is_stop(i)] or [word.text for word in s.words]


def _shown(access: Access, hit: Hit, texts: Texts) -> SearchHit:
    if isinstance(hit, Message):
        text = hit.text or ""
        return SearchHit(
            id=message_id(hit),
            kind="message",
            title=title_of(access.directory, hit.chat_id),
            sender=sender_of(access.directory, hit),
            time=to_iso(hit.time),
            text=text if len(text) <= _HIT_CHARACTERS else f"{text[:_HIT_CHARACTERS]}…",
            derivation=hit.derivation or "",
        )
    document = hit.document
    return SearchHit(
        id=document_id(document, hit.start),
        kind="document",
        title=document.title,
        sender=access.directory.name_of(document.handle_id),
        time=None if document.time is None else to_iso(document.time),
        text=texts[document.id][hit.start : hit.end].strip(),
        derivation=document.derivation,
    )


def _unless_empty(hits: Hits) -> Hits:
    """An index that lacks some of the archive cannot show that anything is not there."""
    if not hits.found:
        raise MizehError(Report("index.unfinished"))
    return hits._replace(is_total_cut=True, unmatched=())


def _hits(access: Access, given: SearchArguments, text: str) -> Hits:
    since, until = edges(given.since, given.until)
    people = person_ids(access, given.person)
    plan: Plan = {**access.plan(), "text": text, "wording": text, "topic": topic_words(text), "subject": given.source}
    plan.update({"people": people, "chats": chat_ids(access, given.chat), "since": since, "until": until})
    scope = Scope(plan, access.directory, is_source_firm=True)
    sieve = Sieve(given.has, text if given.exact else "", access.calendar)
    end = given.offset + given.limit
    if given.exact or not text:
        return listed(access, scope.involving, sieve, newest=given.newest, end=end)
    if not plan["topic"]:
        raise MizehError("There is no word to search for: give at least one, or ask for the exact signs.")
    return access.searcher.with_index(lambda: ranked(access, scope, sieve, newest=given.newest, end=end), _unless_empty)


def search(access: Access, given: SearchArguments) -> SearchPage:
    text, end, texts = one_line(printable(given.text)), given.offset + given.limit, Texts(access.archive)
    hits = _hits(access, given, text)
    page = hits.found[given.offset : end]
    return SearchPage(
        hits=[_shown(access, hit, texts) for hit in page],
        exchanges=exchanges_of(access, page, whole=bool(text or given.has)),
        total=hits.total,
        is_total_cut=hits.is_total_cut,
        unmatched=list(hits.unmatched),
        next_offset=end if end < hits.total else None,
    )
