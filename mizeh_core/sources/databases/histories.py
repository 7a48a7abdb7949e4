"""A database's rows as records, a chat at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from hashlib import sha256
from itertools import groupby
from operator import itemgetter

from mizeh_core.language.clock import DAY, to_seconds
from mizeh_core.language.text import one_line, strip_marks
from mizeh_core.settings import Settings
from mizeh_core.sources.databases.rows import OWNER, Contents, Extras, Row, as_text
from mizeh_core.sources.live_text import MENTION
from mizeh_core.sources.records import Account, Amendment, ChatHistory, MessageRecord

_LAST_SECOND = 2**34
_NO_EXTRAS = Extras()
_MADE_ID_LENGTH = 24
# Android's tables begin with a row that stands for no message.
_PLACEHOLDER = "-1"


def _wall_clock(settings: Settings) -> Callable[[int], int]:
    """`Settings.at` in seconds. It is too slow for every message, and on most days the offset does not change."""

    def exact(timestamp: int) -> int:
        return to_seconds(settings.at(timestamp))

    @cache
    def steady_offset(day: int) -> int | None:
        first, last = (exact(edge) - edge for edge in (day * DAY, (day + 1) * DAY))
        return first if first == last else None

    return lambda time: exact(time) if (offset := steady_offset(time // DAY)) is None else time + offset


class Histories:
    def __init__(self, contents: Contents, settings: Settings) -> None:
        self._contents, self._clock = contents, _wall_clock(settings)
        self._seen = Counter[str]()
        self.unplaced = 0
        """How many messages had no chat or no time."""

    def _made_id(self, *facts: object) -> str:
        """For a row that has none. It is the same at every import, and differs between two like messages."""
        digest = sha256(repr(facts).encode()).hexdigest()[:_MADE_ID_LENGTH]
        self._seen[digest] += 1
        return f"{digest}-{self._seen[digest]}"

    def _history(self, chat: Account, rows: Iterable[Row]) -> ChatHistory:
        history = ChatHistory(chat, one_line(self._contents.owner_name))
        is_group, accounts = chat.is_group, self._contents.accounts
        for jid, key, time, writer, written, extras in rows:
            text = strip_marks(written if isinstance(written, str) else as_text(written)).strip() or None
            if not (text or extras):
                continue
            if not isinstance(time, float) or not 0 < time < _LAST_SECOND:
                self.unplaced += 1
                continue
            sender = "" if writer == OWNER else str(writer if is_group else jid)
            if sender and sender not in history.senders:
                history.senders[sender] = (accounts.of(writer) or Account(chat.addresses)) if is_group else chat
            if text and "@" in text:
                history.mentioned.update(filter(None, map(accounts.mentioned, MENTION.findall(text))))
            key = str(key) if key else self._made_id(jid, time, sender, text)
            attachment, attached, quoted_id, edited, is_deleted = extras or _NO_EXTRAS
            if attached:
                text = f"{text}\n{attached}" if text else attached
            if is_deleted or (edited and text):
                history.amendments[key] = Amendment(key, edited, None, text)
            history.messages.append(
                MessageRecord(self._clock(int(time)), sender, text, attachment, "database", key, quoted_id)
            )
        return history

    def __iter__(self) -> Iterator[ChatHistory]:
        for jid, rows in groupby(self._contents.rows, itemgetter(0)):
            if not jid:
                self.unplaced += sum(
                    bool(text or extras) and key != _PLACEHOLDER for _, key, _, _, text, extras in rows
                )
            elif (chat := self._contents.accounts.of(jid)) and (history := self._history(chat, rows)).messages:
                yield history
