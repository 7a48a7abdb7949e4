"""Getting each reply to WAHA once."""

import logging
import time
from collections import Counter, deque
from contextlib import suppress

from mizeh.bot.formatting import for_whatsapp
from mizeh.bot.mailbox import Mailbox, Outgoing
from mizeh_core.errors import ServiceError
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.language.layout import lay_out
from mizeh_core.language.text import language_of, strip_marks
from mizeh_core.services import RefusedError
from mizeh_core.sources.waha import read_message
from prompts.wording import wording

log = logging.getLogger(__name__)
# The last guard against a loop. What is over the limit waits.
_REPLIES_A_MINUTE = 30
# With the waits between them, about eight seconds.
_MOST_REFUSALS = 5


class Sender:
    def __init__(self, mailbox: Mailbox, waha: Waha) -> None:
        self._mailbox, self._waha = mailbox, waha
        self._times = deque[float](maxlen=_REPLIES_A_MINUTE)
        self._refusals, self._announced = Counter[int](), set[int]()

    def send_next(self) -> bool:
        """Whether anything went. Raises ServiceError if nothing could; the replies then wait."""
        if len(self._times) == _REPLIES_A_MINUTE and time.monotonic() - self._times[0] < 60:
            return False
        failure = None
        for reply in self._mailbox.next_replies():
            try:
                self._mailbox.note_sent(reply, self._already_sent(reply) or self._send_or_give_up(reply))
            except ServiceError as error:
                failure = error
            else:
                return True
        if failure:
            raise failure
        return False

    def _already_sent(self, reply: Outgoing) -> str | None:
        """An attempt that ended in a timeout or a crash may have gone through. If so, it is in the chat."""
        if reply.tried is None:
            return None
        with suppress(RefusedError):
            page = next(self._waha.history(reply.address, reply.tried - 2, int(time.time()) + 60), [])
            for message in filter(None, map(read_message, page)):
                is_same = message.sender is None and message.text == strip_marks(reply.text).strip()
                if message.id == reply.message_id or (is_same and not self._mailbox.has_seen(message.id)):
                    return message.id
        return None

    def _send_or_give_up(self, reply: Outgoing) -> str:
        """A reply is given up only if WAHA refuses it both before and after taking another message for that chat."""
        try:
            return self._send(reply)
        except RefusedError as error:
            self._refusals[reply.id] += not error.is_waiting
            if error.is_waiting or self._refusals[reply.id] < _MOST_REFUSALS:
                raise
            if reply.id in self._announced:
                log.error("WAHA kept refusing one reply (HTTP %d), so it was dropped: see WAHA's log.", error.status)
                return reply.message_id
        language = language_of(reply.text)
        (notice,) = for_whatsapp(lay_out([wording(language)("reply_refused")], language))
        self._mailbox.see(self._waha.send(reply.address, notice, ""))
        self._times.append(time.monotonic())
        self._announced.add(reply.id)
        return self._send_or_give_up(reply)

    def _send(self, reply: Outgoing) -> str:
        # The echo can arrive before the call returns, so the id is chosen and noted first where the engine allows.
        message_id = reply.message_id
        with suppress(RefusedError):
            message_id = message_id or self._waha.new_message_id()
        self._mailbox.note_attempt(reply, message_id)
        try:
            message_id = self._waha.send(reply.address, reply.text, message_id)
        except RefusedError as error:
            if error.status != 400:
                raise
            log.error("WAHA refused a reply as invalid, so it was dropped: see WAHA's log.")
        self._times.append(time.monotonic())
        return message_id
