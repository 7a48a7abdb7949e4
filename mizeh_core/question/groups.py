"""Finding the groups that a question names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from mizeh_core.language.frequency import prefix_splits
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.names import Grade
from mizeh_core.names.equivalents import is_given_name, variant_key
from mizeh_core.people.directory import Directory
from mizeh_core.question.cues import cue_before, is_cue, negation_before
from mizeh_core.question.group_kinds import groups_of_kind, kind_words
from mizeh_core.question.mention import Mention, mention, reading

_WRITING = (*SPEECH, *NOUNS, "filler", "active")


class _Call(IntEnum):
    """How strongly the words around call for a group."""

    NONE = 0
    PLACE = 1
    """A place, in a question about messages. It may be part of the topic: "the party in the garden"."""
    WRITTEN_IN = 2
    SUMMARISED = 3
    LABELLED = 4


class _Fit(NamedTuple):
    size: int
    is_whole: bool
    chat: int


def _same(typed: str, title_word: str) -> bool:
    return variant_key(typed).removeprefix("ה") == title_word.removeprefix("ה")


def _run(s: Sentence, start: int, title: Sequence[str], at: int) -> int:
    size = 1
    while at + size < len(title) and _same(s.key(start + size), title[at + size]):
        size += 1
    return size


def _follows_writing(s: Sentence, i: int, directory: Directory) -> bool:
    """Whether no topic stands between a word for writing and the place that follows word `i`."""
    while i >= 0 and not (s.is_a(i, *_WRITING) or is_cue(s, i, "happening")):
        is_name = is_given_name(s.key(i)) or is_given_name(s.key(i)[1:]) or directory.book.holds(s.key(i))
        is_frame = s.is_stop(i) or s.is_a(i, "most", "last", "first") or is_cue(s, i, "lately") or s.key(i).isdecimal()
        if s.is_a(i, "about") or not (is_name or is_frame):
            return False
        i -= 1
    return i >= 0


def _is_summarised(s: Sentence, i: int) -> bool:
    while cue_before(s, i, "catching_up") is None and s.is_stop(i - 1):
        i -= 1
    return cue_before(s, i, "catching_up") is not None


def _label_after(s: Sentence, stop: int) -> int:
    """How many words "group" or "WhatsApp group" takes here."""
    size = 1 + (s.key(stop) == "whatsapp")
    return size if s.key(stop + size - 1).isascii() and s.is_a(stop + size - 1, "group") else 0


def _call(s: Sentence, span: range, prefix: str, directory: Directory) -> _Call:
    if _label_after(s, span.stop) or s.is_a(span.start - 1, "group"):
        return _Call.LABELLED
    if not (s.ends_phrase(span.stop) or is_cue(s, span.stop, "lately", "excluding")):
        return _Call.NONE
    before = span.start - 1 - s.is_a(span.start - 1, "determiner")
    letter = prefix.removesuffix("ה")[-1:]
    is_in = letter == "ב" or s.is_a(before, "in")
    negation = negation_before(s, span.start)
    is_left_out = negation is not None and (s.has(*_WRITING) or s.breaks_before(negation))
    if _is_summarised(s, span.start):
        return _Call.SUMMARISED
    if is_left_out:
        return _Call.WRITTEN_IN
    if not (is_in or letter in ("מ", "ל") or s.is_a(before, "from", "to")):
        return _Call.NONE
    if _follows_writing(s, span.start - 1, directory):
        return _Call.WRITTEN_IN
    return _Call.PLACE if is_in and s.has(*_WRITING) else _Call.NONE


def _splits(s: Sentence, start: int) -> list[tuple[str, str]]:
    return [("", s.key(start)), *prefix_splits(s.key(start))]


def _by_words(s: Sentence, start: int, directory: Directory, least: _Call) -> Iterator[_Fit]:
    for prefix, word in _splits(s, start):
        key = variant_key(word)
        for title, chat in [*directory.groups.get(key, ()), *directory.groups.get("ה" + key, ())]:
            at = next(i for i, title_word in enumerate(title) if _same(word, title_word))
            span = range(start, start + _run(s, start, title, at))
            content, is_whole = sum(not s.is_stop(i) for i in span), len(span) == len(title)
            # A title such as "House committee" is an everyday topic too.
            is_distinct = is_whole and len(span) > 1 and not kind_words([word, *s.keys[start + 1 : span.stop]])
            if is_distinct:
                needed = _Call.NONE
            elif is_whole or content > 1 or s.is_capital(start):
                needed = _Call.PLACE
            else:
                needed = _Call.WRITTEN_IN if at == 0 or kind_words([word]) else _Call.SUMMARISED
            if content and max(least, _call(s, span, prefix, directory)) >= needed:
                yield _Fit(len(span), is_whole, chat.id)


def _by_other_words(s: Sentence, start: int, directory: Directory, least: _Call) -> Iterator[_Fit]:
    """A kind of group, or a title typed in the other script."""
    for prefix, word in _splits(s, start):
        for stop in range(start + 1, min(start + 3, len(s)) + 1):
            call = max(least, _call(s, range(start, stop), prefix, directory))
            keys = [word, *s.keys[start + 1 : stop]]
            if call < _Call.WRITTEN_IN:
                continue
            chats = groups_of_kind(keys, directory)
            if not chats and (call is _Call.LABELLED or len(keys) > 1):
                match = directory.titles.match(" ".join(keys))
                chats = list(match.owners) if match.grade <= Grade.LIKELY else []
            yield from (_Fit(len(keys), False, chat) for chat in chats)


def _fits(s: Sentence, start: int, directory: Directory, least: _Call) -> list[_Fit]:
    """The groups that fit the most words from here."""
    found = list(_by_words(s, start, directory, least))
    if directory.groups and start < len(s) and not s.is_stop(start):
        longest = max((fit.size for fit in found), default=0)
        found += [fit for fit in _by_other_words(s, start, directory, least) if fit.size > longest]
    return [fit for fit in found if fit[:2] == max(found)[:2]]


def group_at(s: Sentence, start: int, directory: Directory, *, expected: bool = False) -> Mention | None:
    """`expected` says that a group is due here, so any part of a title will do. The span takes in "the group of"."""
    first, found = start, _fits(s, start, directory, _Call.LABELLED if expected else _Call.NONE)
    if s.is_a(start, "group") and not any(fit.size > 1 for fit in found):
        first, found = start + 1, []
        while not s.breaks_before(first) and not (found := _fits(s, first, directory, _Call.LABELLED)):
            if not is_cue(s, first, "group_link"):
                break
            first += 1
    if not found:
        return None
    stop = first + found[0].size
    name = s.written(range(first, stop))
    group = mention("group", name, reading(name, range(start, stop + _label_after(s, stop)), "any"))
    group["chats"] = sorted({fit.chat for fit in found})
    group["is_settled"] = True
    return group


def groups_named(words: str, directory: Directory) -> list[int]:
    """The groups that a reply such as "the hiking one" fits best."""
    s = Sentence(words)
    content = (i for i in range(len(s)) if not s.is_stop(i) and not s.is_a(i, "group", "reply_filler"))
    votes = Counter(chat for i in content for chat in {fit.chat for fit in _fits(s, i, directory, _Call.LABELLED)})
    return sorted(chat for chat, count in votes.items() if count == max(votes.values()))
