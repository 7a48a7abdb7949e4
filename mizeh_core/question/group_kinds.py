"""The usual kinds of group, by which one is named without a word of its title: "the family chat"."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import keys_of
from mizeh_core.names.trades import Phrase, plain_phrase
from mizeh_core.people.directory import Directory


class _Kind(NamedTuple):
    called: frozenset[Phrase]
    hints: frozenset[Phrase]


@cache
def _kinds() -> list[_Kind]:
    def phrases(listed: str) -> frozenset[Phrase]:
        return frozenset(plain_phrase(entry.split("_")) for entry in listed.split())

    rows = load_table("mizeh_core.question", "naming")["groups"]
    return [_Kind(phrases(row["called"]), phrases(row.get("hints", ""))) for row in rows]


@lru_cache(maxsize=10_000)
def phrases_in(title: str) -> frozenset[Phrase]:
    """Each word, and each two that stand together."""
    words = plain_phrase(keys_of(title))
    return frozenset(words[i : i + size] for i in range(len(words)) for size in (1, 2))


def kind_words(keys: Sequence[str]) -> frozenset[Phrase]:
    """Every word for the kind of group that these words name. Empty if they name none."""
    phrase = plain_phrase(keys)
    return frozenset(other for kind in _kinds() if phrase in kind.called for other in kind.called)


def groups_of_kind(keys: Sequence[str], directory: Directory) -> list[int]:
    phrase = plain_phrase(keys)
    kinds = [kind for kind in _kinds() if phrase in kind.called]
    if not kinds:
        return []
    titles = {chat.id: phrases_in(chat.title) for chat in directory.chats.values() if chat.peer_id is None}
    called = [chat for chat, title in titles.items() if any(title & kind.called for kind in kinds)]
    hints = frozenset(hint for kind in kinds for hint in kind.hints)
    # "Parents" hints at a class, but not in a title that says "kindergarten".
    others = frozenset(other for kind in _kinds() if not kind.called & hints for other in kind.called)
    return called or [chat for chat, title in titles.items() if title & hints and not title & others]


@lru_cache(maxsize=10_000)
def other_words_for(title: str) -> str:
    """What else a group of this title's kind is called, in single words."""
    kinds = (kind for kind in _kinds() if not kind.called.isdisjoint(phrases_in(title)))
    return " ".join(sorted(phrase[0] for kind in kinds for phrase in kind.called if len(phrase) == 1))
