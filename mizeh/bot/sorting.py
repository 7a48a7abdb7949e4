"""Sorting what has arrived into questions from the owner, messages for the record, and the rest."""

import logging
import time

from mizeh.bot.formatting import is_from_bot
from mizeh.bot.mailbox import Letter, Mailbox, Stage
from mizeh_core.ingest.screen import Fate, Screen
from mizeh_core.sources.records import LiveMessage

log = logging.getLogger(__name__)
_BATCH, _LOOK_AGAIN_SECONDS = 200, 2
# WAHA replays history when it reconnects. A question that took longer than this to arrive is not a live one.
_FRESH_SECONDS = 300


def _is_spoken(message: LiveMessage) -> bool:
    return message.attachment is not None and message.attachment.kind == "voice" and not message.text


def _is_question(message: LiveMessage, fate: Fate, received: int) -> bool:
    is_owners = message.sender is None if fate is Fate.SELF else fate is Fate.ALLOWED and message.sender is not None
    is_typed = bool(message.text) and not is_from_bot(message.text or "")
    if not is_owners or message.by_api or not (is_typed or _is_spoken(message)):
        return False
    if received - message.timestamp > _FRESH_SECONDS:
        log.info(
            "A message in the bot's chat arrived %d seconds late, and was not answered.", received - message.timestamp
        )
        return False
    return True


def thread_of(question: LiveMessage) -> str:
    """A chat can appear under a number or a hidden id, and is one conversation."""
    return f"whatsapp:{'me' if question.sender is None else min(question.chat.addresses)}"


def _is_incoming(letter: Letter) -> bool:
    return isinstance(letter.item, LiveMessage) and letter.item.sender is not None


class Sorter:
    """One thread runs `sort_next`, and another `sort_aside`, so that no question waits on a stranger's lookup."""

    def __init__(self, mailbox: Mailbox, screen: Screen) -> None:
        self._mailbox, self._screen = mailbox, screen
        self._next_look = 0.0

    def _screened(self, letter: Letter, stage: Stage) -> tuple[Letter, Fate | None]:
        """No fate means that it is to be put aside."""
        screen, item = self._screen, letter.item
        screen.me = letter.me or screen.me
        if item.chat is None:
            return letter, Fate.ARCHIVED
        if stage != "aside" and not screen.may_be_bots(item.chat, is_incoming=_is_incoming(letter)):
            return letter, None
        fate = screen.fate(item.chat, is_incoming=_is_incoming(letter))
        if isinstance(item, LiveMessage) and fate in (Fate.ARCHIVED, Fate.ALLOWED):
            item = screen.describe_people(item)
        return letter._replace(item=item, me=screen.me), fate

    def sort_aside(self) -> bool:
        """Whether anything moved on."""
        return self._sort("aside")

    def sort_next(self) -> bool:
        """Whether anything moved on. What was held goes first, so that a chat's questions stay in order."""
        is_due = time.monotonic() >= self._next_look
        if is_due and self._sort("held"):
            return True
        if is_due:
            self._next_look = time.monotonic() + _LOOK_AGAIN_SECONDS
        return self._sort("new")

    def _sort(self, stage: Stage) -> bool:
        moved, last = False, 0
        while letters := self._mailbox.letters(stage, _BATCH, last):
            screened, last = [self._screened(letter, stage) for letter in letters], letters[-1].id
            with self._mailbox.writing():
                for letter, fate in screened:
                    if fate is None:
                        self._mailbox.move(letter, "aside")
                    elif stage == "new" or fate is not Fate.UNKNOWN:
                        self._file(letter, fate)
            moved |= any(fate is not Fate.UNKNOWN for _, fate in screened)
            if moved:
                break
        return moved

    def _file(self, letter: Letter, fate: Fate) -> None:
        if fate in (Fate.ARCHIVED, Fate.UNKNOWN):
            self._mailbox.move(letter, "store" if fate is Fate.ARCHIVED else "held")
            return
        if isinstance(letter.item, LiveMessage) and _is_question(letter.item, fate, letter.received):
            if _is_spoken(letter.item):
                self._mailbox.move(letter, "spoken")
                return
            self._mailbox.add_question(letter.item, thread_of(letter.item))
        self._mailbox.discard([letter])
