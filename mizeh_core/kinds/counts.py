"""How many messages or documents there are, and who wrote most."""

from collections import Counter
from itertools import islice

from mizeh_core.archive.filter import NOBODY
from mizeh_core.archive.messages import count_by_handle
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.selection import Selection
from mizeh_core.language.layout import isolate
from mizeh_core.search.scope import Scope

_RANKED, _EVIDENCE_ITEMS = 5, 20


class _Tally(Selection):
    @property
    def noun(self) -> str:
        return "documents" if self.inquiry.plan["subject"] == "documents" else "messages"

    def by_handle(self, scope: Scope) -> Counter[int]:
        if self.noun == "messages" and not self.query.concepts:
            return count_by_handle(self.inquiry.archive, scope.exact)
        items = self.documents(scope) if self.noun == "documents" else self.messages(scope)
        return Counter(item.handle_id or 0 for item in items)

    def line(self, count: int, name: str = "") -> str:
        amount = self.inquiry.say(f"count.{self.noun}", count=count)
        amount = self.inquiry.say("at_least", amount=amount) if self.is_cut else amount
        return f"{isolate(name)}: {amount}" if name else amount

    def result(self, lines: list[str], examples: Scope) -> Result:
        items = self.documents(examples) if self.noun == "documents" else self.messages(examples)
        self.show(islice(items, _EVIDENCE_ITEMS), size=0)
        return self.inquiry.result(headline=lines[0], lines=lines[1:], is_computed=True)


def count(inquiry: Inquiry) -> Result:
    if inquiry.scope.people and inquiry.manner.is_of_private_chat:
        inquiry = inquiry.changed(chats=list(inquiry.scope.direct_chats or NOBODY))
    tally, scope = _Tally(inquiry), inquiry.scope
    lines = [tally.line(tally.by_handle(scope).total())]
    if len(scope.people) > 1:
        lines += [tally.line(tally.by_handle(scope.of([person])).total(), person.name) for person in scope.people]
    return tally.result(lines, scope)


def most(inquiry: Inquiry) -> Result:
    inquiry = inquiry.changed(is_mine=False, role="from")
    tally, scope, directory = _Tally(inquiry), inquiry.scope, inquiry.directory
    counts = Counter[int]()
    for number, written in tally.by_handle(scope).items():
        person = directory.person(number)
        # In a group the owner is one of the writers. Across the archive they would always come first.
        if person and (inquiry.plan["chats"] or scope.people or not person.is_owner):
            counts[person.id] += written
    ranked = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:_RANKED]
    if not ranked:
        return inquiry.result("nothing")
    lines = [tally.line(written, directory.name_of(number)) for number, written in ranked]
    return tally.result(lines, scope.of(directory.persons([ranked[0][0]])))
