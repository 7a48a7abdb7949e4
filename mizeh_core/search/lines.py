"""What a search reads: messages in their stretches of talk, and pieces of documents."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from mizeh_core.archive.documents import Document, documents_by_id
from mizeh_core.archive.messages import Message, messages_before
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.index.passages import Passage, passage_messages
from mizeh_core.index.vectors import Unit, message_units, stored_vectors
from mizeh_core.search.lookup import Lookup
from mizeh_core.search.query import Hits, joined
from mizeh_core.search.skimming import Skimmer

REACH = 2
"""How many messages on each side are a message's neighbours."""
# Around a promising line: so many messages, as far as they fit in so many characters.
BEFORE, AFTER, _LATEST = (6, 250), (20, 800), (60, 2400)


@dataclass(eq=False, slots=True)
class Line:
    """A message, or a piece of a document."""

    item: Message | Document
    text: str
    hits: Hits
    length: int
    """In words."""
    start: int = 0
    """Where a piece stands in its document."""
    follows: bool = False
    """Nothing of note stands between it and the line that was read before it."""
    is_routine: bool = False
    sitting: list[Message] = field(default_factory=list, repr=False)
    position: int = 0
    cosine: float = 0.0
    share: float = 0.0
    """How likely it is to be the line that answers. The shares of a ranking add up to 1 at most."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def place(self) -> tuple[bool, int, int, int]:
        """Sorts the lines of one chat or document together, in order."""
        item = self.item
        return (True, item.id, 0, self.start) if isinstance(item, Document) else (False, *_place(item))

    def window(self, reach: int = REACH) -> list[Message]:
        return self.sitting[max(self.position - reach, 0) : self.position + reach + 1]


def held_by(lookup: Lookup, line: Line) -> Hits:
    """A piece of a document holds the words of its title too."""
    item = line.item
    return joined([line.hits, lookup.query.hits(item.heading)[0]]) if isinstance(item, Document) else line.hits


def sittings_of(messages: Sequence[Message], pause: int = SITTING_GAP) -> list[list[Message]]:
    gaps = (i + 1 for i, (a, b) in enumerate(pairwise(messages)) if b.time - a.time > pause)
    return [list(messages[start:end]) for start, end in pairwise([0, *gaps, len(messages)]) if end > start]


def _place(message: Message) -> tuple[int, int, int]:
    return message.chat_id, message.time, message.id


class LineReader:
    """Gathers what the lookup's scope allows, and reads each text once."""

    def __init__(self, lookup: Lookup, skimmer: Skimmer) -> None:
        self._lookup, self._archive, self._skimmer = lookup, lookup.archive, skimmer
        self._allows = lookup.scope.everyone.allows
        self._runs: list[list[Message]] = []
        self._read: dict[tuple[int, int, int], list[Line]] = {}
        self._pieces: dict[tuple[int, int], Line] = {}
        self._cosines: dict[str, float] = {}

    def add_passages(self, passages: Iterable[Passage]) -> None:
        passages = list({passage.id: passage for passage in passages}.values())
        documents = documents_by_id(self._archive, [p.document_id for p in passages if p.document_id])
        for passage in passages:
            if passage.document_id is None:
                place = passage.chat_id or 0, passage.first_time or 0, passage.start
                before = messages_before(self._archive, *place, REACH)
                self._runs.append(before + passage_messages(self._archive, passage, REACH))
            elif (document := documents.get(passage.document_id)) and self._allows(document):
                self.add_piece(document, passage.start, passage.size)

    def add_piece(self, document: Document, start: int, size: int) -> None:
        text = self._lookup.texts[document.id][start : start + size]
        self._pieces[document.id, start] = Line(document, text, *self._lookup.query.hits(text), start)

    def add_around(self, message: Message) -> None:
        """A chat seldom names its subject twice, so the answer may follow it by days."""
        before, after = self._skimmer.before(message, *BEFORE), self._skimmer.after(message, *AFTER)
        self._runs.append([*before, message, *after])

    def add_latest(self, chat: int) -> None:
        self._runs.append(self._skimmer.latest(chat, self._lookup.scope.everyone.until, *_LATEST))

    def _stretches(self) -> Iterator[list[Message]]:
        """The runs, joined where they meet."""
        stretch: set[Message] = set()
        end = (0, 0, 0)
        for run in sorted(filter(None, self._runs), key=lambda run: _place(run[0])):
            if _place(run[0]) > end:
                yield sorted(stretch, key=_place)
                stretch = set()
            stretch.update(run)
            end = max(end, _place(run[-1]))
        yield sorted(stretch, key=_place)

    def _lines_of(self, stretch: list[Message]) -> Iterator[Line]:
        hits, is_routine = self._lookup.query.hits, self._skimmer.is_routine
        telling = {message.id for message in self._skimmer.kept(stretch)}
        allowed = (message for message in stretch if message.text and self._allows(message))
        readable = [message for message in allowed if message.id in telling or hits(message.text or "")[0]]
        for sitting in sittings_of(readable):
            for position, message in enumerate(sitting):
                text, follows = message.text or "", message is not readable[0]
                yield Line(message, text, *hits(text), 0, follows, is_routine(message), sitting, position)

    def _messages(self) -> Iterator[Line]:
        for stretch in filter(None, self._stretches()):
            if (key := (stretch[0].id, stretch[-1].id, len(stretch))) not in self._read:
                self._read[key] = list(self._lines_of(stretch))
            yield from self._read[key]

    def _set_cosines(self, messages: Sequence[Line], pieces: Sequence[Line]) -> None:
        vector = self._lookup.query.vector
        if vector is None:
            return
        units = [unit for line in messages if not line.position for unit in message_units(line.sitting)]
        unread = [unit for unit in (*units, *(Unit(line.text) for line in pieces)) if unit.text not in self._cosines]
        stored = stored_vectors(self._archive, unread)
        self._cosines |= {unit.text: 0.0 for unit in unread}
        self._cosines |= {text: float(row @ vector) for text, row in stored.items() if len(row) == len(vector)}
        by_id = {line.item.id: line for line in messages}
        for unit in units:
            for line in map(by_id.__getitem__, unit.message_ids):
                line.cosine = max(line.cosine, self._cosines[unit.text])
        for line in pieces:
            line.cosine = max(self._cosines[line.text], 0.0)

    def lines(self) -> list[Line]:
        """Those of one chat or document stand together, in order."""
        messages, pieces = list(self._messages()), [self._pieces[key] for key in sorted(self._pieces)]
        for first, second in pairwise(pieces):
            between = self._lookup.texts[first.item.id][first.end : second.start]
            second.follows = first.item.id == second.item.id and not between.strip()
        self._set_cosines(messages, pieces)
        return messages + pieces
