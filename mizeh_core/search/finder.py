"""Where a search looks: by the topic's words and meaning, by people and by titles, and on from what it finds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice

from mizeh_core.archive.chats import Chat
from mizeh_core.archive.documents import documents_by_id
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message
from mizeh_core.index.cutter import CHUNK_CHARACTERS
from mizeh_core.index.passages import Passage, Texts, passages_by_id, split_by_source
from mizeh_core.index.projection import Projection
from mizeh_core.names.trades import role_words, trades_in
from mizeh_core.search.lines import Line, LineReader, held_by
from mizeh_core.search.lookup import TOLD_WITHIN, Lookup
from mizeh_core.search.query import Query
from mizeh_core.search.ranking import rank
from mizeh_core.search.role_chats import chats_of_role
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.values.dates import Calendar

LEAST_COSINE = 0.5
"""With no word in common, this cosine is where unrelated texts stop."""
_COSINE_BESIDE_GUESS, _FILLER_WORDS = 0.3, 2
# How many messages the index is asked for: on a topic, on what others wrote of someone, in one chat, and on a
# stranger's name.
_ON_TOPIC, _OF_OTHERS, _ASIDE, _NAMING = 300, 160, 100, 900
# It gives passages, which hold about this many where a chat is sparse. One more is read for so much of the budget.
_FEW_IN_PASSAGE, _BUDGET_FOR_MESSAGE = 5, 40
_PLACES_BEHIND = 6
_BY_MEANING, _TITLED_CHATS, _NAMED_IN_TITLE = 16, 3, 0.75
_READ_AROUND, _SAME_SPOT = 10, 4


def _mark_needed_words(lookup: Lookup) -> None:
    concepts = lookup.query.concepts
    for concept in concepts:
        concept.is_needed |= concept.is_name
    # In "what did I cook on Purim", the day says more than the verb.
    has_thing = any(concept.is_needed and concept.weight and not concept.is_action for concept in concepts)
    if lookup.is_of_few_days and not has_thing:
        for concept in concepts:
            concept.is_needed = False


def _note_roles(searcher: Searcher, lookup: Lookup) -> None:
    keys = [concept.word for concept in lookup.query.concepts if concept.weight]
    for span in () if lookup.scope.people else islice(trades_in(keys), 1):
        role = role_words(" ".join(keys[span.start : span.stop]))
        for chat in chats_of_role(searcher, lookup.scope.directory, role):
            lookup.roles[chat] = dict.fromkeys(span, 1.0)


def is_hit(lookup: Lookup, line: Line) -> bool:
    query, hits = lookup.query, held_by(lookup, line)
    # "Thanks" and "ok" are fairly close to every short question.
    if line.cosine >= LEAST_COSINE and line.length > _FILLER_WORDS:
        return True
    # A word that only the model links to the question needs the model to think the whole text near it too.
    return query.on_topic(hits) and (line.cosine >= _COSINE_BESIDE_GUESS or not query.is_guess(hits))


def _source(line: Line) -> tuple[bool, int | None]:
    return line.item.is_document, line.item.id if line.item.is_document else line.item.chat_id


def _near_name(name: Query, lines: Sequence[Line]) -> set[Line]:
    """The messages beside the whole of a name, and the documents that hold it."""

    def holds(line: Line) -> bool:
        heading = "" if isinstance(line.item, Message) else line.item.heading
        return name.names.issubset(name.hits(line.text)[0] | name.hits(heading)[0])

    naming = list(filter(holds, lines)) if name.names else []
    documents = {line.item for line in naming if line.item.is_document}
    beside = {message for line in naming for message in line.window()}
    return {line for line in lines if line.item in documents or line.item in beside}


def _taking_turns(passages: Sequence[Passage]) -> list[Passage]:
    """A chat's further passages fall behind, so that one long chat does not crowd out the others."""
    seen, places = Counter[int | None](), {}
    for place, passage in enumerate(passages):
        places[passage] = place + _PLACES_BEHIND * seen[passage.chat_id]
        seen[passage.chat_id] += 1
    return sorted(passages, key=places.__getitem__)


def _spots(ranking: Iterable[Line]) -> Iterator[Message]:
    """The best message of each exchange."""
    seen: set[Message] = set()
    for line in ranking:
        if isinstance(line.item, Message) and line.item not in seen:
            seen.update(line.window(_SAME_SPOT))
            yield line.item


class Finder:
    def __init__(self, searcher: Searcher, scope: Scope, calendar: Calendar) -> None:
        self._searcher, self._scope, plan = searcher, scope, scope.plan
        self._named = searcher.query(plan)
        query = self._named.without_names() if scope.people and plan["topic"] else self._named
        name = searcher.words((), plan["names"] if scope.people else ())
        self.lookup = Lookup(searcher.archive, scope, query, name, calendar, Texts(searcher.archive))
        _mark_needed_words(self.lookup)
        _note_roles(searcher, self.lookup)

    def passages(self, query: Query, only: Filter, messages: int = 0) -> list[Passage]:
        """By words until they hold that many messages, or as many as the budget suggests; and then by meaning."""
        archive, index, event = self._searcher.archive, self._searcher.finder, self._scope.event
        messages = messages or max(_ON_TOPIC, self._searcher.budget // _BUDGET_FOR_MESSAGE)
        with index.held():
            ids = index.by_words(query.weights(), only, messages // _FEW_IN_PASSAGE)
            short = None if query.vector is None else Projection(archive)(query.vector)
            more = index.by_meaning(short, only, _BY_MEANING) if short else []
            if event and (ids or more):
                then = replace(only, since=event[0], until=event[1] + TOLD_WITHIN)
                more += index.by_words(query.weights(), then, _BY_MEANING // 2)
        of_chats, of_documents = split_by_source(passages_by_id(archive, ids))
        of_chats = _taking_turns(of_chats)
        sizes = accumulate(passage.size for passage in of_chats)
        kept = [passage for passage, size in zip(of_chats, sizes, strict=True) if size - passage.size < messages]
        return [*kept, *of_documents, *passages_by_id(archive, more)]

    def titled_chats(self) -> list[int]:
        """The chats whose own name holds a word of the question: the plumber need not write "plumber"."""
        lookup, only = self.lookup, self._scope.everyone

        def is_named(chat: Chat) -> bool:
            is_allowed = chat.id not in only.not_chats and (not only.chats or chat.id in only.chats)
            held = lookup.in_title(chat).items() if is_allowed else ()
            return any(i in lookup.query.needed and sure >= _NAMED_IN_TITLE for i, sure in held)

        return [chat.id for chat in islice(filter(is_named, self._scope.directory.chats.values()), _TITLED_CHATS)]

    def reader(self, passages: Iterable[Passage]) -> LineReader:
        reader = LineReader(self.lookup, self._searcher.skimmer)
        reader.add_passages(passages)
        return reader

    def widened(self, reader: LineReader, chats: Iterable[int] = ()) -> list[Line]:
        """Ranked, once the talk around its best lines and the end of each of these chats have been read too."""
        for message in islice(_spots(rank(self.lookup, reader.lines())), _READ_AROUND):
            reader.add_around(message)
        for chat in chats:
            reader.add_latest(chat)
        return rank(self.lookup, reader.lines())

    def _relevant(self, ranking: list[Line], chats: Iterable[int] = ()) -> list[Line]:
        """Those of the chats and documents in which some line is a hit, and of these chats."""
        sources = {_source(line) for line in ranking if is_hit(self.lookup, line)} | {(False, chat) for chat in chats}
        return [line for line in ranking if _source(line) in sources]

    def _of_people(self) -> list[Line]:
        """What they wrote; and, unless their own words are asked for, the chats and documents that name them."""
        scope, lookup, plan = self._scope, self.lookup, self._scope.plan
        passages, is_of_own_words = self.passages(lookup.query, scope.involving), plan["role"] in ("from", "to")
        if not is_of_own_words:
            passages += self.passages(self._named, scope.everyone, _OF_OTHERS)
        has_topic = plan["topic"] and not plan["document"]
        titled = self.titled_chats() if has_topic else []
        chats = [*titled, *scope.direct_chats[: _TITLED_CHATS * bool(has_topic or plan["wanted"])]]
        ranking = self.widened(self.reader(passages), chats)
        naming = set() if is_of_own_words else set(map(_source, _near_name(lookup.name, ranking)))

        def is_of_them(line: Line) -> bool:
            is_theirs = scope.is_theirs(line.item) or any(map(scope.is_theirs, line.window()))
            return is_theirs or _source(line) in naming or line.item.chat_id in titled

        return self._relevant(list(filter(is_of_them, ranking)), chats if plan["wanted"] else titled)

    def _of_stranger(self) -> list[Line]:
        """Only what holds the whole name counts. Within those documents, the topic is looked for everywhere."""
        everyone, query, plan = self._scope.everyone, self.lookup.query, self._scope.plan
        name = self._searcher.words((), plan["names"])
        reader = self.reader(self.passages(name, everyone, _NAMING))
        documents = tuple({line.item.id for line in _near_name(name, reader.lines()) if line.item.is_document})
        if plan["topic"]:
            reader.add_passages(self.passages(query, everyone))
            reader.add_passages(self.passages(query, replace(everyone, documents=documents)) if documents else [])
        ranking = rank(self.lookup, reader.lines())
        return list(filter(_near_name(name, ranking).__contains__, ranking))

    def _opening(self, document_id: int) -> list[Line]:
        reader = self.reader([])
        for document in documents_by_id(self._searcher.archive, [document_id]).values():
            reader.add_piece(document, 0, CHUNK_CHARACTERS)
        return rank(self.lookup, reader.lines())

    def ranking(self) -> list[Line]:
        """For a question's reply, best first."""
        scope, query, plan = self._scope, self.lookup.query, self._scope.plan
        if scope.people or plan["names"]:
            return self._of_people() if scope.people else self._of_stranger()
        titled = self.titled_chats() if plan["topic"] and not plan["document"] else []
        passages = self.passages(query, scope.exact)
        passages += self.passages(query, replace(scope.everyone, chats=tuple(titled)), _ASIDE) if titled else []
        ranking = self._relevant(self.widened(self.reader(passages), titled), titled)
        return self._opening(plan["document"]) if plan["document"] and not ranking else ranking

    def later_in_chat(self, message: Message, words: Sequence[str]) -> list[Line]:
        """The rest of its chat, searched for some words."""
        everyone = self._scope.everyone
        since = replace(everyone, chats=(message.chat_id,), since=max(message.time, everyone.since))
        return rank(self.lookup, self.reader(self.passages(self._searcher.words(words), since, _ASIDE)).lines())
