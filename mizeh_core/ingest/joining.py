"""Which exported chat is the same as one that came live or by database."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from mizeh_core.archive import twins, zones
from mizeh_core.archive.chats import Chat, all_chats
from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import typed_messages
from mizeh_core.archive.overlap import TELLING_CHARACTERS, only_live_chats
from mizeh_core.ingest.live_twins import merge_chats
from mizeh_core.language.stock_phrases import own_words
from mizeh_core.people.identities import Identities

_PROBES = 50


class _Joiner:
    def __init__(self, archive: Archive, known: Identities, live: set[int], exported: Iterable[int]) -> None:
        self._archive, self._directory = archive, known.directory(anew=True)
        self.exported = {number: self._directory.chats[number] for number in exported}
        self._by_name: dict[object, list[int]] = defaultdict(list)
        for chat in self.exported.values():
            for name in self._names(chat):
                self._by_name[name].append(chat.id)
        self._repeats = twins.repeats_in_exports(archive, live, self.exported, _PROBES)
        self._in_other_zones = zones.pairs_in_other_zones(archive, live, self.exported)

    def _names(self, chat: Chat) -> set[object]:
        person = self._directory.person(chat.peer_id or 0)
        return {person.id} if person else {chat.title, *chat.former_titles}

    def _alike(self, chat: Chat, numbers: Iterable[int]) -> list[Chat]:
        others = (self.exported[number] for number in sorted(set(numbers)) if number in self.exported)
        return [other for other in others if (other.peer_id is None) == (chat.peer_id is None)]

    def _repeating(self, chat: Chat) -> list[Chat]:
        """The exported chats that hold enough of this one's messages to be it."""
        shared = Counter[int]()
        for other, handle, text in self._repeats[chat.id]:
            # The owner can send one greeting to many chats, and anyone can post one sentence in several groups.
            tells = handle not in self._directory.owner_handles and own_words(text)
            shared[other] += min(len(text), TELLING_CHARACTERS) if tells else 0
        enough = TELLING_CHARACTERS * (1 if chat.peer_id else 2)
        return [o for o in self._alike(chat, shared) if shared[o.id] >= enough or o.title == chat.title]

    def _contradicts(self, live: int, exported: int) -> bool:
        """Whether most of what was said live while the export ran is missing from it."""
        found = twins.held_by_export(self._archive, live, exported, _PROBES)
        return 2 * sum(found) < len(found)

    def twin_of(self, chat: Chat) -> Chat | None:
        person = self._directory.person(chat.peer_id or 0)
        named = self._alike(chat, self._by_name.get(person.id if person else chat.title, ()))
        repeating = self._repeating(chat)
        found = [other for other in repeating or named if not self._contradicts(chat.id, other.id)]
        if len(found) == 1:
            return found[0]
        for other in [] if found else self._alike(chat, self._in_other_zones[chat.id]):
            said = typed_messages(self._archive, chat.id)
            if zones.move_to_clock_of(self._archive, other.id, said, least_writers=1 if other in named else 2):
                return other
        return None


def join_live_chats(archive: Archive, known: Identities, only: set[int] | None = None) -> int:
    """Merge each chat that is only live into the export of it, if there is one. Call it in a transaction.

    Returns how many messages were in both.
    """
    live, repeated = only_live_chats(archive, all_chats(archive) if only is None else only), 0
    if not live or not (exported := twins.only_exported_chats(archive)):
        return 0
    joiner, chats = _Joiner(archive, known, live, exported), known.directory().chats
    for chat_id in sorted(live):
        if twin := joiner.twin_of(chats[chat_id]):
            repeated += merge_chats(archive, known, chat_id, twin.id)
            del joiner.exported[twin.id]
    return repeated
