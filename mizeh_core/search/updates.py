"""Whether a later message replaces what an earlier message or document said."""

from mizeh_core.language.clock import HOUR
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.terms import search_terms, terms_in
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.notes.record import Said
from mizeh_core.notes.values import is_about_change, tells_of_change, value_note
from mizeh_core.question.wanted import names_sort
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.telling_words import rare_words, telling_words, without_links

# How much less of a word, and of the whole question, a text may hold and still be on the same matter.
_WORD_SLACK, _COVER_SLACK = 0.4, 0.2
_DISTINCT_VALUE = 3
"""In characters. A shorter number turns up by chance."""
_IN_OWN_BURST = 0.8
"""A word is this strong only where the writer used it, and not a neighbour or the chat's title."""


def holds_as_much(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    return all(
        other.strengths.get(i, 0.0) >= max(found.strengths[i] - _WORD_SLACK, PRESENT)
        for i in lookup.query.needed
        if found.strengths.get(i, 0.0) >= PRESENT
    )


def is_of_another_thing(lookup: Lookup, update: Candidate, earlier: Candidate) -> bool:
    """ "The code of the bicycle" does not replace the gate's, though "we changed the code" may."""
    s, named_before = Sentence(update.exchange), set(terms_in(earlier.text))
    for i, key in enumerate(s.keys):
        if lookup.strengths(key).keys() - set(lookup.query.needed):
            beside = i + 1 + (s.key(i + 1) == "של") if is_hebrew(key) else i - 1
            is_free = s.key(beside).isalpha() and not s.is_stop(beside) and not s.is_a(beside, "light")
            is_free = is_free and not is_about_change(s.key(beside))
            is_attached = not is_hebrew(key) or s.key(beside)[:1] in "להב"
            is_named = is_free and is_attached and not s.breaks_before(max(i, beside))
            if (
                is_named
                and not lookup.strengths(s.key(beside))
                and named_before.isdisjoint(search_terms(s.key(beside)))
            ):
                return True
    return False


def _own_lead_in(later: Candidate, earlier: Candidate) -> list[str]:
    """What the update's writer said just before it."""
    return [m.text or "" for m in later.lead_in if m.handle_id == later.item.handle_id and m != earlier.item]


def _supersedes(lookup: Lookup, later: Candidate, earlier: Candidate, said: str) -> bool:
    """Where both hold as much of the question, the later one need not say that anything changed."""
    is_update = tells_of_change(said) or value_note(Said(later.item, said)).state == "done"
    is_same_chat = later.item.chat_id == earlier.item.chat_id
    is_restated = is_same_chat and later.time - earlier.time > HOUR and later.features["own_cover"] > PRESENT
    # Two payments are two events, and the second does not undo the first.
    return is_update or (is_restated and not lookup.manner.is_past) or later.item.is_document


def _shared_words(lookup: Lookup, earlier: Candidate, said: str, title: str) -> list[str]:
    terms = set(terms_in(said))
    # What a chat is called ties none of its messages together.
    if earlier.own.keys() - lookup.in_label(title).keys():
        terms -= {term for word in keys_of(title) for term in search_terms(word)}
    telling = (word for word in telling_words(earlier.exchange) if not lookup.names_them(word))
    return [word for word in telling if not terms.isdisjoint(search_terms(word))]


def _announces_change(lookup: Lookup, later: Candidate, earlier: Candidate, said: str) -> bool:
    """A message in other words must say that something changed, and be tied to the earlier one."""
    if not tells_of_change(said) or later.item.is_document or not lookup.plan["wanted"]:
        return False
    title = lookup.scope.directory.chats[later.item.chat_id or 0].title
    shared = _shared_words(lookup, earlier, said, title)
    is_less_money = later.features.get("maybe_no_money", 0.0) > earlier.features.get("maybe_no_money", 0.0)
    if is_less_money and not shared:
        return False
    if later.item.chat_id != earlier.item.chat_id:
        return len(shared) > 1 and later.features["cover"] >= earlier.features["cover"] - _COVER_SLACK
    has_question_word = any(
        sure >= _IN_OWN_BURST and i in earlier.strengths for i, sure in lookup.strengths(said).items()
    )
    # A question that names no door is about the one whose code was given last.
    names_thing = any(i in earlier.own or i in lookup.in_label(title) for i in lookup.query.needed)
    is_singled_out = names_thing or not lookup.scope.people
    return bool(shared or has_question_word) and not (is_singled_out and is_of_another_thing(lookup, later, earlier))


def _speaks_of_it(lookup: Lookup, later: Candidate, earlier: Candidate) -> bool:
    """An update names the thing in its writer's own words, or shares a rare word, such as a name, with the original.

    What only a title or a neighbour says is not enough: in a group, most changes are of something else.
    """
    asked = [m.text or "" for m in later.lead_in if later.features.get("answers") and m != earlier.item]
    said = without_links("\n".join([*_own_lead_in(later, earlier), *asked, later.text]))
    things = [i for i in lookup.query.needed if earlier.own.get(i, 0.0) >= _IN_OWN_BURST]
    if any(lookup.strengths(said).get(i, 0.0) > _IN_OWN_BURST for i in things or lookup.query.needed):
        return True
    terms = set(terms_in(said))
    # Between two messages that both say "code", a plainer word such as "door" is tie enough.
    is_same_sort = all(names_sort(text, lookup.plan["wanted"]) for text in (said, earlier.text))
    ties = telling_words(earlier.text) if is_same_sort and later.has_voice_of(earlier) else []
    rare = [*rare_words(earlier.exchange), *(word for word in ties if not names_sort(word, lookup.plan["wanted"]))]
    is_unnamed = (not things or lookup.query.is_loose) and later.has_voice_of(earlier)
    return is_unnamed or any(not terms.isdisjoint(search_terms(word)) for word in rare if not lookup.names_them(word))


def _repeats_old_value(later: Candidate, earlier: Candidate) -> bool:
    """Nothing ties two messages more surely than the old code, or the old price, beside the new one."""
    old, new = earlier.value, later.value
    is_another = old and new and not old.when and new.identity != old.identity
    return bool(old and is_another and len(old.text) >= _DISTINCT_VALUE and old.text in later.text)


def replaces(lookup: Lookup, later: Candidate, earlier: Candidate) -> bool:
    said = "\n".join([*_own_lead_in(later, earlier), later.text])
    if _repeats_old_value(later, earlier) and tells_of_change(said):
        return True
    is_in_same_words = holds_as_much(lookup, earlier, later) and holds_as_much(lookup, later, earlier)
    changes = _supersedes if is_in_same_words else _announces_change
    return changes(lookup, later, earlier, said) and _speaks_of_it(lookup, later, earlier)
