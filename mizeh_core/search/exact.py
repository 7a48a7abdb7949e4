"""Questions that SQLite answers exactly: the last or first message, how many, who wrote most, what was asked."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.messages import Message, count_by_handle, select_messages
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.language.text import chunk_spans, sentence_spans
from mizeh_core.question.read import asks_for_something
from mizeh_core.search.evidence import Collector, Findings, Quote
from mizeh_core.search.expansion import QUOTE_CHARACTERS, add_whole_or_part, excerpt, reply_to
from mizeh_core.search.query import Query
from mizeh_core.search.request import SearchRequest

Item = Message | Document
_QUOTES, _RANKED, _LOOKED_AT = 8, 5, 3000


def _newest(item: Item) -> tuple[int, int]:
    return -(item.time or 0), -item.id


class Exact:
    """`matching` holds everything on the topic, where the question has one."""

    def __init__(
        self,
        archive: Archive,
        request: SearchRequest,
        budget: int,
        query: Query,
        matching: Sequence[Item] | None = None,
    ) -> None:
        self._archive, self._request, self._budget, self._query, self._matching = (
            archive,
            request,
            budget,
            query,
            matching,
        )

    def _selected(self, kind: type[Item]) -> list[Item]:
        selections = self._request.selections()
        return [
            item
            for item in self._matching or ()
            if isinstance(item, kind)
            and any(
                (not s.handles or item.handle_id in s.handles) and (not s.chats or item.chat_id in s.chats)
                for s in selections
            )
        ]

    def _messages(self, request: SearchRequest, *, oldest_first: bool = False) -> Iterator[Item]:
        if request.subject == "documents":
            return iter(())
        if self._matching is not None:
            return iter(sorted(self._selected(Message), key=_newest, reverse=oldest_first))
        streams = [
            select_messages(self._archive, selection, oldest_first=oldest_first) for selection in request.selections()
        ]
        return heapq.merge(*streams, key=_newest, reverse=oldest_first)

    def _documents(self, request: SearchRequest) -> list[Item]:
        if self._matching is not None:
            return sorted(self._selected(Document), key=_newest)
        return sorted(
            (document for selection in request.selections() for document in select_documents(self._archive, selection)),
            key=_newest,
        )

    def _items(self, request: SearchRequest, *, oldest_first: bool = False) -> Iterator[Item]:
        """Someone who only sends documents has them for messages."""
        messages = self._messages(request, oldest_first=oldest_first)
        first = list(islice(messages, 1))
        wanted = request.subject != "messages" or (not first and request.people)
        documents = self._documents(request)[:: -1 if oldest_first else 1] if wanted else []
        return heapq.merge(chain(first, messages), documents, key=_newest, reverse=oldest_first)

    def _for_each(self, pick: Callable[[SearchRequest], Iterable[Item]]) -> Iterator[Item]:
        """Several people take turns, so that none is crowded out."""
        request = self._request
        each = [replace(request, people=[person]) for person in request.people] if self._matching is None else []
        return (item for row in zip_longest(*map(pick, each or [request])) for item in row if item is not None)

    def _present(self, items: Iterable[Item], *, quotes: int = _QUOTES, replies: bool = False) -> Findings:
        collector, quoted = Collector(self._request.directory, self._budget), list[Quote]()
        previous: list[Message] = []
        document, position = None, 0
        for position, item in enumerate(islice(items, _LOOKED_AT)):
            if isinstance(item, Document):
                document = item.id if position == 0 else document
                quote = self._add_document(collector, item, is_best=position == 0)
            else:
                beside = [
                    other
                    for other in previous
                    if other.chat_id == item.chat_id and abs(other.time - item.time) < SITTING_GAP
                ]
                if position == 0:
                    add_whole_or_part(collector, item, self._query)
                elif not collector.add_message(item, beside):
                    break
                reply = reply_to(self._archive, item, self._request.allows) if replies else None
                reply = reply if reply and collector.add_message(reply, [item]) else None
                quote, previous = collector.quote_message(item, excerpt(item.text or "", self._query), reply), [item]
            quoted += [quote] if len(quoted) < quotes else []
            if collector.left < 100:
                break
        return Findings(**collector.findings(quoted), document=document, has_more=position >= quotes > 0)

    def _add_document(self, collector: Collector, document: Document, *, is_best: bool) -> Quote:
        text = document_text(self._archive, document.id)
        room = collector.left if is_best and len(text) <= collector.left else collector.left // 2
        fitting = [end for _, end in chunk_spans(text[: room + 200], 200) if end <= room]
        collector.add_excerpt(document, text if len(text) <= room else text[: max(fitting, default=room)])
        asking = _requests_in(text) if self._request.kind == "asked" else ""
        return collector.quote_document(
            document,
            asking or excerpt(text[: 20 * QUOTE_CHARACTERS] if not self._query.concepts else text, self._query),
        )

    def recent(self) -> Findings:
        def worded(request: SearchRequest) -> Iterator[Item]:
            return (item for item in self._items(request) if isinstance(item, Document) or item.text)

        return self._present(self._for_each(worded), replies=self._request.role == "to")

    def edge(self) -> Findings:
        def pick(request: SearchRequest) -> list[Item]:
            if request.kind == "last_talked" and request.role != "from":
                request = replace(request, role="with", subject="messages")
            found = self._items(request, oldest_first=request.kind == "first")
            return list(islice(found, request.limit))

        return self._present(self._for_each(pick), quotes=50)

    def asked(self) -> Findings:
        owner, chats = self._request.directory.owner_handles, self._request.directory.chats

        def asking(request: SearchRequest) -> list[Item]:
            request = replace(request, role="to" if request.role == "to" else "from")
            found = [item for item in islice(self._items(request), _LOOKED_AT) if self._asks(item)]
            if not request.people and not request.is_mine:
                found = [item for item in found if item.handle_id not in owner]
            # What was asked in a group was not always asked of the owner.
            return sorted(found, key=lambda item: item.chat_id in chats and chats[item.chat_id or 0].peer_id is None)

        findings = self._present(self._for_each(asking), replies=True)
        return (
            findings
            if findings["evidence"] or not self._request.people
            else Findings(**{**self.recent(), "is_closest": True})
        )

    def _asks(self, item: Item) -> bool:
        if isinstance(item, Message):
            return asks_for_something(item.text or "")
        return bool(self._request.people) and bool(_requests_in(document_text(self._archive, item.id)))

    def _by_handle(self, request: SearchRequest) -> Counter[int]:
        if request.subject == "documents":
            return Counter(item.handle_id or 0 for item in self._documents(request))
        if self._matching is not None:
            return Counter(item.handle_id or 0 for item in self._messages(request))
        return sum(
            (Counter(count_by_handle(self._archive, selection)) for selection in request.selections()), Counter()
        )

    def count(self) -> Findings:
        request = replace(self._request, subject="documents" if self._request.subject == "documents" else "messages")
        if len(request.people) > 1 and self._matching is None:
            counts = [
                (person.name, self._by_handle(replace(request, people=[person])).total()) for person in request.people
            ]
        else:
            counts = [("", self._by_handle(request).total())]
        latest = self._documents(request) if request.subject == "documents" else self._messages(request)
        return Findings(**{**self._present(islice(latest, 20), quotes=0), "counts": counts, "counted": request.subject})

    def most(self) -> Findings:
        request, directory = self._request, self._request.directory
        counts: Counter[int] = Counter()
        for number, count in self._by_handle(replace(request, is_mine=False, role="from")).items():
            person = directory.person(number)
            # In a group the owner is one of the writers. Across the archive they would always come first.
            if person and (request.chats or request.people or not person.is_owner):
                counts[person.id] += count
        ranked = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:_RANKED]
        top = replace(request, people=directory.persons(number for number, _ in ranked[:1]), role="from")
        findings = self._present(islice(self._items(top), 20 if ranked else 0), quotes=0)
        named = [(directory.name_of(number), count) for number, count in ranked]
        return Findings(
            **{**findings, "counts": named, "counted": "documents" if request.subject == "documents" else "messages"}
        )


def _requests_in(text: str) -> str:
    sentences = (text[start:end] for start, end in sentence_spans(text[:20_000]))
    return next((sentence for sentence in sentences if "?" in sentence or asks_for_something(f". {sentence}!")), "")[
        :QUOTE_CHARACTERS
    ]
