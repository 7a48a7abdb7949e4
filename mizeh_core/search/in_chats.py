"""Messages as candidates. A message is about what its burst, the question that it answers and its chat are about."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from mizeh_core.archive.messages import Message
from mizeh_core.archive.replies import reply_links
from mizeh_core.language.clock import to_time
from mizeh_core.language.cues import LINK
from mizeh_core.notes.acts import asks_for_something
from mizeh_core.notes.replies import BURST_SECONDS, REPLY_REACH, SURE_REPLY, Exchanges, only_asks, wanted_by
from mizeh_core.search.expansion import excerpt
from mizeh_core.search.lookup import PRESENT, TOLD_WITHIN, Candidate, Lookup, Strengths, strongest
from mizeh_core.search.wanted_values import PLAIN_SORTS
from mizeh_core.values.times import find_times

# How much a word counts for a message when it stands elsewhere.
_EARLIER_IN_BURST, _LATER_IN_BURST, _IN_TITLE = 0.9, 0.6, 0.75
_JUST_BEFORE, _EARLIER, _LATER = 0.55, 0.42, 0.3
_STATEMENT_SHARE = 0.8
_BURST_REACH, _NEAR = 4, 2
_RUN_ON_CHARACTERS = 160
_QUOTED_CHARACTERS = 200
# People tell of a thing on the day, or in the week after it.
_OTHER_SIDE, _NAMED_NEARBY = 0.6, 0.7


class _Exchange:
    """Messages that follow one another in a chat."""

    def __init__(self, lookup: Lookup, exchanges: Exchanges, messages: Sequence[Message]) -> None:
        self._lookup, self._exchanges, self.messages = lookup, exchanges, messages
        self.own = [lookup.strengths(message.text or "") for message in messages]
        self._hits = [i for i, found in enumerate(self.own) if found]
        self._title = lookup.in_title(lookup.scope.directory.chats[messages[0].chat_id])

    def _asks(self, at: int) -> bool:
        """With no question mark, a message still shows that it asks by sharing the question's own "which"."""
        text = self.messages[at].text or ""
        is_echo = bool(self.own[at]) and len(text) < _RUN_ON_CHARACTERS // 2 and self._lookup.is_echoed_by(text)
        return is_echo or only_asks(text)

    def _is_burst(self, first: int, second: int) -> bool:
        a, b = self.messages[first], self.messages[second]
        return a.handle_id == b.handle_id and second - first <= _BURST_REACH and b.time - a.time <= BURST_SECONDS

    def _share(self, other: int, at: int) -> float:
        if other > at:
            return _LATER_IN_BURST if self._is_burst(at, other) else _LATER
        if self._is_burst(other, at):
            return _EARLIER_IN_BURST - 0.03 * (at - other - 1)
        surely = self._exchanges.answers(self.messages, other, at) if at - other <= REPLY_REACH else 0.0
        if surely >= SURE_REPLY:
            return surely * (1.0 if asks_for_something(self.messages[other].text or "") else _STATEMENT_SHARE)
        return _JUST_BEFORE if surely or at - other <= _NEAR else _EARLIER

    def _run_on(self, at: int) -> list[Message]:
        end, size = at + 1, len(self.messages[at].text or "")
        while end < len(self.messages) and self._is_burst(at, end):
            size += len(self.messages[end].text or "")
            if size > _RUN_ON_CHARACTERS:
                break
            end += 1
        return list(self.messages[at + 1 : end])

    def _link_before(self, at: int) -> set[int]:
        """People send a link, and then say what they think of it."""
        is_link = at and self._is_burst(at - 1, at) and LINK.fullmatch(self.messages[at - 1].text or "")
        return {at - 1} if is_link else set()

    def _names_them(self, at: int) -> bool:
        return self._lookup.names_them(self.messages[at].text or "")

    def _person(self, at: int) -> float:
        """How far the message is by, or about, the people asked about."""
        scope, message = self._lookup.scope, self.messages[at]
        if message.handle_id in (scope.mine if scope.is_outgoing else scope.handles):
            return 1.0
        if scope.is_outgoing or scope.plan["role"] == "from":
            return 0.0
        # In their own chat, their name is mostly said to them.
        if message.chat_id in scope.direct_chats:
            return _OTHER_SIDE
        if self._names_them(at):
            return 1.0
        is_named_before = any(map(self._names_them, range(max(at - _BURST_REACH, 0), at)))
        return _NAMED_NEARBY * (is_named_before or self._is_titled_for_them)

    @cached_property
    def _is_titled_for_them(self) -> bool:
        """A group called "Care for Mum" is about her."""
        return self._lookup.names_them(self._lookup.scope.directory.chats[self.messages[0].chat_id].title)

    def _period(self, at: int, lead_in: list[Message]) -> float:
        lookup, message = self._lookup, self.messages[at]
        times = (when for m in (*lead_in, message) for when in find_times(m.text or "", lookup.calendar_at(m.time)))
        if any(when.day and lookup.is_then(when.day, when.last_day) for when in times):
            return 1.0
        if lookup.is_then(to_time(message.time).date()):
            return 0.9
        return 0.6 * lookup.is_then(to_time(message.time - TOLD_WITHIN).date(), to_time(message.time).date())

    def _answers_same(self, at: int) -> bool:
        """Whether it answers a message that asked for the same sort of thing, as a bare "where?" does."""
        wanted = self._lookup.plan["wanted"]
        return bool(wanted) and any(
            len(text := self.messages[i].text or "") < _RUN_ON_CHARACTERS
            and wanted_by(text) == wanted
            and self._exchanges.answers(self.messages, i, at) >= SURE_REPLY
            for i in range(max(at - _BURST_REACH, 0), at)
        )

    def candidate(self, at: int) -> Candidate:
        lookup, message, own = self._lookup, self.messages[at], self.own[at]
        shares = {i: self._share(i, at) for i in self._hits if i != at}
        writer = lookup.in_label(lookup.scope.directory.name_of(message.handle_id))
        around = [(self.own[i], share) for i, share in shares.items()]
        strengths = strongest((own, 1.0), (self._title, _IN_TITLE), (writer, _IN_TITLE), *around)
        lead_in = [self.messages[i] for i in sorted(_explaining(own, self.own, shares, at) | self._link_before(at))]
        text = excerpt(message.text or "", lookup.query, _QUOTED_CHARACTERS)
        found = Candidate(message, text, own, strengths, lead_in=lead_in, run_on=self._run_on(at))
        found.features["replies"] = float(any(m.handle_id != message.handle_id for m in lead_in))
        asked = (i for i in shares if self.messages[i] in lead_in and self._asks(i))
        found.features["asks"] = float(self._asks(at))
        found.features["answers"] = float(
            any(self._exchanges.answers(self.messages, i, at) >= SURE_REPLY for i in asked)
        )
        found.features["answers_same"] = float(self._answers_same(at))
        if lookup.scope.people or lookup.scope.is_outgoing:
            found.features["person"] = self._person(at)
            is_elsewhere = message.chat_id not in lookup.scope.direct_chats
            found.features["named_here"] = float(is_elsewhere and self._names_them(at))
            found.features["speaks_of_self"] = float(
                found.features["person"] == _OTHER_SIDE and found.sentence.has("first_person")
            )
        if lookup.days:
            found.features["period"] = self._period(at, lead_in)
        return found

    def worth_weighing(self) -> Iterator[int]:
        """A value may come several messages after the words that it is for. Any other answer stands closer."""
        hits, query = self._hits, self._lookup.query
        is_open = self._title or not hits or query.is_loose or self._lookup.plan["wanted"] in PLAIN_SORTS
        is_for_value = bool(self._lookup.plan["wanted"]) and self._lookup.plan["wanted"] != "person"
        reaches = [REPLY_REACH if is_for_value or self._asks(i) else _NEAR for i in hits]
        spans = (range(hit - 1 - is_for_value, hit + reach + 1) for hit, reach in zip(hits, reaches, strict=True))
        near_hits = set[int]().union(*spans)
        for at, message in enumerate(self.messages):
            if (is_open or at in near_hits) and any(map(str.isalnum, message.text or "")):
                yield at


def _explaining(own: Strengths, others: list[Strengths], shares: dict[int, float], at: int) -> set[int]:
    """For each concept that a message lacks, the earlier message that gives it best."""
    best: dict[int, tuple[float, int]] = {}
    for i, share in shares.items():
        for concept in others[i].keys() - own.keys() if i < at and share > PRESENT else ():
            best[concept] = max(best.get(concept, (0.0, 0)), (share * others[i][concept], i))
    return {i for _, i in sorted(best.values(), reverse=True)[:_NEAR]}


def message_candidates(lookup: Lookup, runs: Sequence[Sequence[Message]]) -> Iterator[Candidate]:
    links = reply_links(lookup.archive, [message.id for run in runs for message in run])
    exchanges = Exchanges(lookup.scope.directory, links)
    for run in (_Exchange(lookup, exchanges, messages) for messages in runs if messages):
        yield from map(run.candidate, run.worth_weighing())
