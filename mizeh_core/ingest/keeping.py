"""Keeping the media of a dropped chat, since the drop itself is deleted when its import ends."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mizeh_core.archive.kept_media import keep
from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report
from mizeh_core.sources.discovery import Record
from mizeh_core.sources.documents import is_document_name
from mizeh_core.sources.entries import Locator
from mizeh_core.sources.records import AttachmentRecord, ChatHistory, ChatRecord


def _is_needed(attachment: AttachmentRecord) -> bool:
    """To be read, shown or played."""
    is_scan = attachment.kind == "document" and not attachment.derivation and is_document_name(attachment.name)
    return bool(attachment.location) and (is_scan or attachment.kind in ("voice", "audio", "photo"))


def keep_media(home: Path, records: Iterable[Record], on_file: Callable[[int, int], None]) -> list[str]:
    """Copy each needed file, and give its message the copy's location. Returns a note on each that is unreadable."""
    wanted = [
        (record.messages, position, message.attachment)
        for record in records
        if isinstance(record, ChatRecord | ChatHistory)
        for position, message in enumerate(record.messages)
        if message.attachment and _is_needed(message.attachment)
    ]
    notes: list[str] = []
    with Locator(home) as locator:
        for done, (messages, position, attachment) in enumerate(wanted):
            on_file(done, len(wanted))
            try:
                location = keep(home, locator.read(attachment.location))
            except UnreadableError as error:
                location = ""
                notes.append(Report("files.attachment_left_out", name=attachment.name, cause=error))
            messages[position] = messages[position]._replace(attachment=attachment._replace(location=location))
    return notes
