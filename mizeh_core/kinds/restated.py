"""A sum that was stated anew over time, such as the rent in a lease and in its addendum."""

from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from mizeh_core.kinds.ledger import Ledger
from mizeh_core.kinds.quotations import quote_of
from mizeh_core.kinds.result import Result
from mizeh_core.question.types import TOPIC_SEARCH
from mizeh_core.search.answering import Search
from mizeh_core.search.gathering import gather
from mizeh_core.search.lookup import Candidate
from mizeh_core.values.finding import find_values
from mizeh_core.values.money import money

# Sums further apart than this are more likely of two matters.
_MOST_TIMES = Decimal("1.5")
_SURE = 0.9


class _Stated(NamedTuple):
    found: Candidate
    amount: Decimal
    currency: str


class Restated:
    def __init__(self, ledger: Ledger) -> None:
        self._inquiry = inquiry = ledger.inquiry.changed(kind=TOPIC_SEARCH, topic=ledger.subject, wanted="amount")
        self._answer = Search(inquiry.searcher, inquiry.scope, inquiry.days.calendar).run()
        self._query = inquiry.searcher.words(ledger.subject)

    def _names_it(self, found: Candidate) -> bool:
        return sum(sure >= _SURE for sure in self._query.in_label(found.text).values()) == len(self._query.concepts)

    @cached_property
    def _sums(self) -> list[_Stated]:
        """Newest first. A sum counts only where its own line names the matter."""
        versions = [*self._answer.candidates[:1], *self._answer.others] if self._answer.is_sure else []
        return [
            _Stated(found, value.number, value.currency)
            for found in sorted(filter(self._names_it, versions), key=lambda found: -(found.item.time or 0))
            for value in find_values(found.value.text if found.value else "")
            if value.number
        ]

    def _result(self, headline: str, lines: list[str], sums: list[_Stated]) -> Result:
        inquiry, answer, quoted = self._inquiry, self._answer, [stated.found for stated in sums]
        gather(inquiry.collector, answer.lookup, answer.ranking, quoted)
        quotes = [quote_of(inquiry, answer.lookup, found) for found in quoted]
        return inquiry.result(headline=headline, lines=lines, quotes=quotes, is_computed=True, names_its_scope=True)

    def newest(self) -> Result | None:
        sums = self._sums[:1]
        return self._result(money(sums[0].amount, sums[0].currency), [], sums) if sums else None

    def difference(self) -> Result | None:
        """Between the newest sum and the one that it replaced."""
        old = next((stated for stated in self._sums if stated.amount != self._sums[0].amount), None)
        if old is None:
            return None
        new, say = self._sums[0], self._inquiry.say
        (less, more), currency = sorted([old.amount, new.amount]), new.currency or old.currency
        if more > _MOST_TIMES * less or old.currency not in (currency, ""):
            return None
        headline = say("change.up" if new.amount > old.amount else "change.down", amount=money(more - less, currency))
        between = say("change.between", before=money(old.amount, currency), after=money(new.amount, currency))
        return self._result(headline, [between], [new, old])
