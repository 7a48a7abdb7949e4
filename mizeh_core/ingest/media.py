"""Reading what messages carry, newest first. Each file is stored by itself, so the work can stop anywhere."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Literal

from mizeh_core.archive.attachments import Attachment, store_derived, store_problem, unread_attachments
from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import add_document, digest_of
from mizeh_core.archive.kept_media import KEPT, kept_file, sweep_media
from mizeh_core.archive.tombstones import clear_forgotten_files
from mizeh_core.errors import NoTextError, ServiceError, UnreadableError, as_unreadable, sentence_of
from mizeh_core.ingest.kept_out import KeptOut
from mizeh_core.ingest.sifting import is_forgotten_file
from mizeh_core.ingest.waha_media import FileWithheldError, download
from mizeh_core.language.clock import to_time
from mizeh_core.models.speech.transcriber import Consent, HebrewModelMissingError, Transcriber, no_download
from mizeh_core.progress import Progress, quietly
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.sources.documents import attachment_title, is_document_name, read_document, storable
from mizeh_core.sources.entries import FileEntry, read_at
from mizeh_core.sources.pictures.reader import read_photo
from mizeh_core.sources.pictures.tesseract import TesseractMissingError, require_tesseract
from mizeh_core.sources.records import AT_WAHA, ON_DISK, AttachmentRecord, MediaKind

Sort = Literal["voice note", "photo", "document"]
_SORTS: dict[MediaKind, Sort] = {"voice": "voice note", "audio": "voice note", "photo": "photo", "document": "document"}
# Rough seconds on a small processor, for an estimate before any has been timed. Hebrew's model is far larger.
_SECONDS: dict[Sort, int] = {"voice note": 10, "photo": 1, "document": 3}
_SECONDS_IN_HEBREW = _SECONDS | {"voice note": 60}


@dataclass
class MediaSummary:
    read: Counter[Sort] = field(default_factory=Counter)
    wordless: int = 0
    """Those read that hold no words."""
    problems: list[str] = field(default_factory=list)
    """A line for each file that is at fault."""
    waiting: Counter[str] = field(default_factory=Counter)
    """What the owner must put right, and how many files wait for it."""


def _suffix(record: AttachmentRecord) -> str:
    return PurePosixPath(record.name).suffix.lower()


def unread_media(archive: Archive, settings: Settings, *, failed_too: bool = False) -> list[Attachment]:
    """Newest first, less the types of document that have no reader, and speech if it is switched off."""
    kinds = [kind for kind, sort in _SORTS.items() if sort != "voice note" or settings.speech != "none"]
    unread = unread_attachments(archive, kinds, failed_too=failed_too)
    return [one for one in unread if one.record.kind != "document" or is_document_name(one.record.name)]


def sorts_of(attachments: Sequence[Attachment]) -> Counter[Sort]:
    return Counter(_SORTS[attachment.record.kind] for attachment in attachments)


def rough_seconds(sorts: Counter[Sort], *, in_hebrew: bool) -> int:
    return sum((_SECONDS_IN_HEBREW if in_hebrew else _SECONDS)[sort] * count for sort, count in sorts.items())


def read_held(record: AttachmentRecord, home: Path) -> bytes:
    """Its kept copy, or its original on this machine."""
    if not record.location.startswith(KEPT):
        return read_at(record.location, home)
    if copy := kept_file(home, record.location):
        return copy.read_bytes()
    raise UnreadableError(Report("media.copy_gone"))


def _fetch(record: AttachmentRecord, settings: Settings) -> bytes:
    return download(settings, record) if record.location.startswith(AT_WAHA) else read_held(record, settings.home)


def transcribe(record: AttachmentRecord, transcriber: Transcriber, settings: Settings, consent: Consent) -> str:
    with as_unreadable(but=ServiceError):
        transcriber.prepare(consent)
        return storable(transcriber.transcribe(_fetch(record, settings), _suffix(record), consent))


class MediaJob:
    def __init__(self, archive: Archive, settings: Settings, transcriber: Transcriber, consent: Consent) -> None:
        self._archive, self._settings, self._transcriber, self._consent = archive, settings, transcriber, consent
        self._summary = MediaSummary()
        self._obstacles: dict[tuple[Sort, bool], str] = {}
        """What holds up every file of a sort, at WAHA or on disk. It is met once."""
        self._no_hebrew = ""

    def run(
        self, attachments: Sequence[Attachment], progress: Progress = quietly, go_on: Callable[[], bool] = lambda: True
    ) -> MediaSummary:
        for done, attachment in enumerate(attachments):
            if not go_on():
                break
            progress("Reading media", done, len(attachments))
            if obstacle := self._attempt(attachment):
                self._summary.waiting[obstacle] += 1
        return self._summary

    def _attempt(self, attachment: Attachment) -> str | None:
        """Returns why it has to wait, if it does."""
        record = attachment.record
        sort = _SORTS[record.kind]
        group = sort, record.location.startswith(AT_WAHA)
        if group in self._obstacles:
            return self._obstacles[group]
        try:
            has_words = self._read_document(attachment) if sort == "document" else self._read_words(attachment)
        except HebrewModelMissingError as error:
            self._consent, self._no_hebrew = no_download, self._no_hebrew or sentence_of(error)
            return self._no_hebrew
        # The next document may need no Tesseract.
        except TesseractMissingError as error:
            return Report("media.no_tesseract", cause=error)
        except FileWithheldError as error:
            return sentence_of(error)
        except ServiceError as error:
            return self._obstacles.setdefault(group, sentence_of(error))
        except UnreadableError as error:
            store_problem(self._archive, attachment, str(error))
            name, day = record.name or Report(f"media.a {sort}"), f"{to_time(attachment.time):%F}"
            self._summary.problems.append(Report("media.failed", name=name, day=day, cause=error))
        else:
            self._summary.read[sort] += 1
            self._summary.wordless += not has_words
            if sort == "document":
                sweep_media(self._archive, waits=False)
        return None

    def _read_words(self, attachment: Attachment) -> bool:
        record = attachment.record
        if record.kind == "photo":
            with as_unreadable(but=ServiceError):
                require_tesseract()
                text = storable(read_photo(_fetch(record, self._settings)))
        else:
            text = transcribe(record, self._transcriber, self._settings, self._consent)
        store_derived(self._archive, attachment, text, "photo" if record.kind == "photo" else "transcript")
        return bool(text)

    def _read_document(self, attachment: Attachment) -> bool:
        """It becomes a document of its chat, as one that came with an export does."""
        try:
            with as_unreadable(but=ServiceError):
                data, path = _fetch(attachment.record, self._settings), PurePosixPath(attachment.record.name)
                file = FileEntry(path, len(data), to_time(attachment.time), lambda: BytesIO(data))
                document = read_document(file, self._settings)
        except NoTextError:
            store_derived(self._archive, attachment, None, "file")
            return False
        self._summary.problems += [
            Report("media.in_file", name=attachment.record.name, note=note) for note in document.notes
        ]
        title, location, archive = attachment_title(document.title), attachment.record.location, self._archive
        sent = replace(document, key=ON_DISK + location, title=title, source="whatsapp", time=attachment.time)
        with archive.transaction():
            is_held = store_derived(archive, attachment, None, document.derivation or "file", digest_of(sent.text))
            if is_held and not is_forgotten_file(KeptOut(archive, self._settings), sent):
                add_document(archive, sent, chat_id=attachment.chat_id, handle_id=attachment.handle_id)
            clear_forgotten_files(archive)
        return True
