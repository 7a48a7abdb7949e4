"""Gathering the candidates for an answer: from the rankings, and from places that the index cannot point at."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from math import log
from operator import attrgetter

from mizeh_core.archive.documents import Document, documents_by_id, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message, message_by_id, messages_before, messages_from, select_messages
from mizeh_core.language.clock import DAY
from mizeh_core.notes.replies import REPLY_REACH, only_asks
from mizeh_core.search.in_chats import message_candidates
from mizeh_core.search.in_documents import PAGE_CHARACTERS, Span, document_candidates
from mizeh_core.search.lines import Line, sittings_of
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.series import is_same_series

_SITTINGS, _DOCUMENTS, _PIECES = 8, 8, 12
_LATEST_MESSAGES, _ISSUES = 60, 14
_MOST_PER_SITTING = 24
# A line whose share of the ranking is e to this power times less than the best one's gains nothing by it.
FAR_BEHIND, _TINY = 8.0, 1e-12


def _ranking_features(line: Line, best: Line) -> dict[str, float]:
    closeness = max(1 + log((line.share or _TINY) / (best.share or _TINY)) / FAR_BEHIND, _TINY)
    return {"retrieval_document" if line.item.is_document else "retrieval": closeness, "cosine": line.cosine}


def closeness_of(found: Candidate) -> float:
    """From 1 for the ranking's best line, down to 0."""
    return found.features.get("retrieval_document" if found.item.is_document else "retrieval", 0.0)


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

    def _runs(self, ranking: Iterable[Line]) -> Iterator[list[Message]]:
        """Around each of the best lines, as much of its sitting as can bear on it."""
        seen: set[int] = set()
        for line in ranking:
            if line.item.id not in seen:
                yield self._with_late_reply(line.window(_MOST_PER_SITTING // 2))
                seen.update(other.id for other in line.window(_MOST_PER_SITTING // 3))

    def add_talk(self, ranking: Iterable[Line]) -> None:
        self._add_runs(islice(self._runs(line for line in ranking if not line.item.is_document), _SITTINGS))

    def add_ranking(self, ranking: Sequence[Line]) -> None:
        """Each candidate takes its line's place in the ranking as features."""
        self.add_talk(ranking)
        for line in ranking:
            if not line.item.is_document and (found := self._found.get((False, line.item.id, 0))):
                found.features |= _ranking_features(line, ranking[0])
        pieces = [line for line in ranking if line.item.is_document][:_PIECES]
        documents = dict.fromkeys(piece.item for piece in pieces if isinstance(piece.item, Document))
        for document in islice(documents, _DOCUMENTS):
            own = [piece for piece in pieces if piece.item == document]
            for found in self._add_document(document, [(piece.start, piece.end) for piece in own]):
                holder = next((piece for piece in own if piece.start <= found.start < piece.end), own[-1])
                found.features |= _ranking_features(holder, ranking[0])

    def _add_document(self, document: Document, spans: Sequence[Span]) -> list[Candidate]:
        return self._add(document_candidates(self._lookup, document, spans))

    def add_period(self, since: int, until: int) -> None:
        """What was written on a few days: "what did we do on Purim" shares no word with its answer."""
        only = replace(self._lookup.scope.involving, since=since, until=until)
        messages = list(islice(select_messages(self._archive, only, page=_LATEST_MESSAGES), _LATEST_MESSAGES))
        for _, in_chat in groupby(sorted(messages, key=attrgetter("chat_id", "time", "id")), attrgetter("chat_id")):
            self._add_runs(sittings_of(list(in_chat)))

    def add_titled_documents(self) -> None:
        """Those of correspondents whom the question names. The index holds titles, but not who sent them."""
        lookup = self._lookup
        named = (
            h
            for h in lookup.scope.directory.correspondents
            if lookup.query.coverage(lookup.in_label(h.name)) >= PRESENT
        )
        only = replace(lookup.scope.everyone, authors=tuple(handle.id for handle in named))
        for document in select_documents(self._archive, only)[:_DOCUMENTS] if only.authors else ():
            self._add_document(document, [(0, PAGE_CHARACTERS)])

    def add_series(self, document: Document) -> list[Candidate]:
        """Its newest other issues, and those of the period asked about."""
        scope = self._lookup.scope
        only = replace(scope.everyone, authors=(document.handle_id,) if document.handle_id else (), documents=())
        issues = [other for other in select_documents(self._archive, only) if is_same_series(document, other)]
        then = [other for other in issues if scope.event and Filter(since=scope.event[0]).allows(other)][-_ISSUES:]
        wanted = dict.fromkeys([*issues[:_ISSUES], *then])
        return [found for other in wanted for found in self._add_document(other, [(0, PAGE_CHARACTERS)])]

    def add_message(self, message: Message) -> None:
        """With its sitting."""
        place = (self._archive, message.chat_id, message.time, message.id, REPLY_REACH)
        self._add_runs(run for run in sittings_of(messages_before(*place) + messages_from(*place)) if message in run)

    def add_item(self, item_id: str) -> Candidate | None:
        """What the last answer quoted, with what stands around it."""
        match item_id.split(":"):
            case ["message", number] if message := message_by_id(self._archive, int(number)):
                self.add_message(message)
                return Candidate(message, "", {}, {})
            case ["document", number, start]:
                for document in documents_by_id(self._archive, [int(number)]).values():
                    self._add_document(
                        document, [(max(int(start) - PAGE_CHARACTERS // 2, 0), int(start) + PAGE_CHARACTERS // 2)]
                    )
                    return Candidate(document, "", {}, {})
        return None
