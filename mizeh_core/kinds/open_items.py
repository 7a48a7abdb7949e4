"""The open requests, promises or debts in a plan's scope, and how a list of them is shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property

from babel.dates import format_timedelta

from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.archive.messages import Message, messages_before
from mizeh_core.kinds.inquiry import PAGE, Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language.clock import DAY, MINUTE, to_seconds, to_time
from mizeh_core.language.layout import MOST_CHARACTERS, isolate, listing, shorten
from mizeh_core.language.speech_acts import does
from mizeh_core.notes.notebook import entry_of
from mizeh_core.notes.record import Note
from mizeh_core.notes.replies import names_writer
from mizeh_core.notes.subject import Subject
from mizeh_core.search.evidence import Quote
from mizeh_core.search.query import GUESSED
from mizeh_core.search.scope import period_of

OLD_SECONDS = 30 * DAY
"""An item that nobody has spoken of for this long was most likely dealt with some other way."""
_READ_IN_ALL, _LEAST_PER_CHAT, _MOST_PER_CHAT = 3000, 20, 600
_FURTHEST_BACK, _TIME_TO_CLOSE = 365 * DAY, 30 * DAY
_WORDS_SHOWN, _NAMES_SHOWN, _NAME_SHOWN = 200, 8, 30
_FIRST_SHOWN, _LAST_SHOWN = 2, 3
_ITEM_FRAME, _LINE_FRAME, _PAGE_FRAME = 75, 30, 300

_CONTEXT = 8

FindNotes = Callable[[Sequence[Message]], Iterable[Note]]
"""The notes of a stretch of one chat, open or not."""


def how_long_ago(inquiry: Inquiry, time: int) -> str:
    passed = max(inquiry.days.calendar.now - to_time(time), timedelta(seconds=MINUTE))
    words = format_timedelta(-passed, threshold=1.5, add_direction=True, locale=inquiry.days.language)
    # Babel's Hebrew repeats a dual as a figure.
    return words.removesuffix(" (2)")


def _messages(note: Note) -> list[Message]:
    """From the first word on it to the last."""
    return [said.item for said in note.all_said() if isinstance(said.item, Message)]


def _is_closed_by_message(note: Note) -> bool:
    follows_open_one = note.link is not None and note.link.note.is_open and note.link.note.sort == note.sort
    return follows_open_one and not (note.is_open or note.is_closed_by_owner)


def _own(note: Note) -> list[Message]:
    """The messages in which its writer asks or promises."""
    messages = _messages(note)[: -1 if _is_closed_by_message(note) else None]
    return [message for message in messages if message.handle_id == note.who] or _messages(note)[:1]


def _shown(note: Note) -> list[Message]:
    messages = _messages(note)
    return messages[:_FIRST_SHOWN] + messages[_FIRST_SHOWN:][-_LAST_SHOWN:]


def _text(note: Note) -> str:
    return note.what or note.all_said()[0].text


def item_quote(inquiry: Inquiry, note: Note) -> Quote:
    """It also adds the note's messages to the evidence."""
    collector, shown, first = inquiry.collector, _shown(note), _own(note)[0]
    for message in shown:
        collector.add_message(message, shown)
    quotes = [collector.quote_message(message, shorten(message.text or "", _WORDS_SHOWN)) for message in shown]
    # A bare yes says nothing without its request, which then leads.
    lead = shown.index(first) if first in shown and Subject.of(first.text) else 0
    where = " · ".join(
        filter(None, [shorten(quotes[lead].where, _NAME_SHOWN), how_long_ago(inquiry, shown[lead].time)])
    )
    return replace(quotes[lead], where=where, before=quotes[:lead], after=quotes[lead + 1 :], entry=entry_of(note))


class OpenItems:
    def __init__(self, inquiry: Inquiry, find: FindNotes, *, ages: bool = True) -> None:
        """`ages` says that old items matter less, and come after the first page."""
        self.inquiry, self._find, self._ages = inquiry, find, ages
        self.topic = [word for word in inquiry.plan["topic"] if not does("vague", word)]
        self.topic += inquiry.plan["names"] if inquiry.plan["stranger"] and not inquiry.plan["people"] else []
        since, until = period_of(inquiry.plan)
        is_ahead = since != EARLIEST and to_time(since) > inquiry.days.calendar.now
        self._since, self._until = (EARLIEST, LATEST) if is_ahead else (since, until)

    def _chats(self) -> list[int]:
        scope, directory = self.inquiry.scope, self.inquiry.directory
        theirs = [*scope.direct_chats, *(h.chat_id for person in scope.people for h in person.handles if h.chat_id)]
        chats = scope.everyone.chats or (theirs if scope.people else directory.chats)
        return [
            chat for chat in dict.fromkeys(chats) if chat in directory.chats and chat not in scope.everyone.not_chats
        ]

    @cached_property
    def _notes(self) -> list[Note]:
        """Newest first, from the end of each chat. The fewer the chats, the further back each is read."""
        archive, chats = self.inquiry.archive, self._chats()
        count = min(max(_READ_IN_ALL // max(len(chats), 1), _LEAST_PER_CHAT), _MOST_PER_CHAT)
        runs = [messages_before(archive, chat, self._until + _TIME_TO_CLOSE, 0, count) for chat in chats]
        newest = max((run[-1].time for run in runs if run), default=0)
        runs = [[message for message in run if newest - message.time < _FURTHEST_BACK] for run in runs]
        found = [(_own(note), note) for run in runs if run for note in self._find(run)]
        found.sort(key=lambda pair: (-pair[0][-1].time, -pair[0][0].id))
        barred = self.inquiry.scope.everyone.not_authors
        return [
            note
            for own, note in found
            if own[-1].time >= self._since and own[0].time <= self._until
            if note.who not in barred and self._is_theirs(note)
        ]

    def _is_theirs(self, note: Note) -> bool:
        scope = self.inquiry.scope
        if not scope.people or any(map(scope.is_theirs, [_messages(note)[0], _own(note)[0]])):
            return True
        is_mine = note.who in self.inquiry.directory.owner_handles
        return is_mine and any(names_writer(_text(note), person.name) for person in scope.people)

    def items(self) -> list[Note]:
        """The open ones, newest first, whatever their topic. Only a question that names something reaches old ones."""
        plan = self.inquiry.plan
        is_narrow = self.topic or plan["people"] or plan["chats"] or plan["since"]
        return [note for note in self._notes if note.is_open and (is_narrow or not self._is_old(note))]

    def _on_topic(self, notes: Sequence[Note]) -> list[Note]:
        """Those whose own words hold most of the topic, or else whose chat or surroundings do."""
        query, inquiry = self.inquiry.searcher.words(self.topic), self.inquiry

        def share(text: str) -> float:
            return query.coverage({i: sure for i, sure in query.in_label(text).items() if sure > GUESSED})

        def fit(note: Note) -> float:
            first = _messages(note)[0]
            place = [inquiry.collector.chat_title(first.chat_id), inquiry.directory.name_of(note.who)]
            before = messages_before(inquiry.archive, first.chat_id, first.time, first.id, _CONTEXT)
            around = " ".join([_text(note), *place, *(m.text or "" for m in before if first.time - m.time < DAY)])
            return share(_text(note)) + share(around) / 2

        fits = list(map(fit, notes))
        best = max(fits, default=0)
        return [note for note, value in zip(notes, fits, strict=True) if value > best / 2]

    def open_on_topic(self) -> list[Note]:
        return self._on_topic(self.items()) if self.topic else self.items()

    def _of_the_deed(self, notes: list[Note]) -> list[Note]:
        deeds = self.inquiry.plan["list_wanted"]["deeds"]
        return [note for note in notes if any(does(deed, _text(note)) for deed in deeds)] or notes

    def other_side(self, note: Note) -> str:
        """The person, or the group to which the owner wrote."""
        directory, first = self.inquiry.directory, _own(note)[0]
        if directory.chats[first.chat_id].peer_id or first.handle_id in directory.owner_handles:
            return self.inquiry.collector.chat_title(first.chat_id)
        return directory.name_of(first.handle_id) or first.sender

    def _is_old(self, note: Note) -> bool:
        return self._ages and to_seconds(self.inquiry.days.calendar.now) - _own(note)[-1].time > OLD_SECONDS

    def _page(self, notes: Sequence[Note]) -> Iterator[Note]:
        room, rest = MOST_CHARACTERS - _PAGE_FRAME, notes[self.inquiry.plan["cursor"] :]
        for note in rest:
            shown = _shown(note)
            room -= _ITEM_FRAME + sum(_LINE_FRAME + min(len(m.text or ""), _WORDS_SHOWN) for m in shown) - _LINE_FRAME
            if note is not rest[0] and (room < 0 or self._is_old(note) != self._is_old(rest[0])):
                return
            yield note

    def _listed(self, notes: Sequence[Note], name: str) -> Result:
        inquiry, cursor, page = self.inquiry, self.inquiry.plan["cursor"], list(self._page(notes))
        current = [note for note in notes if not self._is_old(note)] or notes
        names = list(dict.fromkeys(map(self.other_side, current)))
        names[_NAMES_SHOWN:] = [f"+{len(names) - _NAMES_SHOWN}"] * (len(names) > _NAMES_SHOWN)
        heading = inquiry.say(
            f"{name}.heading", names=listing(inquiry.say, [shorten(one, _NAME_SHOWN) for one in names])
        )
        is_single, left = not cursor and len(current) == 1, len(notes) - cursor - len(page)
        return inquiry.result(
            "answer" if page else "nothing",
            quotes=[item_quote(inquiry, note) for note in page],
            headline=None if is_single else heading,
            leads_with_quote=is_single,
            lines=[heading] * is_single,
            caveats=[inquiry.say("loops.more", count=left)] * (left > 0),
            has_more=left > 0,
        )

    def _nothing_open(self, name: str) -> str:
        inquiry = self.inquiry
        about = [inquiry.say("topic", topic=isolate(" ".join(self.topic)))] if self.topic else []
        chats = [inquiry.collector.chat_title(chat) for chat in inquiry.plan["chats"]]
        names = [person.name for person in inquiry.scope.people] or chats
        about += [f"({listing(inquiry.say, names[:_NAMES_SHOWN])})"] if names else []
        return " ".join([inquiry.say(f"{name}.none"), *about]) + "."

    def _closed(self, note: Note, name: str) -> Result:
        """It answers "did I reply?", and is only near to "what is open?"."""
        inquiry = self.inquiry
        lines = [self._nothing_open(name), *([inquiry.say(f"{name}.closed")] if note.state == "done" else [])]
        has_lapsed = not _is_closed_by_message(note)
        lines += [inquiry.say("loops.lapsed")] * has_lapsed
        lines = [lines[0], inquiry.say("loops.closed_by_you")] if note.is_closed_by_owner else lines
        is_near = note.sort == "promise" and not self.topic
        quotes = [item_quote(inquiry, note)]
        return inquiry.result("closest" if is_near else "answer", lines=lines, quotes=quotes)

    def _is_written_of(self, topic: list[str]) -> bool:
        searcher = self.inquiry.searcher
        query = searcher.words(topic)
        return bool(
            query.weights() and searcher.matching(self.inquiry.scope.involving, query, limit=PAGE, share=0.5)[0]
        )

    def _result(self, name: str) -> Result:
        inquiry, plan, every = self.inquiry, self.inquiry.plan, self.items()
        if found := self._of_the_deed(self._on_topic(every) if self.topic else every):
            return self._listed(found, name)
        if plan["cursor"] and not self.topic:
            return Result("nothing")
        closed = self._notes if self.topic or plan["people"] or plan["chats"] else []
        if (closed := self._on_topic(closed) if self.topic else closed) and not plan["cursor"]:
            return self._closed(closed[0], name)
        lines = [self._nothing_open(name)]
        of_the_deed = self._of_the_deed(every)
        if self.topic and every and (plan["people"] or of_the_deed != every):
            others = self._listed(of_the_deed, name)
            lines.append(inquiry.say("loops.others"))
            return replace(others, found="closest", headline=None, leads_with_quote=False, lines=lines)
        topic = self.topic or (plan["list_wanted"]["deed_words"] if plan["people"] else [])
        if self._is_written_of(topic) and (near := search(inquiry.changed(kind="search", topic=topic))).quotes:
            lines.append(inquiry.say("loops.closest"))
            return replace(near, found="closest", headline=None, leads_with_quote=False, lines=lines)
        return Result("nothing", lines=lines)

    def result(self, name: str) -> Result:
        """`name` begins the keys of its wording."""
        result = self._result(name)
        return replace(result, is_computed=True, names_its_scope=not self.inquiry.plan["since"])
