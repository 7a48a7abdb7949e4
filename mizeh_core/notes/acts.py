"""What one message does, whatever stands around it: asks, promises, agrees, reports something done, or says nothing."""

from functools import lru_cache

from mizeh_core.language.cues import LINK, folded_sentences
from mizeh_core.language.lexicon import phrase_at
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of
from mizeh_core.notes.matcher import matcher
from mizeh_core.notes.subject import Subject

TALK = matcher("talk")
_YES_SIGNS = frozenset("👍👌✅🫡🤝")
_LONGEST_FILLER, _LONGEST_ITEM = 6, 3


@lru_cache(maxsize=20_000)
def wants_reply(text: str | None) -> bool:
    """Whether its writer would be left waiting if nothing came back."""
    asks, requests = TALK.pattern("question").match, TALK.pattern("request").search
    return any(
        ((words and has_question_mark) or asks(words) or requests(words))
        and not (TALK.pattern("rhetorical").search(words) or TALK.pattern("manners").search(words))
        for words, has_question_mark in folded_sentences(text or "")
    )


@lru_cache(maxsize=5000)
def asks_for_something(text: str) -> bool:
    """Whether a message has the form of a question or a request, even if nobody need answer it."""
    # A link's question mark asks nothing.
    if "?" in text and any("?" in word and "://" not in word for word in text.split()):
        return True
    s = Sentence(text)
    opens = bool(phrase_at("asking_opener", s.keys, 0)) or (s.is_a(0, "question") and len(s) > 1 and "!" not in text)
    # "My finger popped. Anyone have a physio"
    last = text.rpartition(". ")[2]
    return opens or bool(s.find("asking")) or (last != text and bool(phrase_at("asking_opener", keys_of(last), 0)))


def is_request(text: str | None) -> bool:
    """Whether it wants something done, and not only told."""
    return TALK.has("request", text)


@lru_cache(maxsize=20_000)
def promises(text: str | None) -> bool:
    undertakes = TALK.states("promise", text, unless="hedged") or any(
        TALK.states("will", clause, unless="hedged") and TALK.has("by_then", clause)
        for clause in (text or "").split(",")
    )
    return undertakes and not TALK.has("figure_of_speech", text)


def declines(text: str | None) -> bool:
    return TALK.has("declines", text)


def agrees(text: str | None) -> bool:
    is_yes = TALK.has("agrees", text) or (text or " ")[0] in _YES_SIGNS
    return is_yes and not declines(text)


def settles(question: str | None, reply: str | None) -> bool:
    """Whether a reply is a yes or a no, in words, to a question."""
    return "?" in (question or "") and (TALK.has("agrees", reply) or declines(reply))


def is_list_item(text: str | None) -> bool:
    """Whether each of its lines only names a thing, as on a shopping list."""
    lines = (text or "").splitlines()
    return bool(lines) and all(0 < len(Subject.of(line)) == len(line.split()) <= _LONGEST_ITEM for line in lines)


def reports(cue: str, text: str | None) -> bool:
    """Whether it states that something is `done` or `received`, and neither asks it nor denies it."""
    return TALK.states(cue, text, unless="not_yet")


def is_news(text: str | None) -> bool:
    """Whether it settles or changes something that it names."""
    return TALK.states("news", text, unless="hedged") and bool(Subject.of(text))


def is_filler(text: str | None) -> bool:
    """An emoji, a laugh, thanks or "me too"."""
    text = text or ""
    if (len(text.split()) > _LONGEST_FILLER and any(map(str.isalnum, text))) or LINK.search(text):
        return False
    return all(TALK.is_word("filler", word) for words, _ in folded_sentences(text) for word in words.split())
