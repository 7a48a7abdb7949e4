"""Gathering the candidates for an answer: from the rankings, and from places that the index cannot point at."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise
from operator import attrgetter

from mizeh_core.archive.chats import Chat
from mizeh_core.archive.documents import Document, documents_by_id, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message, message_by_id, messages_before, messages_from, select_messages
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.language.clock import DAY
from mizeh_core.notes.replies import REPLY_REACH, only_asks
from mizeh_core.search.in_chats import message_candidates
from mizeh_core.search.in_documents import PAGE_CHARACTERS, Span, document_candidates
from mizeh_core.search.lookup import Candidate, Lookup
from mizeh_core.search.ranking import RankedMessage
from mizeh_core.search.series import is_same_series
from mizeh_core.search.topical import Ranking

_SITTINGS, _DOCUMENTS, _PIECES = 8, 8, 12
_TITLED_CHATS, _LATEST_MESSAGES, _ISSUES = 3, 60, 14
_MOST_PER_SITTING = 24
_NAMED_IN_TITLE = 0.75


def _sittings(messages: Sequence[Message]) -> list[list[Message]]:
    gaps = (i + 1 for i, (a, b) in enumerate(pairwise(messages)) if b.time - a.time > SITTING_GAP)
    return [list(messages[start:end]) for start, end in pairwise([0, *gaps, len(messages)])]


class Pool:
    def __init__(self, lookup: Lookup) -> None:
        self._lookup, self._archive = lookup, lookup.archive
        self._found: dict[tuple[bool, int, int], Candidate] = {}
        self._read: set[int] = set()

    def _add(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        new = [found for found in candidates if found.key not in self._found]
        self._found.update((found.key, found) for found in new)
        return new

    @property
    def candidates(self) -> list[Candidate]:
        return list(self._found.values())

    def _add_runs(self, runs: Iterable[Sequence[Message]]) -> list[Candidate]:
        allows = self._lookup.scope.everyone.allows
        kept = [[message for message in run if message.text and allows(message)] for run in runs]
        new = [run for run in kept if not self._read.issuperset(message.id for message in run)]
        self._read.update(message.id for run in new for message in run)
        return self._add(message_candidates(self._lookup, new))

    def _with_late_reply(self, run: list[Message]) -> list[Message]:
        """A question that ends a sitting is answered in the next."""
        last = run[-1]
        if not (only_asks(last.text or "") and self._lookup.strengths(last.text or "")):
            return run
        later = messages_from(self._archive, last.chat_id, last.time, last.id, REPLY_REACH // 2)[1:]
        return run + [message for message in later if message.time - last.time < 2 * DAY]

    def _runs(self, ranked: Sequence[RankedMessage]) -> Iterator[list[Message]]:
        """Around each of the best hits, as much of its sitting as can bear on it."""
        seen: set[int] = set()
        for item in ranked:
            if item.message.id not in seen:
                yield self._with_late_reply(item.window(_MOST_PER_SITTING // 2))
                seen.update(other.id for other in item.window(_MOST_PER_SITTING // 3))

    def add_ranking(self, ranking: Ranking) -> list[Candidate]:
        new = self._add_runs(islice(self._runs(ranking.messages), _SITTINGS))
        top = max((item.score for item in ranking.messages), default=1.0) or 1.0
        for item in ranking.messages:
            if found := self._found.get((False, item.message.id, 0)):
                found.signs["retrieval"] = max(found.signs.get("retrieval", 0.0), item.score / top)
                # A search for updates has no vector, and must not wipe what the first search found.
                found.signs["cosine"] = item.cosine or found.signs.get("cosine", 0.0)
        chunks = ranking.chunks[:_PIECES]
        for document in list(dict.fromkeys(chunk.document for chunk in chunks))[:_DOCUMENTS]:
            own = [chunk for chunk in chunks if chunk.document == document]
            lines = self._add_document(document, [(chunk.start, chunk.end) for chunk in own])
            for found in lines:
                holder = next((chunk for chunk in own if chunk.start <= found.start < chunk.end), None)
                best = holder or own[0]
                found.signs["retrieval_document"] = best.score / (chunks[0].score or 1.0) * (1.0 if holder else 0.8)
                found.signs["cosine"] = best.cosine
            new += lines
        return new

    def _add_document(self, document: Document, spans: Sequence[Span]) -> list[Candidate]:
        return self._add(document_candidates(self._lookup, document, spans))

    def titled_chats(self) -> list[int]:
        """The chats whose own name holds a word of the question: the plumber need not write "plumber"."""
        lookup, directory = self._lookup, self._lookup.scope.directory
        needed = set(lookup.query.needed)

        def is_named(chat: Chat) -> bool:
            return any(i in needed and sure >= _NAMED_IN_TITLE for i, sure in lookup.in_title(chat).items())

        chats = filter(is_named, directory.chats.values())
        return [chat.id for chat in islice(chats, _TITLED_CHATS)]

    def add_latest(self, chats: Iterable[int]) -> None:
        for chat in chats:
            only = replace(self._lookup.scope.everyone, chats=(chat,))
            latest = islice(select_messages(self._archive, only, page=_LATEST_MESSAGES), _LATEST_MESSAGES)
            self._add_runs(_sittings(list(latest)[::-1]))

    def add_period(self, since: int, until: int) -> None:
        """What was written on a few days: "what did we do on Purim" shares no word with its answer."""
        only = replace(self._lookup.scope.involving, since=since, until=until)
        messages = list(islice(select_messages(self._archive, only, page=_LATEST_MESSAGES), _LATEST_MESSAGES))
        for _, in_chat in groupby(sorted(messages, key=attrgetter("chat_id", "time", "id")), attrgetter("chat_id")):
            self._add_runs(_sittings(list(in_chat)))

    def add_titled_documents(self, handles: tuple[int, ...]) -> None:
        """Those of correspondents whom the question names. The index holds titles, but not who sent them."""
        only = replace(self._lookup.scope.everyone, authors=handles)
        for document in select_documents(self._archive, only)[:_DOCUMENTS] if handles else ():
            self._add_document(document, [(0, PAGE_CHARACTERS)])

    def add_series(self, document: Document) -> list[Candidate]:
        """Its newest other issues, and those of the period asked about."""
        scope = self._lookup.scope
        only = replace(scope.everyone, authors=(document.handle_id,) if document.handle_id else (), documents=())
        issues = [other for other in select_documents(self._archive, only) if is_same_series(document, other)]
        then = [other for other in issues if scope.event and Filter(since=scope.event[0]).allows(other)][-_ISSUES:]
        wanted = dict.fromkeys([*issues[:_ISSUES], *then])
        return [found for other in wanted for found in self._add_document(other, [(0, PAGE_CHARACTERS)])]

    def add_item(self, item_id: str) -> Candidate | None:
        """What the last answer quoted, with what stands around it."""
        match item_id.split(":"):
            case ["message", number] if message := message_by_id(self._archive, int(number)):
                place = (self._archive, message.chat_id, message.time, message.id, REPLY_REACH)
                self._add_runs(
                    run for run in _sittings(messages_before(*place) + messages_from(*place)) if message in run
                )
                return Candidate(message, "", {}, {})
            case ["document", number, start]:
                for document in documents_by_id(self._archive, [int(number)]).values():
                    self._add_document(
                        document, [(max(int(start) - PAGE_CHARACTERS // 2, 0), int(start) + PAGE_CHARACTERS // 2)]
                    )
                    return Candidate(document, "", {}, {})
        return None
