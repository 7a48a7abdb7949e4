"""The work that `mizeh serve` does behind its routes."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from mizeh.assistant import Assistant
from mizeh.bot.answering import Answerer
from mizeh.bot.briefing import queue_brief
from mizeh.bot.listening import listen_next
from mizeh.bot.mailbox import Mailbox
from mizeh.bot.media import LiveMedia
from mizeh.bot.replying import Sender
from mizeh.bot.sorting import Sorter
from mizeh.model_upkeep import model_workers
from mizeh.workers import Worker
from mizeh_core.index.embed_job import embed_archive, waiting
from mizeh_core.ingest.files import Summary
from mizeh_core.ingest.live import live_record
from mizeh_core.ingest.paperless import sync_paperless
from mizeh_core.ingest.screen import Screen
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.ingest.waha_history import expect_history, sync_waha
from mizeh_core.sources.payloads import dig
from mizeh_core.sources.records import LiveMessage
from mizeh_core.sources.waha import read_event, read_me

log = logging.getLogger(__name__)
_BATCH = 500
# WAHA posts concurrently, so two questions sent in a row can arrive the other way round.
_REORDER_SECONDS = 0.3
# Threads that a model may hold at once before the next, such as the brief's, has to wait.
_ANSWERING_AT_ONCE = 6
_LINKING = ("SCAN_QR_CODE", "PASSKEY_REQUIRED")


class Service:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant, self._workspace = assistant, assistant.workspace
        self.settings = settings = self._workspace.settings
        self._closing = ExitStack()
        self.mailbox = mailbox = self._closing.enter_context(Mailbox(settings.home))
        self._other_sessions: set[str] = set()
        self._has_synced, self._was_linking = threading.Event(), threading.Event()
        waha = Waha(settings, timeout=20)
        self._closing.callback(waha.close)
        sorter = Sorter(mailbox, Screen(settings, waha))

        self._embedding = Worker("Embedding", self._embed, every=30, longest_retry=600, gather=5)
        self._indexing = Worker("Indexing", self._index, every=5, gather=0.2, then=[self._embedding])
        self._live_media = LiveMedia(self._workspace)
        self._reading = Worker("Reading media", self._read_media, every=60, gather=1, then=[self._indexing])
        storing = Worker("Storing", self._store, every=60, gather=0.1, then=[self._indexing, self._reading])
        sending = Worker("Sending", Sender(mailbox, waha).send_next, every=1, longest_retry=5)
        self._answerer = Answerer(mailbox, assistant, waha)
        answerer = partial(Worker, "Answering", every=60, gather=_REORDER_SECONDS, then=[sending])
        steps = [self._answerer.answer_next, *[self._answer_beside_a_model] * (_ANSWERING_AT_ONCE - 1)]
        answering = list(map(answerer, steps))
        listening = Worker("Listening", partial(listen_next, mailbox, assistant), every=60, then=[sending, *answering])
        sorted_for = [*answering, listening, storing]
        sort_aside = Sorter(mailbox, Screen(settings, waha)).sort_aside
        looking_up = Worker("Looking up senders", sort_aside, every=2, then=sorted_for)
        self._sorting = Worker("Sorting", sorter.sort_next, every=2, gather=0.05, then=[*sorted_for, looking_up])
        timer = partial(Worker, every=60 * settings.sync_minutes, longest_retry=60)
        self._catching_up = timer("The sync with WAHA", self._catch_up)
        self._workers = [self._embedding, self._indexing, storing, sending, *answering, looking_up, self._sorting]
        self._workers += model_workers(self._workspace)
        if settings.waha_url:
            self._workers += [self._catching_up, listening, self._reading]
        if settings.waha_url and settings.brief_at:
            briefing = partial(queue_brief, mailbox, assistant, waha, self._has_synced)
            self._workers.append(Worker("The brief", briefing, every=5, longest_retry=60, then=answering))
        if settings.paperless_url:
            self._workers.append(timer("The sync with Paperless", partial(self._sync, sync_paperless)))

    def receive(self, event: Any) -> None:
        """Once this returns, the event survives a crash."""
        session = str(dig(event, "session") or self.settings.waha_session)
        # Another session is another account, whose "message yourself" is not the owner's.
        if session != self.settings.waha_session:
            if session not in self._other_sessions:
                self._other_sessions.add(session)
                log.warning("Events of the WAHA session %r are ignored: set MIZEH_WAHA_SESSION to follow it.", session)
        elif item := read_event(event):
            self.mailbox.receive(item, read_me(dig(event, "me")))
            self._sorting.wake()
        elif dig(event, "event") == "session.status":
            status = dig(event, "payload", "status")
            if status in _LINKING:
                self._was_linking.set()
            elif status == "WORKING":
                self._catching_up.wake()

    def _answer_beside_a_model(self) -> bool:
        return self._workspace.model is not None and self._answerer.answer_next()

    def _store(self) -> bool:
        letters, archive = self.mailbox.letters("store", _BATCH), self._workspace.archive
        if letters:
            with live_record(archive, self.settings) as record:
                for _, _, item, me in letters:
                    if isinstance(item, LiveMessage):
                        record.add_message(item, me)
                    else:
                        record.amend(item)
                archive.set_meta("waha_heard", letters[-1].received)
            archive.flush()
            self.mailbox.discard(letters)
        return bool(letters)

    def _index(self) -> bool:
        is_behind = self._workspace.indexer.is_behind()
        if is_behind:
            self._workspace.indexer.catch_up()
        return is_behind

    def _embed(self) -> bool:
        model, stopping = self._workspace.embedder, self._embedding.stopping
        if not model.is_off and waiting(self._workspace.archive, model) and model.get():
            embed_archive(self._workspace.indexer, model, go_on=lambda: not stopping.is_set())
        return False

    def _read_media(self) -> bool:
        return self._live_media.read(go_on=lambda: not self._reading.stopping.is_set())

    def _sync(self, sync: Callable[..., Summary]) -> bool:
        summary = sync(self._workspace.archive, self.settings)
        for line in (*summary.notes, *summary.problems):
            log.warning("%s", line)
        self._indexing.wake()
        return False

    def _catch_up(self) -> bool:
        try:
            if self._was_linking.is_set():
                expect_history(self._workspace.archive)
            self._sync(sync_waha)
            self._was_linking.clear()
            return False
        finally:
            self._has_synced.set()

    def start(self) -> None:
        for worker in self._workers:
            worker.start()

    def stop(self, patience: float = 5) -> bool:
        """Whether every worker has ended. One that has not is safe to abandon, as in a crash."""
        deadline = time.monotonic() + patience
        for worker in self._workers:
            worker.stop()
        self._answerer.stop.set()
        for worker in self._workers:
            worker.join(max(deadline - time.monotonic(), 0))
        has_ended = not any(worker.is_alive() for worker in self._workers)
        if has_ended:
            self._closing.close()
        return has_ended
