"""Finding the groups that a question names."""

from collections.abc import Iterator, Sequence

from mizeh_core.language.frequency import prefix_splits
from mizeh_core.language.lexicon import stop_words
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.names import Grade
from mizeh_core.names.equivalents import variant_key
from mizeh_core.people.directory import Directory
from mizeh_core.question.mention import Mention, mention, reading, span_of


def _same(typed: str, title_word: str) -> bool:
    return variant_key(typed).removeprefix("ה") == title_word.removeprefix("ה")


def _run(s: Sentence, start: int, title: Sequence[str], at: int) -> int:
    size = 1
    while at + size < len(title) and _same(s.key(start + size), title[at + size]):
        size += 1
    return size


def _by_words(s: Sentence, start: int, directory: Directory, *, expected: bool) -> Iterator[tuple[int, bool, int]]:
    """Each group's id, after how many words of its title stand here and whether that is all of them."""
    for prefix, word in [("", s.key(start)), *prefix_splits(s.key(start))]:
        key = variant_key(word)
        before = start - 1 - s.is_a(start - 1, "determiner")
        is_place = prefix.endswith(("ב", "מ", "ל")) or s.is_a(before, "in", "from", "to")
        for title, chat in [*directory.groups.get(key, ()), *directory.groups.get("ה" + key, ())]:
            at = next(i for i, title_word in enumerate(title) if _same(word, title_word))
            size = _run(s, start, title, at)
            content = sum(s.key(i) not in stop_words() for i in range(start, start + size))
            is_whole = size == len(title)
            is_labelled = expected or s.is_a(start - 1, "group") or s.is_a(start + size, "group")
            is_where_written = is_place and s.has(*SPEECH, *NOUNS, "filler", "active") and s.ends_phrase(start + size)
            if content and (is_labelled or (is_whole and size > 1) or (is_where_written and (at == 0 or content > 1))):
                yield size, is_whole, chat.id


def _by_sound(s: Sentence, start: int, directory: Directory) -> Iterator[tuple[int, bool, int]]:
    """A title typed in the other script."""
    for size in range(1, min(4, len(s) - start + 1)):
        match = directory.titles.match(s.written(range(start, start + size)))
        yield from ((size, False, chat) for chat in match.owners if match.grade <= Grade.LIKELY)


def group_at(s: Sentence, start: int, directory: Directory, *, expected: bool = False) -> Mention | None:
    """`expected` says that a group is due here, so any part of a title will do."""
    found = list(_by_words(s, start, directory, expected=expected))
    if not found and (expected or s.is_a(start - 1, "group")) and not s.is_stop(start):
        found = list(_by_sound(s, start, directory))
    if not found:
        return None
    size, is_whole, _ = max(found)
    span = range(start, start + size)
    group = mention("group", s.written(span), reading(s.written(span), span, "any"))
    group["chats"] = sorted({chat for *rank, chat in found if rank == [size, is_whole]})
    group["is_settled"] = True
    return group


def with_qualifier(s: Sentence, item: Mention, directory: Directory) -> Mention:
    """ "Dana from the army" is the Dana of a group with that word in its title. The words are no topic."""
    words = s.qualifier(span_of(item).stop)
    if item["kind"] != "person" or not words:
        return item
    places = [group for i in words if (group := group_at(s, i, directory, expected=True))]
    chats = {chat for group in places for chat in group["chats"]}
    # A group that is named outright is read as a mention of its own.
    is_own_mention = any(group_at(s, i, directory) for i in words)
    for found in item["readings"]:
        found["people"] = directory.members(found["people"], chats) or found["people"]
        if not is_own_mention:
            found["stop"] = words.stop
    return item
