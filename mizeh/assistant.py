"""The Python API, through which every way in asks its questions."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from mizeh.bot.mailbox import FILE_NAME, Mailbox
from mizeh.corrections import Corrections
from mizeh.look_ups import LookUps, checked_time
from mizeh.notes import Notes
from mizeh_core import limits
from mizeh_core.errors import MizehError
from mizeh_core.index.cutter import passage_count
from mizeh_core.index.embed_job import embed_archive
from mizeh_core.ingest import forgetting
from mizeh_core.language.text import Language, printable, strip_marks
from mizeh_core.models.speech.transcriber import Consent, no_download
from mizeh_core.people.listing import ListedPerson, everyone, people_called
from mizeh_core.progress import Progress, quietly
from mizeh_core.settings import Settings
from mizeh_core.workspace import SharedWorkspace, Workspace
from prompts.wording import wording

# LangGraph takes seconds to import, and the readers of files a part of one. Each loads when it is first needed.
if TYPE_CHECKING:
    from mizeh.threads import ThreadRunner
    from mizeh_core.answers.reply import PastTurn, Reply, View
    from mizeh_core.ingest.files import Summary
    from mizeh_core.ingest.media import MediaSummary, Sort
    from mizeh_core.sources.discovery import FileType
    from mizeh_core.sources.records import AttachmentRecord, DateOrder


class Assistant(LookUps):
    """Safe to share between threads. Turns on one conversation wait for each other, across processes too."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.corrections, self.notes = Corrections(workspace), Notes(workspace)
        self._runner: ThreadRunner | None = None
        self._loading = threading.Lock()
        self._closing = ExitStack()

    @classmethod
    def open(cls, home: Path | str | None = None, *, settings: Settings | None = None, shared: bool = False) -> Self:
        """On the data folder that `home` or MIZEH_HOME names. If `shared`, it sees what an MCP client may."""
        assistant = cls((SharedWorkspace if shared else Workspace)(settings or Settings.load(home)))
        assistant._closing.enter_context(assistant.workspace)
        return assistant

    def _threads(self) -> "ThreadRunner":
        from mizeh.threads import ThreadRunner

        with self._loading:
            if self._runner is None:
                self._runner = ThreadRunner(self.workspace)
            return self._runner

    def warm_up(self, *, models: bool = False) -> None:
        """Load now what the first question would wait for. `models` takes in those that a search would load."""
        self._threads()
        if models and not self.workspace.archive.is_empty():
            self.workspace.reranker.get()
            if self.workspace.archive.meta("embeddings"):
                self.workspace.embedder.get()

    def ask(
        self,
        text: str,
        *,
        thread: str = "default",
        now: datetime | str | None = None,
        on_text: Callable[[str], None] | None = None,
        on_step: Callable[[str], None] | None = None,
        on_first_look: "Callable[[View], None] | None" = None,
        stop: threading.Event | None = None,
        resume: bool = False,
        message_id: str | None = None,
        explain: bool = False,
        with_view: bool = False,
        on_page: bool = False,
        kind: str | None = None,
    ) -> "Reply":
        """One turn: a question, or the reply to one of Mizeh's.

        `on_step` is told what a model is doing, and `on_text` gets its answer once that is checked. Setting `stop`
        ends the model's work and raises MizehError. `resume` delivers a reply as `Command(resume=...)` in place of a
        plain message; the outcome is the same. `message_id` lets `reply_to` find this turn again.
        `explain` adds `reading` to the reply. `with_view` adds `view`, and keeps it for `history`.
        `on_first_look` gets what code found, before a model begins. `on_page` words advice for `mizeh web`.
        `kind` names a row of the table of kinds, so that it is not guessed.
        """
        text, thread = printable(text), printable(thread)
        if not strip_marks(text).strip():
            raise MizehError(wording("en")("empty_question"))
        if len(text) > limits.QUESTION_CHARACTERS:
            raise MizehError(wording("en")("long_question", count=limits.QUESTION_CHARACTERS))
        time = checked_time(now)
        if kind is not None:
            _check_kind(kind)
        if self._runner is None:
            from mizeh.preloading import preload_models

            preload_models(self.workspace, text)
        return self._threads().run_turn(
            text,
            thread=thread,
            now=time,
            on_text=on_text,
            on_step=on_step,
            on_first_look=on_first_look,
            stop=stop,
            resume=resume,
            message_id=message_id,
            explain=explain,
            with_view=with_view,
            on_page=on_page,
            kind=kind,
        )

    def today(self, *, thread: str = "default", now: datetime | str | None = None) -> "Reply":
        """The brief: today's and tomorrow's plans, who is waiting, and bills due."""
        return self.ask(self.brief_question(), thread=thread, now=now)

    def brief_question(self, language: Language | None = None) -> str:
        """The words that ask for the brief, by default in the language that the owner mostly writes in."""
        from mizeh_core.people.activity import owner_language

        return wording(language or owner_language(self.workspace.archive, self.workspace.directory()))("brief.question")

    def history(self, thread: str) -> "list[PastTurn]":
        """Those of the thread's last ten turns that were asked `with_view`, oldest first."""
        return self._threads().history(printable(thread))

    def end_thread(self, thread: str) -> None:
        """Drop its history, its memory and any question that is waiting."""
        self._threads().end(printable(thread))

    def is_waiting(self, thread: str) -> bool:
        """Whether a question of Mizeh's awaits its reply there."""
        return self._threads().is_paused(printable(thread))

    def reply_to(self, message_id: str, *, thread: str) -> str | None:
        """The text of a recent turn's reply, for a caller that crashed before it could pass it on."""
        return self._threads().stored_reply(message_id, printable(thread))

    def _on_thread(self, kind: str, arguments: dict[str, object], thread: str, now: str | None) -> "Reply":
        asked = f"{kind}: {', '.join(f'{name} {value}' for name, value in arguments.items() if value)}"
        return self._threads().run_turn(
            printable(asked), thread=printable(thread), now=now, kind=kind, arguments=arguments
        )

    def import_files(
        self,
        paths: Path | str | Iterable[Path | str],
        *,
        file_type: "FileType | None" = None,
        me: str | None = None,
        date_order: "DateOrder | None" = None,
        progress: Progress = quietly,
        on_stored: "Callable[[Summary], None] | None" = None,
        ask_key: "Callable[[], str]" = str,
        restore: bool = False,
    ) -> "Summary":
        """Import files, folders and zips, and make them searchable. A bad file is listed in `problems`, not raised.

        `on_stored` gets the summary as soon as the record holds the files, before any wait for embedding.
        `ask_key` gives the 64-digit key of an encrypted Android backup. It is called at most once.
        `restore` brings back what was forgotten.
        """
        from mizeh_core.importing import import_files
        from mizeh_core.sources.discovery import Reader

        listed = [Path(paths)] if isinstance(paths, Path | str) else list(map(Path, paths))
        reader = Reader(self.workspace.settings, file_type, date_order, cache(ask_key), restores=restore)
        return import_files(self.workspace, reader, listed, me=me, progress=progress, on_stored=on_stored)

    def make_searchable(self, progress: Progress = quietly) -> list[str]:
        """Index what is new, and embed it if that is quick. Returns advice on what is left to do."""
        from mizeh_core.importing import make_searchable

        return make_searchable(self.workspace, progress)

    def embed(self, progress: Progress = quietly) -> int:
        """Embed all that is waiting, however long it takes. Returns how many passages that was."""
        self.workspace.reranker.fetch()
        return embed_archive(self.workspace.indexer, self.workspace.embedder, progress)

    def read_media(
        self,
        progress: Progress = quietly,
        *,
        consent: Consent = no_download,
        retry: bool = False,
        on_start: "Callable[[Counter[Sort], int], None] | None" = None,
    ) -> "MediaSummary":
        """Read the unread voice notes, photos and scans, newest first. A bad file is listed in `problems`, not raised.

        `consent` is asked before a default speech model is downloaded. `retry` takes in the files that failed before.
        `on_start` gets how many there are of each sort, and roughly the seconds that they will take.
        """
        from mizeh_core.ingest import media
        from mizeh_core.people.activity import owner_language

        workspace, archive = self.workspace, self.workspace.archive
        unread = media.unread_media(archive, workspace.settings, failed_too=retry)
        if unread and on_start:
            sorts, in_hebrew = media.sorts_of(unread), owner_language(archive, workspace.directory()) == "he"
            on_start(sorts, media.rough_seconds(sorts, in_hebrew=in_hebrew))
        return media.MediaJob(archive, workspace.settings, workspace.transcriber, consent).run(unread, progress)

    def fetch_speech_models(self, consent: Consent) -> None:
        """Download them before any is needed. The bot never downloads a default one itself."""
        self.workspace.transcriber.fetch(consent)

    def transcribe(self, note: "AttachmentRecord") -> str:
        """The words of one voice note. Nothing is stored."""
        from mizeh_core.ingest.media import transcribe

        return transcribe(note, self.workspace.transcriber, self.workspace.settings, no_download)

    def reindex(self, progress: Progress = quietly, *, give_up: bool = False) -> int:
        """Build the index again from the record, keeping the embeddings. Returns how many passages it holds.

        `give_up` stops the attempts to remove a collection from a server that is no longer used.
        """
        indexer = self.workspace.indexer
        if give_up:
            indexer.unused.give_up()
        indexer.rebuild(progress)
        forgetting.clear_leftovers(indexer)
        return passage_count(self.workspace.archive)

    def holdings(self) -> dict[str, Any]:
        """The part of `status` that waits for no service."""
        from mizeh_core.status import holdings

        return holdings(self.workspace)

    def contents(self) -> list[dict[str, Any]]:
        """Each chat and then each document, newest first, with the kind and the id that `preview_forget` takes."""
        from mizeh_core.status import contents

        return contents(self.workspace)

    def status(self) -> dict[str, Any]:
        """What the archive holds, how fresh it is, and what is wrong with each configured service."""
        from mizeh_core.status import check_services, model_facts

        facts = {**self.holdings(), "services": check_services(self.workspace), "bot": {}}
        facts["model"] = model_facts(self.workspace)
        if self._has_mailbox():
            with Mailbox(self.workspace.settings.home) as mailbox:
                facts["bot"] = mailbox.backlog()
        return facts

    def people(self, name: str | None = None) -> list[ListedPerson]:
        """Everyone, or those whom a name can mean."""
        archive, directory = self.workspace.archive, self.workspace.directory()
        return everyone(archive, directory) if name is None else people_called(archive, directory, name)

    def preview_forget(self, name: str | int, *, kind: str | None = None) -> forgetting.Target:
        """The chat, document or person of that whole name or id, with all that would go. It removes nothing."""
        return forgetting.find_target(self.workspace.archive, self.workspace.directory(), kind, str(name))

    def forget(self, target: forgetting.Target, progress: Progress = quietly) -> int:
        """Remove what `preview_forget` gave, for good. Returns how many conversations went with it."""
        threads = forgetting.forget(self.workspace.indexer, target, progress)
        if self._has_mailbox():
            with Mailbox(self.workspace.settings.home) as mailbox:
                mailbox.forget(target.addresses, threads)
        self.workspace.indexer.clear_forgotten(progress)
        return len(threads)

    def _has_mailbox(self) -> bool:
        return (self.workspace.settings.home / FILE_NAME).exists()

    def close(self) -> None:
        if self._runner:
            self._runner.close()
        self._closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _check_kind(kind: str) -> None:
    from mizeh_core.kinds.table import KINDS

    if kind not in KINDS:
        raise MizehError(f'"{kind}" is no kind of question: give one of {", ".join(KINDS)}.')
