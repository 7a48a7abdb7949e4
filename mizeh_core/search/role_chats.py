"""The one-to-one chats with whoever has a role, where only the chat itself says so: "are you the plumber?"."""

from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message, messages_before
from mizeh_core.language.lexicon import words
from mizeh_core.language.text import keys_of
from mizeh_core.names.trades import plain_phrase, trades_in
from mizeh_core.people.directory import Directory
from mizeh_core.search.searcher import Searcher

_PASSAGES_READ, _CUE_WORDS, _INTRODUCTION = 10, 3, 2


def _introduces(searcher: Searcher, message: Message, roles: set[tuple[str, ...]], *, is_theirs: bool) -> bool:
    """They say it of themselves, or the owner says it of them, or it is in the chat's first words."""
    keys, cues = keys_of(message.text or ""), words("i_am" if is_theirs else "you_are")
    spans = [span for span in trades_in(keys) if plain_phrase(keys[span.start : span.stop]) in roles]
    if any(not cues.isdisjoint(keys[max(span.start - _CUE_WORDS, 0) : span.start]) for span in spans):
        return True
    earlier = messages_before(searcher.archive, message.chat_id, message.time, message.id, _INTRODUCTION)
    return bool(spans) and is_theirs and len(earlier) < _INTRODUCTION


def chats_of_role(searcher: Searcher, directory: Directory, role: frozenset[str]) -> list[int]:
    """`role` are the words for it, in both languages."""
    peers = {chat.id: chat.peer_id for chat in directory.chats.values() if chat.peer_id}
    query, roles = searcher.words(sorted(role)), {plain_phrase(entry.split()) for entry in role}
    only = Filter(source="messages")
    items = searcher.with_index(lambda: searcher.matching(only, query, limit=_PASSAGES_READ, share=0)[0])
    said = (item for item in items if isinstance(item, Message) and item.chat_id in peers)
    found = (m for m in said if _introduces(searcher, m, roles, is_theirs=m.handle_id not in directory.owner_handles))
    return list(dict.fromkeys(message.chat_id for message in found))
