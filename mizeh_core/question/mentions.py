"""Finding the mentions in a question: people, groups, relatives, strangers and pronouns."""

from collections.abc import Iterator

from mizeh_core.language.frequency import prefix_splits, zipf
from mizeh_core.language.lexicon import phrase_at, relation_of, relation_words
from mizeh_core.language.regions import looks_like_phone
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.names import Grade
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.names.parts import part_words
from mizeh_core.names.trades import trade_size
from mizeh_core.people.activity import is_only_a_contact
from mizeh_core.people.directory import Directory
from mizeh_core.question.cues import asks_for_card, negation_before
from mizeh_core.question.described import anothers_relative, by_trade, described_at, with_qualifier
from mizeh_core.question.groups import group_at
from mizeh_core.question.markup import keywords, quoted_spans
from mizeh_core.question.mention import Mention, mention, reading, span_of
from mizeh_core.question.name_at import Spotter, WordType, looks_like_surname, name_text, word_type
from mizeh_core.question.pronouns import outward_pronoun
from mizeh_core.question.rivals import with_rivals
from mizeh_core.question.roles import NameSlot, Role, is_party, slot_of
from mizeh_core.question.shorthand import with_apostrophes
from mizeh_core.values.dates import Calendar, find_period, period_at
from mizeh_core.values.dates.vocabulary import meanings

_LONGEST_PHRASE = 4


def find_mentions(s: Sentence, directory: Directory, calendar: Calendar) -> list[Mention]:
    """In the order of the question."""
    s = with_apostrophes(s, directory)
    finder = _Finder(s, directory, calendar)
    found = list(finder.marked())
    taken = {i for item in found for i in span_of(item)} | finder.plain_text
    start = 0
    while start < len(s):
        limit = min((i for i in taken if i >= start), default=len(s))
        item = finder.at(start, limit, found[-1] if found else None) if start < limit else None
        found += [with_qualifier(s, item, limit, directory)] if item else []
        start = span_of(item).stop if item else start + 1
    for item in found:
        _drop_needless_rivals(s, item, directory)
        _mark_excluded(s, item)
    pronoun = outward_pronoun(s, [*quoted_spans(s), *(span_of(item) for item in found if item["kind"] != "group")])
    if pronoun:
        span = range(pronoun.position, pronoun.position + 1)
        item = mention("pronoun", s.written(span), reading(s.written(span), span, pronoun.role))
        names_group = s.is_a(pronoun.position, "plural_pronoun") and any(other["kind"] == "group" for other in found)
        item["is_optional"] = pronoun.is_optional
        found += [] if names_group else [item]
    return sorted(found, key=lambda item: span_of(item).start)


def _drop_needless_rivals(s: Sentence, item: Mention, directory: Directory) -> None:
    """An empty contact card is no rival unless it is asked for, and nor is a chat's own correspondent."""
    if item["kind"] != "person":
        return
    for found in item["readings"]:
        people = directory.without_twins(found["people"])
        wants_card = asks_for_card(s, span_of(item)) or (bool(s.find("who_is")) and found["role"] == "about")
        present = [person.id for person in directory.persons(people) if wants_card or not is_only_a_contact(person)]
        found["people"] = present or people
    (only, *others) = item["readings"]
    if not others and len(only["people"]) == 1:
        only["people"] = directory.with_twins(only["people"])
        item["is_settled"] = len(only["people"]) > 1


def _mark_excluded(s: Sentence, item: Mention) -> None:
    start = negation_before(s, span_of(item).start)
    if start is not None and item["kind"] in ("person", "group"):
        item["is_excluded"] = True
        for found in item["readings"]:
            found["start"] = start


def mention_in(s: Sentence, span: range, directory: Directory, *, groups: bool = False) -> Mention | None:
    """Who or what is named at the start of `span`, where a name is known to stand. Strangers are not looked for."""
    spotter = Spotter(s, directory)
    phrase = _phrase(spotter, span.start, span.stop, NameSlot.SUBJECT)
    known = max(
        spotter.known_at(span.start, span.stop, NameSlot.SUBJECT), key=lambda r: (r["stop"], -r["grade"]), default=None
    )
    person = known and mention("person", known["name"], known)
    group = group_at(s, span.start, directory, expected=True) if groups else None
    return max(filter(None, (phrase, person, group)), key=lambda item: len(span_of(item)), default=None)


def _phrase(spotter: Spotter, start: int, limit: int, least: NameSlot = NameSlot.NONE) -> Mention | None:
    """A taught alias of several words, a phone number, or a relative."""
    s, directory = spotter.s, spotter.directory
    for stop in range(min(start + _LONGEST_PHRASE, limit), start, -1):
        span = range(start, stop)
        for prefix in ("", *(prefix for prefix, _ in prefix_splits(s.key(start)))):
            name = name_text(s, span, prefix)
            name = f"+{name}" if s.gap(start).endswith("+") else name
            keys = keys_of(name)
            is_alias = len(span) > 1 and any(article + " ".join(keys) in directory.aliases for article in ("", "ה"))
            if is_alias or (looks_like_phone(name) and directory.match(name).owners):
                name, role = name if directory.match(name).owners else f"ה{name}", slot_of(s, span, prefix)[1]
                return mention("person", name, reading(name, span, role, directory.match(name)))
            if relation_of(keys) and _is_owners(s, span, prefix):
                match, (slot, role) = directory.match(name), slot_of(s, span, prefix)
                if match.owners or is_party(slot, role) or least >= NameSlot.OBJECT:
                    return mention("person" if match.owners else "relative", name, reading(name, span, role, match))
    return None


def _is_owners(s: Sentence, span: range, prefix: str) -> bool:
    """Whether a word for a relative means the owner's own: not "Noa's mom", and not "animal owners"."""
    if len(span) > 1:
        return True
    is_anothers = s.is_a(span.start - 1, "determiner") or s.key(span.start - 1).endswith("'s") or "ה" in prefix
    is_anothers |= s.key(span.stop) in ("של", "of") or s.is_a(span.stop, "possessive_pronoun")
    return not is_anothers and (s.ends_phrase(span.stop) or not is_hebrew(s.key(span.start)))


class _Finder:
    def __init__(self, s: Sentence, directory: Directory, calendar: Calendar) -> None:
        self.s, self.directory, self.calendar = s, directory, calendar
        self.spotter = Spotter(s, directory)
        period = find_period(s.keys, calendar)
        self._dated = period.words if period else range(0)
        self.plain_text: set[int] = set()
        """Words that quotes or a keyword keep from being read as names."""

    def marked(self) -> Iterator[Mention]:
        """The names that keywords and quotes mark out. They have no rival reading."""
        s = self.s
        for keyword in keywords(s):
            self.plain_text.update([keyword.position, *keyword.value])
            if keyword.name == "in" and keyword.value:
                yield from filter(
                    None,
                    [
                        group_at(s, keyword.value.start, self.directory, expected=True)
                        or mention_in(s, keyword.value, self.directory)
                    ],
                )
            elif keyword.name == "from" and keyword.value:
                name = s.written(keyword.value)
                item = mention_in(s, keyword.value, self.directory)
                is_part = (
                    item
                    and len(span_of(item)) == 1 < len(keyword.value)
                    and self.spotter.could_be_surname(keyword.value[1])
                )
                item = mention("stranger", name, reading(name, keyword.value, "from")) if not item or is_part else item
                item["readings"][0]["role"] = "from"
                yield item
        for span in quoted_spans(s):
            if self.plain_text.isdisjoint(span):
                self.plain_text.update(span)
                known, group = (
                    self.spotter.read(span, least=NameSlot.POSSIBLE),
                    group_at(s, span.start, self.directory, expected=True),
                )
                if known and known["grade"] <= Grade.LIKELY:
                    yield mention("person", known["name"], known)
                elif group and span_of(group) == span and len(span) > 1:
                    yield group

    def at(self, start: int, limit: int, previous: Mention | None) -> Mention | None:
        s = self.s
        if described := described_at(self.spotter, start, limit) or anothers_relative(s, start, limit, self.directory):
            return described
        is_joined = s.is_a(start - 1, "and") or s.key(start).startswith("ו") or "," in s.gap(start)
        continues = previous and previous["kind"] == "person" and is_joined and start - span_of(previous).stop <= 1
        readings = self.spotter.known_at(start, limit)
        readings = [found for found in readings if found["stop"] - start > 1 or not self._is_date(start)]
        person = with_rivals(s, readings, self.directory, self.calendar) if readings else None
        if person and previous and continues:
            self._share_role(previous, person)
        # "The landlord" is a role before it is two words of somebody's name, but a first name is a name.
        trade = None if word_type(s.key(start)) is WordType.GIVEN else by_trade(s, start, limit, self.directory)
        others = (_phrase(self.spotter, start, limit), trade, person, group_at(s, start, self.directory))
        best = max(filter(None, others), key=lambda item: len(span_of(item)), default=None)
        first = start + (best is not None and len(span_of(best)) > 1 and s.key(start) in part_words("titles"))
        if best and (best is not person or span_of(best).stop - first > 1):
            return best
        stranger = self._stranger(first, limit, is_known=best is not None)
        return stranger if stranger and (not best or len(span_of(stranger)) > 1) else best

    @staticmethod
    def _share_role(first: Mention, second: Mention) -> None:
        readings = [*first["readings"], *second["readings"]]
        role: Role = next((found["role"] for found in readings if found["role"] != "any"), "any")
        for found in readings:
            found["role"] = role if found["role"] == "any" else found["role"]

    def _is_date(self, i: int) -> bool:
        """ "In May" is a date. "From May" is a person, if there is one."""
        is_sender = self.s.is_a(i - 1, "from") or self.s.key(i).startswith("מ")
        is_dated = i in self._dated and not (is_sender and self._dated.stop == i + 1 and len(self._dated) <= 2)
        return is_dated or self._is_only_another_month(i)

    def _is_only_another_month(self, i: int) -> bool:
        """ "I meant May" is a person only if that is someone's first name."""
        s = self.s
        if s.key(i) not in meanings("months") or not 0 < phrase_at("follow_up", s.keys, 0) == i == len(s) - 1:
            return False
        people = self.directory.persons(self.directory.match(s.key(i)).owners)
        return all(s.key(i) in keys_of(person.name)[1:] for person in people)

    def _stranger(self, start: int, limit: int, *, is_known: bool) -> Mention | None:
        """A name that is not in the directory. `is_known` says that its first word is someone's."""
        s = self.s
        for prefix in self.spotter.prefixes(start):
            kind = word_type(s.key(start)[len(prefix) :])
            if (
                self._is_date(start)
                or self._is_description(start, prefix)
                or (kind is WordType.STOP and not is_known)
                or (s.is_a(start, *SPEECH, "filler") or not s.key(start)[0].isalpha())
            ):
                continue
            stop = start + 1
            while stop < min(limit, start + 3) and self._runs_on(start, stop, prefix):
                stop += 1
            span = range(start, stop)
            slot, role = slot_of(s, span, prefix)
            is_given = kind is WordType.GIVEN or (
                kind is WordType.BOTH and (slot >= NameSlot.OBJECT or s.is_capital(start) or (slot and len(span) > 1))
            )
            is_marked = s.is_capital(start) and not s.is_a(start - 1, "determiner")
            # Take the first letter off any word, and what is left is rare.
            is_rare = kind is WordType.RARE and not (prefix and (zipf(s.key(start)) or not s.has(*SPEECH, *NOUNS)))
            is_asked_about = (
                slot >= NameSlot.OBJECT and (is_given or is_rare or is_marked) and (role != "to" or is_given)
            )
            if (is_known and len(span) > 1) or is_asked_about:
                name = name_text(s, span, prefix)
                return mention("stranger", name, reading(name, span, role))
            if (is_given and (slot or len(span) > 1)) or s.is_capital(start):
                name = name_text(s, span, prefix)
                item = mention("passing", name, reading(name, span, role))
                item["is_optional"] = not is_given
                return item
        return None

    def _is_description(self, start: int, prefix: str) -> bool:
        """A relative or a role that fits no contact is a plain word, however rare, and even with a capital."""
        word = self.s.key(start)[len(prefix) :].removesuffix("'s")
        is_role = bool(trade_size([word, *self.s.keys[start + 1 :]])) and word not in part_words("titles")
        return word in relation_words(alone=True) or (is_role and not is_given_name(word))

    def _runs_on(self, start: int, i: int, prefix: str) -> bool:
        s = self.s
        if period_at(s.keys, i, self.calendar, led=not is_hebrew(s.key(i))):
            return False
        is_framed = slot_of(s, range(start, i + 1), prefix)[0] >= NameSlot.OBJECT and not s.is_a(i, *SPEECH)
        # With a verb between it and the frame, the word is that verb: "what did Dana forget to send".
        is_closed = s.is_a(s.after_adverbs(i + 1), *SPEECH, "personal") or any(
            start == span.stop for span in s.find("who_is")
        )
        # "Did Dana start writing" has its verb already.
        is_closed &= not s.key(i + 1).endswith("ing") or s.is_a(start - 1, "be")
        framed = is_framed and is_closed and not s.is_verb(i)
        is_attested = s.is_capital(i) or looks_like_surname(s.key(i)) or self.directory.book.holds(s.key(i))
        return (framed or is_attested) and self.spotter.could_be_surname(i, framed=framed)
