"""The open loops in a plan's scope, and how a list of them is shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property

from babel.dates import format_timedelta

from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.archive.messages import Message, messages_before
from mizeh_core.kinds.inquiry import PAGE, Inquiry
from mizeh_core.kinds.loops import Loop, Stretch, owner_words
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language import speech_acts as acts
from mizeh_core.language.clock import DAY, MINUTE, to_time
from mizeh_core.language.layout import MOST_CHARACTERS, isolate, listing, shorten
from mizeh_core.notes.replies import names_writer
from mizeh_core.search.evidence import Quote
from mizeh_core.search.query import GUESSED
from mizeh_core.search.scope import period_of

OLD_SECONDS = 30 * DAY
"""An item that is older than this comes after the first page."""
_DEEDS = ("to_bring", "to_send", "to_pay", "to_buy", "to_return")
_READ_IN_ALL, _LEAST_PER_CHAT, _MOST_PER_CHAT = 3000, 20, 600
_FURTHEST_BACK, _TIME_TO_CLOSE = 365 * DAY, 30 * DAY
_WORDS_SHOWN, _BURST_SHOWN, _NAMES_SHOWN, _NAME_SHOWN = 200, 5, 8, 30
_ITEM_FRAME, _LINE_FRAME, _PAGE_FRAME = 75, 30, 300

Finder = Callable[[Stretch, bool], Iterable[Loop]]
"""The loops of a stretch, and whether the closed ones are needed too."""


def how_long_ago(inquiry: Inquiry, time: int) -> str:
    passed = max(inquiry.days.calendar.now - to_time(time), timedelta(seconds=MINUTE))
    words = format_timedelta(-passed, threshold=1.5, add_direction=True, locale=inquiry.days.language)
    # Babel's Hebrew repeats a dual as a figure.
    return words.removesuffix(" (2)")


def is_old(inquiry: Inquiry, loop: Loop) -> bool:
    return (inquiry.days.calendar.now - to_time(loop.time)).total_seconds() > OLD_SECONDS


def loop_quote(inquiry: Inquiry, loop: Loop) -> Quote:
    """It also adds the loop to the evidence."""
    collector = inquiry.collector
    shown = [m for m in (loop.request, *loop.messages[-_BURST_SHOWN:], *loop.parts, loop.closed_by) if m]
    for message in shown:
        collector.add_message(message, shown)
    quotes = [collector.quote_message(message, shorten(message.text or "", _WORDS_SHOWN)) for message in shown]
    # A bare yes says nothing without its request, which then leads.
    lead = int(loop.request is not None and acts.has_matter(loop.first.text))
    where = " · ".join(
        filter(None, [shorten(quotes[lead].where, _NAME_SHOWN), how_long_ago(inquiry, shown[lead].time)])
    )
    return replace(quotes[lead], where=where, before=quotes[:lead], after=quotes[lead + 1 :])


class OpenItems:
    def __init__(self, inquiry: Inquiry, find: Finder, *, ages: bool = True) -> None:
        """`ages` says that old items matter less, and come after the first page."""
        self.inquiry, self._find, self._ages = inquiry, find, ages
        self.topic = [word for word in inquiry.plan["topic"] if not acts.does("vague", word)]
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
    def _stretches(self) -> list[Stretch]:
        """The end of each chat. The fewer the chats, the further back each is read."""
        archive, directory, chats = self.inquiry.archive, self.inquiry.directory, self._chats()
        count = min(max(_READ_IN_ALL // max(len(chats), 1), _LEAST_PER_CHAT), _MOST_PER_CHAT)
        runs = [messages_before(archive, chat, self._until + _TIME_TO_CLOSE, 0, count) for chat in chats]
        newest, called = max((run[-1].time for run in runs if run), default=0), owner_words(directory)
        runs = [[message for message in run if newest - message.time < _FURTHEST_BACK] for run in runs]
        return [Stretch(archive, directory, run, called) for run in runs if run]

    def _is_theirs(self, loop: Loop) -> bool:
        scope = self.inquiry.scope
        if not scope.people or scope.is_theirs(loop.first) or (loop.request and scope.is_theirs(loop.request)):
            return True
        is_mine = loop.first.handle_id in self.inquiry.directory.owner_handles
        return is_mine and any(names_writer(loop.text, person.name) for person in scope.people)

    def loops(self, *, with_closed: bool = False) -> list[Loop]:
        """Newest first, whatever their topic."""
        barred = self.inquiry.scope.everyone.not_authors
        found = (
            loop
            for stretch in self._stretches
            for loop in self._find(stretch, with_closed)
            if (with_closed or not loop.closed_by) and loop.time >= self._since and loop.first.time <= self._until
        )
        wanted = (loop for loop in found if self._is_theirs(loop) and loop.first.handle_id not in barred)
        return sorted(wanted, key=lambda loop: (-loop.time, -loop.first.id))

    def _on_topic(self, loops: Sequence[Loop]) -> list[Loop]:
        """Those whose own words hold most of the topic, or else whose chat or surroundings do."""
        query, inquiry = self.inquiry.searcher.words(self.topic), self.inquiry

        def share(text: str) -> float:
            return query.coverage({i: sure for i, sure in query.in_label(text).items() if sure > GUESSED})

        def fit(loop: Loop) -> float:
            place = [inquiry.collector.chat_title(loop.first.chat_id), inquiry.directory.name_of(loop.first.handle_id)]
            around = " ".join([loop.text, *place, *(message.text or "" for message in loop.context)])
            return share(loop.text) + share(around) / 2

        fits = list(map(fit, loops))
        best = max(fits, default=0)
        return [loop for loop, value in zip(loops, fits, strict=True) if value > best / 2]

    def open_on_topic(self) -> list[Loop]:
        return self._on_topic(self.loops()) if self.topic else self.loops()

    def _of_the_deed(self, loops: list[Loop]) -> list[Loop]:
        deeds = [deed for deed in _DEEDS if acts.does(deed, self.inquiry.plan["text"])]
        return [loop for loop in loops if any(acts.does(deed, loop.text) for deed in deeds)] or loops

    def other_side(self, loop: Loop) -> str:
        """The person, or the group to which the owner wrote."""
        directory, first = self.inquiry.directory, loop.first
        if directory.chats[first.chat_id].peer_id or first.handle_id in directory.owner_handles:
            return self.inquiry.collector.chat_title(first.chat_id)
        return directory.name_of(first.handle_id) or first.sender

    def _is_old(self, loop: Loop) -> bool:
        return self._ages and is_old(self.inquiry, loop)

    def _page(self, loops: Sequence[Loop]) -> Iterator[Loop]:
        room, rest = MOST_CHARACTERS - _PAGE_FRAME, loops[self.inquiry.plan["cursor"] :]
        for loop in rest:
            shown: list[Message] = [*filter(None, [loop.request]), *loop.messages[-_BURST_SHOWN:], *loop.parts]
            room -= _ITEM_FRAME + sum(_LINE_FRAME + min(len(m.text or ""), _WORDS_SHOWN) for m in shown) - _LINE_FRAME
            if loop is not rest[0] and (room < 0 or self._is_old(loop) != self._is_old(rest[0])):
                return
            yield loop

    def _listed(self, loops: Sequence[Loop], name: str) -> Result:
        inquiry, cursor, page = self.inquiry, self.inquiry.plan["cursor"], list(self._page(loops))
        current = [loop for loop in loops if not self._is_old(loop)] or loops
        names = list(dict.fromkeys(map(self.other_side, current)))
        names[_NAMES_SHOWN:] = [f"+{len(names) - _NAMES_SHOWN}"] * (len(names) > _NAMES_SHOWN)
        heading = inquiry.say(
            f"{name}.heading", names=listing(inquiry.say, [shorten(one, _NAME_SHOWN) for one in names])
        )
        is_single, left = not cursor and len(current) == 1, len(loops) - cursor - len(page)
        return inquiry.result(
            "answer" if page else "nothing",
            quotes=[loop_quote(inquiry, loop) for loop in page],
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

    def _closed(self, loop: Loop, name: str) -> Result:
        """It answers "did I reply?", and is only near to "what is open?"."""
        inquiry = self.inquiry
        is_withdrawn = not loop.is_promise and loop.closed_by and loop.closed_by.handle_id == loop.first.handle_id
        lines = [self._nothing_open(name), *([] if is_withdrawn else [inquiry.say(f"{name}.closed")])]
        is_near = loop.is_promise and not self.topic
        quotes = [loop_quote(inquiry, loop)]
        return inquiry.result("closest" if is_near else "answer", lines=lines, quotes=quotes)

    def _deed_words(self) -> list[str]:
        return [key for key in self.inquiry.sentence.keys if any(acts.does(deed, key) for deed in _DEEDS)]

    def _is_written_of(self, topic: list[str]) -> bool:
        searcher = self.inquiry.searcher
        query = searcher.words(topic)
        return bool(
            query.weights() and searcher.matching(self.inquiry.scope.involving, query, limit=PAGE, share=0.5)[0]
        )

    def _result(self, name: str) -> Result:
        inquiry, plan, every = self.inquiry, self.inquiry.plan, self.loops()
        if found := self._of_the_deed(self._on_topic(every) if self.topic else every):
            return self._listed(found, name)
        if plan["cursor"] and not self.topic:
            return Result("nothing")
        closed = self.loops(with_closed=True) if self.topic or plan["people"] or plan["chats"] else []
        if (closed := self._on_topic(closed) if self.topic else closed) and not plan["cursor"]:
            return self._closed(closed[0], name)
        lines = [self._nothing_open(name)]
        of_the_deed = self._of_the_deed(every)
        if self.topic and every and (plan["people"] or of_the_deed != every):
            others = self._listed(of_the_deed, name)
            lines.append(inquiry.say("loops.others"))
            return replace(others, found="closest", headline=None, leads_with_quote=False, lines=lines)
        topic = self.topic or (self._deed_words() if plan["people"] else [])
        if self._is_written_of(topic) and (near := search(inquiry.changed(kind="search", topic=topic))).quotes:
            lines.append(inquiry.say("loops.closest"))
            return replace(near, found="closest", headline=None, leads_with_quote=False, lines=lines)
        return Result("nothing", lines=lines)

    def result(self, name: str) -> Result:
        """`name` begins the keys of its wording."""
        result = self._result(name)
        return replace(result, is_computed=True, names_its_scope=not self.inquiry.plan["since"])
