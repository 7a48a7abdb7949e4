"""The messages and documents in a plan's scope, in order of time, and how a list of them is shown."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, zip_longest

from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.messages import Message, select_messages
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.kinds.inquiry import PAGE, Inquiry
from mizeh_core.kinds.result import Found, Result
from mizeh_core.language.text import chunk_spans
from mizeh_core.notes.replies import reply_to
from mizeh_core.search.evidence import Quote
from mizeh_core.search.expansion import QUOTE_CHARACTERS, add_whole_or_part, excerpt
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Item

MOST_LOOKED_AT = 3000
_OPENING_CHARACTERS = 20 * QUOTE_CHARACTERS
_LEAST_ROOM = 100


def _newest(item: Item) -> tuple[int, int]:
    return -(item.time or 0), -item.id


class Selection:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, plan = inquiry, inquiry.plan
        self.query = inquiry.searcher.words(plan["topic"], [] if plan["people"] else plan["names"])

    @cached_property
    def _on_topic(self) -> tuple[list[Item], bool]:
        return self.inquiry.searcher.matching(self.inquiry.scope.exact, self.query, limit=MOST_LOOKED_AT)

    @property
    def is_cut(self) -> bool:
        """Whether the topic is so common that some of it was not looked at."""
        return bool(self.query.concepts) and self._on_topic[1]

    def _matching(self, scope: Scope, *, documents: bool) -> list[Item]:
        found = (item for item in self._on_topic[0] if item.is_document == documents and scope.exact.allows(item))
        return sorted(found, key=_newest)

    def messages(self, scope: Scope, *, oldest_first: bool = False) -> Iterator[Item]:
        if self.query.concepts:
            return iter(self._matching(scope, documents=False)[:: -1 if oldest_first else 1])
        return select_messages(self.inquiry.archive, scope.exact, oldest_first=oldest_first, page=2 * PAGE)

    def documents(self, scope: Scope) -> list[Item]:
        if self.query.concepts:
            return self._matching(scope, documents=True)
        return list(select_documents(self.inquiry.archive, scope.exact))

    def items(self, scope: Scope, *, oldest_first: bool = False) -> Iterator[Item]:
        """Someone who only sends documents has them for messages."""
        messages = self.messages(scope, oldest_first=oldest_first)
        first = list(islice(messages, 1))
        wants_documents = scope.plan["subject"] != "messages" or (not first and scope.people)
        documents = self.documents(scope)[:: -1 if oldest_first else 1] if wants_documents else []
        return heapq.merge(chain(first, messages), documents, key=_newest, reverse=oldest_first)

    def in_turns(self, pick: Callable[[Scope], Iterable[Item]]) -> Iterator[Item]:
        """Several people take turns, so that none is crowded out."""
        scope = self.inquiry.scope
        each = [scope.of([person]) for person in scope.people] if len(scope.people) > 1 else [scope]
        seen: set[Item] = set()
        for item in chain.from_iterable(zip_longest(*map(pick, each))):
            if item is not None and item not in seen:
                seen.add(item)
                yield item

    def show(
        self,
        items: Iterable[Item],
        *,
        size: int = PAGE,
        replies: bool = False,
        part_of: Callable[[str], str] = lambda _: "",
    ) -> Result:
        """Quote a page, and give as evidence all that fits. `part_of` may choose what to quote of a document."""
        inquiry, quotes = self.inquiry, list[Quote]()
        previous: Item | None = None
        document, has_more = None, False
        for item in islice(items, inquiry.plan["cursor"], inquiry.plan["cursor"] + MOST_LOOKED_AT):
            is_quoted = len(quotes) < size
            has_more = not is_quoted and size > 0
            if not is_quoted and inquiry.collector.left < _LEAST_ROOM:
                break
            if isinstance(item, Document):
                document = document if previous else item.id
                quote = self._add_document(item, part_of, is_best=previous is None)
                quotes += [quote] * is_quoted
            elif not self._add_message(item, previous) and not is_quoted:
                break
            elif is_quoted:
                quotes.append(self._quote(item, with_reply=replies))
            previous = item
        found: Found = "answer" if previous else "nothing"
        return inquiry.result(found, quotes=quotes, has_more=has_more, document=document, style="list")

    def _add_message(self, message: Message, previous: Item | None) -> bool:
        if previous is None:
            add_whole_or_part(self.inquiry.collector, message, self.query)
            return True
        is_beside = previous.chat_id == message.chat_id and abs((previous.time or 0) - message.time) < SITTING_GAP
        return self.inquiry.collector.add_message(
            message, [previous] if is_beside and isinstance(previous, Message) else []
        )

    def _quote(self, message: Message, *, with_reply: bool) -> Quote:
        collector = self.inquiry.collector
        quote = collector.quote_message(message, excerpt(message.text or "", self.query))
        reply = (
            reply_to(self.inquiry.archive, self.inquiry.directory, message, self.inquiry.scope.everyone.allows)
            if with_reply
            else None
        )
        if reply and collector.add_message(reply, [message]):
            return replace(quote, after=[collector.quote_message(reply)])
        return quote

    def _add_document(self, document: Document, part_of: Callable[[str], str], *, is_best: bool) -> Quote:
        collector, text = self.inquiry.collector, document_text(self.inquiry.archive, document.id)
        room = collector.left if is_best and len(text) <= collector.left else collector.left // 2
        fitting = [end for _, end in chunk_spans(text[: room + 200], 200) if end <= room]
        collector.add_excerpt(document, text if len(text) <= room else text[: max(fitting, default=room)])
        searched = text if self.query.concepts else text[:_OPENING_CHARACTERS]
        return collector.quote_document(document, part_of(text) or excerpt(searched, self.query))
