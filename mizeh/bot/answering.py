"""Answering each thread's questions in order. A slow model holds up no other thread."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mizeh.assistant import Assistant
from mizeh.bot.formatting import for_whatsapp
from mizeh.bot.mailbox import Mailbox, QueuedQuestion
from mizeh.workers import describe_failure
from mizeh_core.errors import MizehError, ServiceError, StoppedError
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.language.layout import lay_out
from mizeh_core.language.text import language_of
from prompts.wording import wording

log = logging.getLogger(__name__)
# WhatsApp takes "typing" down after about ten seconds.
_TYPING_SECONDS = 8


class Answerer:
    """Several workers may share it."""

    def __init__(self, mailbox: Mailbox, assistant: Assistant, waha: Waha) -> None:
        self._mailbox, self._assistant, self._waha = mailbox, assistant, waha
        self._lock, self._busy_threads = threading.Lock(), set[str]()
        self.stop = threading.Event()
        """Ends a model's work. The question stays in the mailbox for the next start."""

    def _reply(self, question: QueuedQuestion) -> str:
        _, message_id, _, thread, _, text = question
        try:
            # After a crash the turn may already have run, and "1" means something else the second time.
            earlier = self._assistant.reply_to(message_id, thread=thread)
            return earlier or self._assistant.ask(text, thread=thread, message_id=message_id, stop=self.stop)["text"]
        except StoppedError:
            raise
        except MizehError as error:
            return str(error)
        # One question that fails must not hold up those behind it.
        except Exception as error:  # noqa: BLE001
            log.error("A question could not be answered: %s", describe_failure(error))
            return lay_out([wording(language_of(text))("failed")], language_of(text))

    def _set_typing(self, address: str, is_typing: bool) -> None:
        with suppress(ServiceError):
            self._waha.set_typing(address, is_typing)

    @contextmanager
    def _typing(self, address: str) -> Iterator[None]:
        has_ended = threading.Event()

        def keep_typing() -> None:
            while not has_ended.wait(_TYPING_SECONDS):
                self._set_typing(address, True)

        self._set_typing(address, True)
        threading.Thread(target=keep_typing, name="Typing", daemon=True).start()
        try:
            yield
        finally:
            has_ended.set()
            self._set_typing(address, False)

    def answer_next(self) -> bool:
        """Whether there was a question."""
        with self._lock:
            if (question := self._mailbox.next_question(self._busy_threads)) is None:
                return False
            self._busy_threads.add(question.thread)
        try:
            with self._typing(question.address):
                reply = self._reply(question)
            self._mailbox.answer(question, for_whatsapp(reply, is_written=self._assistant.workspace.model is not None))
        finally:
            with self._lock:
                self._busy_threads.discard(question.thread)
        return True
