"""The bills on a subject: by their titles, tags and issuers, or else by a word that all of one issuer's bills hold."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from mizeh_core.archive.documents import Document, document_ids, document_openings, document_text, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.datafiles import load_table
from mizeh_core.language.text import keys_of
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.notes.bills import BILLS, Charge, charge_of, has_label, label_in, line_charge
from mizeh_core.notes.settling import counted_once
from mizeh_core.search.in_documents import PAGE_CHARACTERS
from mizeh_core.search.query import Query
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.search.series import is_same_series, subject_words
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import find_values

# A word's plural, translation or correction is this sure, and a guess is not.
_SURE = 0.75
# Among the many words of a text, a synonym is too often there by chance.
_SURE_IN_TEXT = 0.9
_OPENING_CHARACTERS, _LETTERHEAD_LINES, _LETTERHEADS_REMEMBERED = 160, 2, 20_000
# Where a name gives way to an address, a number or a field's value.
_NAME_END = re.compile(r"[,\d]|\S*:")
_RUN = 2
"""This many bills of one issuer are a run."""


class Matched(NamedTuple):
    charges: list[Charge]
    set_aside: list[Charge]
    """They bear the subject's word, and seem to be of something else."""


@lru_cache(maxsize=_LETTERHEADS_REMEMBERED)
def _letterhead(opening: str) -> tuple[str, ...]:
    lines = [line for line in opening.splitlines() if line.strip()][:_LETTERHEAD_LINES]
    return tuple(_NAME_END.split(line)[0].strip() for line in lines if ":" not in line.partition(",")[0])


class _Words:
    """The words of a subject, and which of them a text holds."""

    def __init__(self, query: Query, least: float = _SURE) -> None:
        self._query, self._least, self.all = query, least, frozenset(range(len(query.concepts)))
        self._held: dict[str, frozenset[int]] = {}

    def held_by(self, *texts: str) -> frozenset[int]:
        for text in texts:
            if text not in self._held:
                self._held[text] = frozenset(i for i, sure in self._query.in_label(text).items() if sure >= self._least)
        return frozenset().union(*(self._held[text] for text in texts))

    def are_in(self, wanted: frozenset[int], text: str) -> bool:
        return wanted <= self.held_by(text)


class Shelf:
    """The documents that a question may be about. Only those that match are read."""

    def __init__(self, searcher: Searcher, scope: Scope, calendar: Calendar) -> None:
        self._searcher, self._scope, self._calendar = searcher, scope, calendar
        self._read: dict[int, Charge | None] = {}

    @cached_property
    def _openings(self) -> dict[int, str]:
        archive = self._searcher.archive
        return document_openings(archive, document_ids(archive), _OPENING_CHARACTERS)

    @cached_property
    def _by_issuer(self) -> list[list[Document]]:
        limits, found = self._scope.everyone, defaultdict[object, list[Document]](list)
        only = Filter(chats=limits.chats, not_chats=limits.not_chats, not_authors=limits.not_authors)
        for document in select_documents(self._searcher.archive, only):
            correspondent = document.handle_id if document.chat_id is None else None
            found[correspondent or self._letterhead(document)[:1] or document.key].append(document)
        return list(found.values())

    def _letterhead(self, document: Document) -> tuple[str, ...]:
        return _letterhead(self._openings.get(document.id, ""))

    def _names(self, document: Document) -> tuple[str, ...]:
        return document.heading, self._scope.directory.name_of(document.handle_id), *self._letterhead(document)

    def _charges(self, documents: Iterable[Document]) -> Iterator[Charge]:
        for document in documents:
            if document.id not in self._read:
                text = document_text(self._searcher.archive, document.id)
                sender = self._scope.directory.name_of(document.handle_id)
                self._read[document.id] = charge_of(document, text, sender, self._calendar)
            if charge := self._read[document.id]:
                yield charge

    @cached_property
    def _theirs(self) -> list[list[Document]]:
        """Each issuer's documents, less those that are not of the people asked about."""
        people, typed = self._scope.people, self._scope.plan["names"]
        if not people:
            return self._by_issuer
        # "The vet" names a contact and a clinic alike. A first name is too many people's.
        called = [keys_of(person.name) for person in people] + [[word] for word in typed if not self._is_name(word)]
        names = [_Words(self._searcher.words(words)) for words in called if len(words) > 1 or not self._is_name(*words)]

        def is_theirs(document: Document) -> bool:
            is_sent = document.handle_id in self._scope.handles
            return is_sent or any(name.held_by(*self._names(document)) == name.all for name in names)

        return [kept for documents in self._by_issuer if (kept := list(filter(is_theirs, documents)))]

    @staticmethod
    def _is_name(word: str = "") -> bool:
        return all(map(is_given_name, keys_of(word)))

    def _named(self, words: _Words, documents: Sequence[Document]) -> list[Charge]:
        """One issuer's bills that bear the words, with the receipts and credit notes that go with them."""
        named = [document for document in documents if words.held_by(*self._names(document)) == words.all]
        if not named:
            return []
        charges, ids = list(self._charges(named)), {document.id for document in named}
        others = list(self._charges(document for document in documents if document.id not in ids))
        numbers = {charge.bill.number for charge in charges}
        is_only_run = bool(charges) and all(other.bill.role != "bill" for other in others)

        def goes_with_them(other: Charge) -> bool:
            if other.bill.refers_to:
                return not numbers.isdisjoint(other.bill.refers_to)
            return other.is_credit and is_only_run

        return charges + list(filter(goes_with_them, others))

    def _mentions(self, words: _Words, document: Document) -> bool:
        """Far quicker than reading it as a bill."""
        page = document_text(self._searcher.archive, document.id)[:PAGE_CHARACTERS]
        return words.held_by(page, *self._names(document)) == words.all

    def _listed(self, words: _Words, documents: Sequence[Document]) -> list[Charge]:
        """One issuer's bills, if each of a run holds the words: "internet" on those that are titled "Invoice"."""
        if len(documents) < _RUN or not any(self._mentions(words, document) for document in documents[:_RUN]):
            return []
        for charge in (charge for charge in self._charges(documents) if charge.bill.role == "bill"):
            named = words.held_by(*self._names(charge.document))
            # A priced line beside the subject's own word is a part of the bill, and every bill gives a phone number.
            barred = {"phone", "email", "link", *(["amount", "number"] if named else [])}
            holding = (line for line in charge.text.splitlines() if words.held_by(line) - named)
            lines = [line for line in holding if barred.isdisjoint(value.sort for value in find_values(line))]
            if named | words.held_by(*lines) != words.all:
                return []
        charges = list(self._charges(documents))
        return charges if sum(charge.bill.role == "bill" for charge in charges) >= _RUN else []

    def _figures(self, is_labelled: Callable[[str], bool], documents: Sequence[Document]) -> list[Charge]:
        """The labelled figure of each of one issuer's documents, if it has a run of them. An issue may lack it."""
        issuer = self._scope.directory.name_of(documents[0].handle_id)
        texts = ((one, document_text(self._searcher.archive, one.id)) for one in documents)
        lines = [line_charge(is_labelled, one, text, issuer, self._calendar) for one, text in texts]
        read = [line for line in lines if line.amount is not None]
        if len(read) < _RUN:
            return []
        whole = list(self._charges(documents))
        repeated = {charge.document.id for charge in whole} - {charge.document.id for charge in counted_once(whole)}
        run = (line for line in lines if line in read or is_same_series(line.document, read[0].document))
        return [line for line in run if line.document.id not in repeated]

    def _lines(self, label: str, subject: Sequence[str]) -> list[Charge]:
        """A figure that has a list of names."""
        others = [word for word in subject if not (label_in([word]) or BILLS.has("line_words", word))]
        words, found = _Words(self._searcher.words(others)), list[Charge]()
        for documents in self._theirs:
            if len(documents) >= _RUN and any(words.held_by(*self._names(one)) == words.all for one in documents):
                found += self._figures(partial(has_label, label), documents)
        return found

    def _any_lines(self, subject: Sequence[str]) -> list[Charge]:
        """A figure whose label is the words that the documents' names lack: "tips on my payslips"."""
        words = _Words(self._searcher.words([word for word in subject if not BILLS.has("line_words", word)]))
        is_of_papers, runs = BILLS.has("line_words", " ".join(subject)), list[list[Charge]]()
        for documents in (documents for documents in self._theirs if len(documents) >= _RUN):
            named = words.held_by(*self._names(documents[0]))
            label = words.all - named
            is_placed = named or is_of_papers or BILLS.has("parts", " ".join(subject))
            if label and is_placed and any(self._mentions(words, document) for document in documents[:_RUN]):
                runs.append(self._figures(partial(words.are_in, label), documents))
        runs = list(filter(None, runs))
        return runs[0] if len(runs) == 1 else []

    def about(self, subject: Sequence[str]) -> Matched:
        """With no subject, all the bills of the people asked about, or of everyone."""
        label = label_in(subject)
        if label and (lines := self._lines(label, subject)):
            return Matched(lines, [])
        bills = self._bills(subject)
        return bills if label or any(bills) else Matched(self._any_lines(subject), [])

    def _bills(self, subject: Sequence[str]) -> Matched:
        query, text = self._searcher.words(subject), " ".join(subject)
        words = _Words(query)
        parts = [word for word in subject if BILLS.has("parts", word)]
        if parts and len(parts) == len(subject):
            return Matched([], [])
        runs = [run for documents in self._theirs if (run := self._named(words, documents))]
        runs = _without_premiums(runs, are_asked_for=BILLS.has("insurance", text) or bool(self._scope.people))
        if not (runs or parts):
            exact = _Words(query, _SURE_IN_TEXT)
            runs = _without_premiums([self._listed(exact, documents) for documents in self._theirs])
            return Matched(runs[0] if len(runs) == 1 else [], [])
        is_utility = bool(subject) and words.held_by(load_table("mizeh_core.notes", "bills")["utilities"]) == words.all
        matched = Matched([], [])
        for run in runs:
            (matched.set_aside if is_utility and not _comes_round(run, words) else matched.charges).extend(run)
        return matched


def _without_premiums(runs: list[list[Charge]], *, are_asked_for: bool = False) -> list[list[Charge]]:
    """A policy stands for what it cost only where its insurer's bills and receipts are not here."""
    billed = ([charge for charge in run if not charge.is_premium] or (run if are_asked_for else []) for run in runs)
    return list(filter(None, billed))


def _comes_round(run: Sequence[Charge], words: _Words) -> bool:
    """Whether an issuer's papers are a utility's bills, and not those of a shop with "electric" in its name."""

    def is_titled_so(charge: Charge) -> bool:
        return bool(title := subject_words(charge.document.title)) and all(map(words.held_by, title))

    is_filed_so = any(words.held_by(charge.document.labels) or is_titled_so(charge) for charge in run)
    is_periodic = any(charge.bill.period for charge in run) or sum(bool(charge.bill.due) for charge in run) >= _RUN
    return is_filed_so or is_periodic or sum(charge.bill.role == "bill" for charge in run) > _RUN
