"""What a message does: asks, promises, agrees, reports something done, or says nothing. The patterns are in data/."""

import re
from functools import cache, lru_cache

from mizeh_core.datafiles import load_table
from mizeh_core.language.lexicon import phrase_at
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.terms import search_terms, word_terms
from mizeh_core.language.text import keys_of

_LINK = re.compile(r"https?://\S+")
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\S))+[.!?]*")
_YES_SIGNS = frozenset("👍👌✅🫡")
_READ_CHARACTERS, _LONGEST_FILLER = 1500, 6


def _source(act: str) -> str:
    pattern = "|".join(load_table("mizeh_core.language", "acts")[act].splitlines())
    return "(?:" + re.sub(r"\{([a-z_]+)\}", lambda part: _source(part[1]), pattern) + ")"


@cache
def _pattern(act: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S){_source(act)}(?!\S)")


@lru_cache(maxsize=20_000)
def _sentences(text: str) -> tuple[tuple[str, bool], ...]:
    """Each as the patterns read it, and whether it has a question mark."""
    parts = _SENTENCE.findall(_LINK.sub(" ", text[:_READ_CHARACTERS]))
    return tuple((" ".join(keys_of(part)).replace("'", ""), "?" in part) for part in parts)


def does(act: str, text: str | None) -> bool:
    """Whether any sentence of a text fits a list in data/acts.yaml."""
    return any(_pattern(act).search(words) for words, _ in _sentences(text or ""))


def _states(act: str, text: str | None, *, unless: str) -> bool:
    """Whether a sentence that is no question fits one list and not the other."""
    return any(
        not is_marked and _pattern(act).search(words) and not _pattern(unless).search(words)
        for words, is_marked in _sentences(text or "")
    )


def wants_reply(text: str | None) -> bool:
    """Whether its writer would be left waiting if nothing came back."""
    return any(
        ((words and is_marked) or _pattern("question").match(words) or _pattern("request").search(words))
        and not _pattern("rhetorical").search(words)
        for words, is_marked in _sentences(text or "")
    )


def promises(text: str | None) -> bool:
    return _states("promise", text, unless="hedged")


def agrees(text: str | None) -> bool:
    is_yes = does("agrees", text) or (text or " ")[0] in _YES_SIGNS
    return is_yes and not does("declines", text)


def reports(act: str, text: str | None) -> bool:
    """Whether it states that something is `done` or `received`, and neither asks it nor denies it."""
    return _states(act, text, unless="not_yet")


def announces(act: str, text: str | None) -> bool:
    """Whether it states that something is so, with no question, condition or denial."""
    return _states(act, text, unless="unsettled")


def settles(question: str | None, reply: str | None) -> bool:
    """Whether a reply is a yes or a no, in words, to a question."""
    return "?" in (question or "") and (does("agrees", reply) or does("declines", reply))


def has_link(text: str | None) -> bool:
    return bool(_LINK.search(text or ""))


def is_filler(text: str | None) -> bool:
    """An emoji, a laugh, thanks or "me too"."""
    text = text or ""
    if (len(text.split()) > _LONGEST_FILLER and any(map(str.isalnum, text))) or has_link(text):
        return False
    return all(_pattern("filler").fullmatch(word) for words, _ in _sentences(text) for word in words.split())


@lru_cache(maxsize=5000)
def _matter_words(text: str) -> tuple[str, ...]:
    found = (word for words, _ in _sentences(text) for word in words.split() if word_terms(word))
    acts = ("no_matter", "promise", "done", "your_task", "request")
    return tuple(word for word in found if not any(_pattern(act).fullmatch(word) for act in acts))


def has_matter(text: str | None) -> bool:
    """Whether it names what it is about, as "I'll send it tomorrow" does not."""
    return bool(_matter_words(text or ""))


def share_matter(first: str | None, second: str | None) -> bool:
    terms = {term for word in _matter_words(second or "") for term in word_terms(word)}
    return bool(terms) and any(not terms.isdisjoint(search_terms(word)) for word in _matter_words(first or ""))


@lru_cache(maxsize=5000)
def asks_for_something(text: str) -> bool:
    """Whether a message is a question or a request."""
    # A link's question mark asks nothing.
    if "?" in text and any("?" in word and "://" not in word for word in text.split()):
        return True
    s = Sentence(text)
    opens = bool(phrase_at("asking_opener", s.keys, 0)) or (s.is_a(0, "question") and len(s) > 1 and "!" not in text)
    # "My finger popped. Anyone have a physio"
    last = text.rpartition(". ")[2]
    return opens or bool(s.find("asking")) or (last != text and bool(phrase_at("asking_opener", keys_of(last), 0)))
