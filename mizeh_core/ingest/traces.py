"""Which names and titles, found in a conversation, show that it was about the thing of that name."""

from collections.abc import Iterable

from mizeh_core.language.frequency import is_rare
from mizeh_core.language.lexicon import stop_words
from mizeh_core.language.text import keys_of
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.people.directory import Directory
from mizeh_core.people.identity import saved_name

# A shorter name is part of too many other words.
_SHORTEST_NAME = 4
_SHORTEST_NUMBER = 7


def _is_distinctive(name: str) -> bool:
    """ "Notes", "2026" and "the shed" turn up in conversations about anything."""
    keys = [key for key in keys_of(name) if key not in stop_words()]
    if len(keys) != 1:
        return len(keys) > 1
    return len(keys[0]) >= _SHORTEST_NUMBER if keys[0].isdecimal() else is_rare(keys[0])


def distinctive_names(names: Iterable[str]) -> list[str]:
    """Of the names of a person or a chat."""
    long_enough = (name for name in names if len(name) >= _SHORTEST_NAME)
    return [name for name in long_enough if _is_distinctive(name) or any(map(is_given_name, keys_of(name)))]


def distinctive_titles(directory: Directory, titles: Iterable[str]) -> list[str]:
    """Of the titles of documents. One that is also the name of a person or a chat tells nothing."""
    chats = {saved_name(chat.title) for chat in directory.chats.values()}
    distinctive = (title for title in titles if len(title) >= _SHORTEST_NAME and _is_distinctive(title))
    return [title for title in distinctive if saved_name(title) not in chats and not directory.match(title).owners]
