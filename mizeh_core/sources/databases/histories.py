"""A database's rows as records, a chat at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from hashlib import sha256
from itertools import groupby
from operator import itemgetter

from mizeh_core.language.clock import DAY, to_seconds
from mizeh_core.language.text import one_line, strip_marks
from mizeh_core.settings import Settings
from mizeh_core.sources.databases.rows import NUMBER, OWNER, UNKNOWN, Contents, Row, as_text
from mizeh_core.sources.events import LAST_SECOND
from mizeh_core.sources.live_text import MENTION
from mizeh_core.sources.records import Account, Amendment, ChatHistory, MessageRecord
from mizeh_core.sources.waha import is_no_chat

_MADE_ID_LENGTH = 24
# Android's tables begin with a row that stands for no message.
_PLACEHOLDER = "-1"
# From all its fields, in a third of the time that its constructor takes.
_record = partial(tuple.__new__, MessageRecord)


def _offset(settings: Settings, timestamp: int) -> int:
    """How far the wall clock is ahead of Unix time."""
    return to_seconds(settings.at(timestamp)) - timestamp


def _steady_offset(settings: Settings, day: int) -> int | None:
    """None on a day on which it changes. `Settings.at` is too slow for every message."""
    first, last = _offset(settings, day * DAY), _offset(settings, (day + 1) * DAY)
    return first if first == last else None


class Histories:
    def __init__(self, contents: Contents, settings: Settings) -> None:
        self._contents, self._settings = contents, settings
        self._steady_offset = cache(partial(_steady_offset, settings))
        self._seen = Counter[str]()
        self.unplaced = 0
        """How many messages had no chat or no time."""
        self.unknown = 0
        """How many were of an unknown type, with no words."""

    def _made_id(self, *facts: object) -> str:
        """For a row that has none. It is the same at every import, and differs between two like messages."""
        digest = sha256(repr(facts).encode()).hexdigest()[:_MADE_ID_LENGTH]
        self._seen[digest] += 1
        return f"{digest}-{self._seen[digest]}"

    def _sender(self, history: ChatHistory, jid: object, writer: object) -> str:
        """Its key in the history's senders."""
        if writer == OWNER:
            return ""
        chat = history.chat
        key = str(writer if chat.is_group else jid)
        history.senders[key] = (
            (self._contents.accounts.of(writer) or Account(chat.addresses)) if chat.is_group else chat
        )
        return key

    def _history(self, chat: Account, rows: Iterable[Row]) -> ChatHistory:
        """Every message goes through this loop, where each call adds about a hundredth to an import."""
        history, senders = ChatHistory(chat, one_line(self._contents.owner_name)), dict[object, str]()
        (per_second, epoch), accounts = self._contents.clock, self._contents.accounts
        for jid, key, stamp, writer, written, extras in rows:
            text = strip_marks(written if isinstance(written, str) else as_text(written)).strip() or None
            if not (text or extras):
                continue
            if extras is UNKNOWN:
                self.unknown += 1
                continue
            if not isinstance(stamp, NUMBER) or not 0 < (time := stamp / per_second + epoch) < LAST_SECOND:
                self.unplaced += 1
                continue
            if (sender := senders.get(writer)) is None:
                sender = senders[writer] = self._sender(history, jid, writer)
            if text and "@" in text:
                history.mentioned |= {digits: accounts.mentioned(digits) for digits in MENTION.findall(text)}
            key = str(key) if key else self._made_id(jid, time, sender, text)
            attachment = quoted_id = None
            if extras:
                attachment, attached, quoted_id, edited, is_deleted = extras
                if attached:
                    text = f"{text}\n{attached}" if text else attached
                if is_deleted or (edited and text):
                    history.amendments[key] = Amendment(key, edited, None, text)
            second = int(time)
            if (offset := self._steady_offset(second // DAY)) is None:
                offset = _offset(self._settings, second)
            history.messages.append(
                _record((second + offset, sender, text, attachment, "database", key, quoted_id, ""))
            )
        return history

    def __iter__(self) -> Iterator[ChatHistory]:
        for jid, rows in groupby(self._contents.rows, itemgetter(0)):
            if chat := self._contents.accounts.of(jid):
                if (history := self._history(chat, rows)).messages:
                    yield history
            elif not is_no_chat(as_text(jid)):
                self.unplaced += sum(
                    bool(text or extras) and key != _PLACEHOLDER for _, key, _, _, text, extras in rows
                )
