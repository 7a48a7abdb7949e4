"""Whether a question leans on the one before it, and how."""

from collections.abc import Iterator

from mizeh_core.language.frequency import has_prefix, zipf
from mizeh_core.language.lexicon import phrase_at, stop_words
from mizeh_core.language.sentence import NOUNS, SPEECH
from mizeh_core.language.speech_acts import does
from mizeh_core.language.text import is_hebrew
from mizeh_core.question.described import places_at
from mizeh_core.question.marked import Marked
from mizeh_core.question.mention import span_of
from mizeh_core.question.over_bills import bills_wanted
from mizeh_core.question.pronouns import points_at_thing
from mizeh_core.question.types import LISTING, TOPIC_SEARCH, Link, Origin, Pointers, Question
from mizeh_core.question.unspecified import sorts_in, unspecified_in
from mizeh_core.question.wanted import names_sort, read_wanted

# On the Zipf scale: without its first letter, the word is five times as common.
_FAR_COMMONER = 0.7


def _opens_with_and(marked: Marked) -> bool:
    """Hebrew joins its "and" to the next word, and some words only happen to begin with that letter."""
    s, key = marked.s, marked.s.key(0)
    if not key.startswith("ו"):
        return False
    if 0 in marked.names or 0 in marked.dated:
        return not any(item["readings"][0]["name"].startswith("ו") for item in marked.mentions[:1])
    is_and_until = key == "ועד" and not s.is_a(1, "question")
    is_joined = (key[1:2] in "הבל" and has_prefix(key)) or (len(s) <= 2 and zipf(key[1:]) > zipf(key) + _FAR_COMMONER)
    return not is_and_until and (key[1:] in stop_words() or is_joined)


def leans_on_last(marked: Marked) -> bool:
    return bool(marked.opener) or _opens_with_and(marked)


def read_link(marked: Marked, kind: str) -> Link:
    s = marked.s
    leans = leans_on_last(marked)
    if kind == TOPIC_SEARCH:
        asks = any(s.is_a(i, "question") for i in range(marked.opener, len(s)))
        if leans:
            return "continue" if asks else "swap"
        # "What time?" and "when does it start?" have no matter of their own.
        parts = ("asks", "nouns") if phrase_at("is_there", s.keys, 0) else ("asks",)
        asking = read_wanted(s, frozenset(range(len(s))), parts=parts).naming
        is_bare = all(s.is_a(i, "action") or i in asking for i in marked.content)
        return "continue" if (asks or asking) and is_bare and not (marked.names or marked.period) else ""
    if kind != LISTING or marked.means_group or s.has(*SPEECH, *NOUNS, "filler"):
        return ""
    if not marked.period and all(item["kind"] == "pronoun" and item["is_optional"] for item in marked.mentions):
        return "continue"
    is_in_period = s.key(0).startswith("ב") and len(marked.dated) == len(s)
    return "swap" if leans or s.is_a(0, "preposition") or is_in_period else ""


def _origins(marked: Marked) -> Iterator[Origin]:
    s = marked.s
    readings = (found for item in marked.mentions for found in item["readings"])
    for start in sorted({found["start"] + len(found["name"].split()) for found in readings}):
        for place in [] if s.breaks_before(start) else list(places_at(s, start, len(s)))[-1:]:
            yield Origin(start=start, stop=place.span.stop, words=list(place.keys))


def read_pointers(marked: Marked, question: Question) -> Pointers:
    s = marked.s
    pronoun = next((span_of(item).start for item in marked.mentions if item["kind"] == "pronoun"), -1)
    is_of_person = s.is_a(pronoun, "to_pronoun") or s.has(*SPEECH, "personal")
    return Pointers(
        unspecified=unspecified_in(s, question),
        origins=list(_origins(marked)),
        has_plural_pronoun=s.is_a(pronoun, "plural_pronoun"),
        # In Hebrew a contract is "he" too.
        pronoun_may_be_thing=is_hebrew(s.key(pronoun)) and not is_of_person,
        says_it=points_at_thing(s),
        says_that_time=bool(s.find("that_time")),
        says_last=s.has("last"),
        last_count=bills_wanted(s, marked.names),
        means_all_bills=bool(s.find("all_bills")),
        names_paper=bool(sorts_in(s.text)),
        names_code=names_sort(s.text, "code"),
        asks_how_many=bool(s.find("how_many")),
        asks_for_recap=does("recap", s.text),
        asks_for_reply=does("asks_for_reply", s.text),
        is_of_speech=s.has(*SPEECH),
    )
