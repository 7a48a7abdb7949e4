"""Reading the reply to a numbered question."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from mizeh_core.language.frequency import prefix_splits
from mizeh_core.language.lexicon import number_words, phrase_at, valued, words
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.language.terms import search_terms, word_terms
from mizeh_core.language.text import keys_of, strip_marks

ReplyKind = Literal["choice", "other", "none", "cancel", "question", "miss"]
Named = Callable[[str], set[int]]
"""The options whose name a word can be."""
_MARKERS = ("reply_cancel", "reply_none", "reply_all", "reply_not", "reply_and", "reply_last", "reply_other")
OPTION_DIGITS = 3
"""A longer number is no option's, and may be the end of a phone number."""


class Choice(NamedTuple):
    kind: ReplyKind
    options: tuple[int, ...] = ()
    """Positions, from 0."""
    is_meant: bool = True
    """False when the reply only narrows the options down, as a shared first name or "not the third" does."""


class _Token(NamedTuple):
    kind: str
    options: frozenset[int] = frozenset()


def reply_sentence(text: str) -> Sentence:
    """Undress the numbers: keycaps, circled and full-width digits, and lists such as 1,2."""
    text = unicodedata.normalize("NFKC", strip_marks(text).replace("\U0001f51f", "10"))
    text = re.sub("[\ufe0f\u20e3]", "", re.sub("[\u2776-\u2793]", lambda m: f"{unicodedata.numeric(m[0]):.0f}", text))
    return Sentence(re.sub(r"(?<=\d)[,/](?=\d)|[&+]", " , ", text))


def _is_question(s: Sentence) -> bool:
    content = [i for i in range(len(s)) if not s.is_stop(i)]
    if s.text.lstrip().startswith("@"):
        return True
    opening = next(
        (
            i
            for i in range(len(s))
            if not s.is_a(i, "reply_filler", "reply_cancel", "conjunction") or s.is_a(i, "question")
        ),
        0,
    )
    points = any(span.stop <= opening + 1 for span in s.find("reply_pointer")) or (
        s.key(opening + 1).startswith("ש") and s.is_a(opening, "who")
    )
    asks = s.is_a(opening, "question", "command") or (
        s.is_a(0, "do", "be", "modal") and "?" in s.text and len(content) > 1
    )
    return asks and not points and any(not s.is_a(i, "reply_filler") for i in content)


def _described(key: str, descriptions: Sequence[str]) -> set[int]:
    forms = [key, *(rest for _, rest in prefix_splits(key))]
    sources = {valued("sources").get(form) for form in forms} - {None}
    found = set()
    for position, description in enumerate(descriptions):
        keys = keys_of(description)
        if sources:
            fits = any(valued("sources").get(word) in sources for word in keys)
        elif key.isdecimal():
            fits = len(key) > OPTION_DIGITS and any(word.endswith(key) for word in keys)
        else:
            fits = any(term in search_terms(key) for word in keys for term in word_terms(word))
        found |= {position} if fits else set()
    return found


def _token(s: Sentence, i: int, named: Named, descriptions: Sequence[str]) -> _Token:
    key, count = s.key(i), len(descriptions)
    bare = re.sub("^ו?ל?ה?", "", key)
    is_figure = key.isdecimal() and len(key) <= OPTION_DIGITS
    number = int(key) if is_figure else number_words().get(key) or number_words().get(bare)
    is_name = key.isalpha() and not key.startswith("ה") and not key.isascii() and named(key)
    if (
        number is not None
        and not is_name
        and not (
            key == "one"
            and len(s) > 1
            and not s.is_a(i - 1, "reply_and")
            and s.key(i - 1) not in ("number", "option", "")
        )
    ):
        return _Token("number", frozenset({number - 1})) if 0 < number <= count else _Token("wrong")
    if key in words("reply_filler") or key == "one":
        return _Token("filler")
    forms = [key.removesuffix("'s"), *(rest for _, rest in prefix_splits(key, "name_prefixes")), key.removeprefix("ה")]
    if options := next(filter(None, map(named, forms)), None):
        return _Token("name", frozenset(options))
    if options := _described(key, descriptions):
        return _Token("description", frozenset(options))
    return _Token("filler" if s.is_stop(i) or s.is_a(i, *SPEECH) else "unknown")


def _tokens(s: Sentence, named: Named, descriptions: Sequence[str]) -> list[_Token]:
    tokens, i = [], 0
    while i < len(s):
        size, marker = max((phrase_at(marker, s.keys, i), marker) for marker in _MARKERS)
        is_refusal = s.is_a(i, "correction") and s.breaks_before(i + 1) and i + 1 < len(s)
        # "No, the second" chooses the second; "not the second" leaves it out.
        if is_refusal or (marker == "reply_not" and s.key(i + 1) in ("התכוונתי", "בעצם")):
            size, token = 1, _Token("filler")
        elif size and marker == "reply_last":
            token = _Token("number", frozenset({len(descriptions) - 1}))
        elif size and not (marker == "reply_other" and s.key(i).removeprefix("ו")[1:] in number_words()):
            token = _Token(marker)
        else:
            size, token = 1, _token(s, i, named, descriptions)
        is_joined = s.key(i).startswith("ו") and token.kind in ("name", "number") and not named(s.key(i))
        tokens += [_Token("reply_and")] if i and ("," in s.gap(i) or is_joined) else []
        tokens.append(token)
        i += size
    return [token for token in tokens if token.kind != "filler"]


def _choose(tokens: Sequence[_Token], count: int) -> Choice:
    """Words in a row describe one option; "and", a comma or a word that cannot fit starts on another."""
    groups: list[tuple[bool, frozenset[int]]] = []
    negated, fresh = False, True
    for token in tokens:
        if token.kind in ("reply_not", "reply_and"):
            negated, fresh = token.kind == "reply_not", True
        elif token.options and not fresh and groups[-1][1] & token.options:
            groups[-1] = (negated, groups[-1][1] & token.options)
        elif token.options and (fresh or token.kind != "description"):
            groups.append((negated, token.options))
            fresh = False
    wanted = [options for is_negated, options in groups if not is_negated]
    unwanted = {option for is_negated, options in groups if is_negated for option in options}
    if not groups:
        return Choice("miss")
    # In "Dana, from WhatsApp" the first part only sets the scene.
    wanted = [options for options in wanted if not any(other < options for other in wanted)]
    chosen = tuple(sorted(set().union(*wanted or [frozenset(range(count))]) - unwanted))
    is_all = any(token.kind == "reply_all" for token in tokens)
    is_meant = is_all or len(chosen) == 1 or (bool(wanted) and all(len(options) == 1 for options in wanted))
    return (
        Choice("none")
        if not chosen
        else Choice("choice", chosen, is_meant)
        if is_meant or len(chosen) < count
        else Choice("miss")
    )


def read_choice(s: Sentence, named: Named, descriptions: Sequence[str]) -> Choice:
    """`descriptions` has an entry for each option."""
    if _is_question(s):
        return Choice("question")
    if any(len(span) + 2 > len(s) for span in s.find("reply_unsure")):
        return Choice("miss")
    tokens = _tokens(s, named, descriptions)
    kinds = [token.kind for token in tokens if token.kind != "reply_and"]
    unknown, points = kinds.count("unknown"), bool(s.find("reply_pointer"))
    has_own_words = unknown > 2 or ("?" in s.text and unknown and len(s) > 2)
    asks_of_name = "name" in kinds and ("description" not in kinds or s.has(*NOUNS))
    asks_of_messages = s.has(*SPEECH, *NOUNS) and (unknown or asks_of_name)
    if not points and (has_own_words or asks_of_messages):
        return Choice("question")
    whole: dict[str, ReplyKind] = {"reply_cancel": "cancel", "reply_none": "none"}
    for marker, kind in whole.items():
        if marker in kinds:
            return Choice(kind)
    if "wrong" in kinds or (unknown and "name" not in kinds and not points):
        return Choice("miss")
    if not any(token.options for token in tokens):
        if "reply_all" in kinds and descriptions:
            return Choice("choice", tuple(range(len(descriptions))))
        return Choice("other" if "reply_other" in kinds else "miss")
    return _choose(tokens, len(descriptions))
