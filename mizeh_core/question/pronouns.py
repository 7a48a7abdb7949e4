"""The pronoun of a question that points at someone outside it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mizeh_core.language.frequency import has_prefix, is_verb
from mizeh_core.language.lexicon import relation_words, words
from mizeh_core.language.sentence import SPEECH, Sentence
from mizeh_core.language.text import is_hebrew
from mizeh_core.names.trades import trade_size
from mizeh_core.question.cues import cues, is_cue
from mizeh_core.question.roles import Role, slot_of

PRONOUNS = ("subject_pronoun", "object_pronoun", "possessive_pronoun")
# After this many words of content, a question has surely named what its pronoun points at.
_MANY_WORDS = 4


class Pronoun(NamedTuple):
    position: int
    role: Role
    is_optional: bool
    """The question makes sense with nobody in its place, so it is never asked about."""


def _is_copula(s: Sentence, i: int) -> bool:
    """Hebrew's "he" is also "is": after "what", "who" or a noun, and before anything but a verb."""
    after = s.after_adverbs(i + 1)
    if not is_hebrew(s.key(i)) or not s.is_a(i, "subject_pronoun") or s.breaks_before(after) or s.is_verb(after):
        return False
    follows_noun = i > 0 and not s.is_stop(i - 1) and s.key(after).startswith("ה")
    return follows_noun or s.key(i - 1).removeprefix("ו") in ("מה", "מי")


def _content(s: Sentence, span: range) -> list[int]:
    framing = ("filler", "command", "messages", "documents", "last", "first", "occasion")
    return [j for j in span if not s.is_stop(j) and not s.is_a(j, *framing)]


def _definite_nouns(s: Sentence, content: Sequence[int]) -> list[int]:
    return [j for j in content if s.key(j).startswith("ה") and has_prefix(s.key(j)) and not s.is_verb(j)]


def _has_being_before(s: Sentence, i: int) -> bool:
    """Whether a relative, someone with a role or an animal comes earlier: "when is the vet in, and where is she"."""
    for j in range(i):
        word = s.key(j).removesuffix("'s")
        is_definite = word.startswith("ה") or is_cue(s, j - 1, "role_article")
        is_relative = word in relation_words(alone=True) or (is_definite and word in relation_words())
        is_being = is_cue(s, j, "being") and (is_definite or is_hebrew(word))
        if is_relative or is_being or (is_definite and trade_size(s.keys[j:i])):
            # "Her mother" and "the dog of hers" are somebody else's.
            return not (
                s.is_a(i, "possessive_pronoun") and is_hebrew(word) and i - j <= max(trade_size(s.keys[j:i]), 1)
            )
    return False


def _opens_clause(s: Sentence, i: int) -> bool:
    """Hebrew joins its "that", "when" and "and" to the next word."""
    word = s.key(i)
    is_joined = any(
        prefix in cues("joined_opener")
        and (is_verb(rest) or rest in words("question", "subject_pronoun", "other_stop"))
        for prefix, rest in ((word[:size], word[size:]) for size in range(1, len(word) - 1))
    )
    return is_joined or s.breaks_before(i) or is_cue(s, i, "clause_opener")


def _nouns_before(s: Sentence, i: int) -> list[int]:
    """Not what is asked for, as in "how many children has he", and not what is owned, as in "his phone"."""
    stop = i
    while s.is_a(i, "possessive_pronoun") and is_hebrew(s.key(i)) and stop and not s.ends_phrase(stop - 1):
        stop -= 1
    is_asked_for = {j + 1 for j in range(stop) if is_cue(s, j, "asks_of_noun") and not _definite_nouns(s, [j + 1])}
    nouns = [j for j in _content(s, range(stop)) if not s.is_verb(j) and not s.is_a(j, *SPEECH, "personal")]
    return [j for j in nouns if j not in is_asked_for or any(map(partial(_opens_clause, s), range(j + 1, i + 1)))]


def _points_inside(s: Sentence, i: int) -> bool:
    """Whether a noun stands in an earlier clause: "where is the passport, and when does he expire"."""
    nouns = _nouns_before(s, i)
    # "The price that he gave" may well follow on from the last question.
    last = i - (s.key(i).startswith("ש") and i - 1 in nouns[:1])
    return bool(nouns) and any(_opens_clause(s, j) for j in range(nouns[0] + 1, last + 1))


def _may_point_inside(s: Sentence, i: int) -> bool:
    """Whether it can be a thing, and the sentence names one: before it, or as an afterthought."""
    last = len(s) - 1
    is_afterthought = last > i + 1 and bool(_definite_nouns(s, [last])) and not s.is_stop(last - 1)
    can_be_thing = is_hebrew(s.key(i)) or s.is_a(i, "plural_pronoun")
    return can_be_thing and (bool(_nouns_before(s, i)) or (is_afterthought and not s.has(*SPEECH)))


def _role(s: Sentence, i: int) -> Role:
    if not s.has(*SPEECH, "messages", "documents", "receive"):
        return "any"
    marked: tuple[Role, ...] = ("to", "with", "from")
    role = next((role for role in marked if s.is_a(i, f"{role}_pronoun")), None)
    if s.is_a(i, "possessive_pronoun") or s.key(i) == "her":
        near = range(i - 2, i) if is_hebrew(s.key(i)) else range(i + 1, i + 3)
        role = "from" if any(s.is_a(j, "messages", "documents") for j in near) else role
    return role or slot_of(s, range(i, i + 1))[1]


def outward_pronoun(s: Sentence, names: Sequence[range]) -> Pronoun | None:
    """`names` are the words that name someone or something that a later pronoun can point at."""
    for i in range(len(s)):
        if not s.is_a(i, *PRONOUNS) or any(i in span for span in names) or _is_copula(s, i):
            continue
        role = _role(s, i)
        is_addressed = role in ("to", "with", "from") and s.is_a(i, "object_pronoun")
        is_named = any(span.start < i for span in names) or len(_content(s, range(i))) >= _MANY_WORDS
        if is_named or (not is_addressed and (_has_being_before(s, i) or _points_inside(s, i))):
            return None
        is_impersonal = s.is_a(i, "plural_pronoun") and s.is_a(i, "subject_pronoun")
        is_thing = any(is_cue(s, j, "of_things") for j in (i - 1, i + 1, i + 2))
        is_no_speaker = (is_impersonal or is_thing) and not s.has(*SPEECH)
        return Pronoun(i, role, is_optional=is_no_speaker or (not is_addressed and _may_point_inside(s, i)))
    return None


def points_at_thing(s: Sentence) -> bool:
    """Whether it holds an "it". The Hebrew word is also the "is" of "what is" and "who is"."""
    found = (i for i in range(len(s)) if s.is_a(i, "thing_pronoun"))
    return any(s.key(i - 1).removeprefix("ו") not in ("מה", "מי") or s.ends_phrase(i + 1) for i in found)
