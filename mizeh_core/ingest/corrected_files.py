"""A corrected file replaces the document that it corrects, even where one of the two has no lasting place.

That is a file dropped on the page, of which a browser gives only the name, or one that has since been moved.
"""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, document_by_key, document_text, is_on_disk, rekey, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.sources.copies import FOLDER_START
from mizeh_core.sources.records import DocumentRecord
from mizeh_core.sources.revisions import is_revision
from mizeh_core.values.dates import calendar_in

_UP_TO_DROP = re.compile(rf"^.*/{FOLDER_START}\w+/")


def _may_be_same_file(key: str, other: str) -> bool:
    """Of a dropped file, only the folders that were dropped with it are known."""
    if not (_UP_TO_DROP.match(key) or _UP_TO_DROP.match(other)):
        return not is_on_disk(key)
    ours, theirs = (reversed(PurePosixPath(_UP_TO_DROP.sub("", path)).parts) for path in (key, other))
    return all(one == another for one, another in zip(ours, theirs, strict=False))


class HeldFiles:
    """The documents from before this import. Each can be replaced once, so two that come together are both kept."""

    def __init__(self, archive: Archive, settings: Settings) -> None:
        self._archive, self._calendar = archive, calendar_in(settings.region, settings.now())

    @cached_property
    def _by_name(self) -> dict[str, list[Document]]:
        by_name = defaultdict(list)
        for document in select_documents(self._archive, Filter()):
            if document.source == "file" and not document.chat_id:
                by_name[PurePosixPath(document.key).name].append(document)
        return by_name

    def in_its_place(self, record: DocumentRecord) -> DocumentRecord:
        """It and the document that it revises take one key: that of whichever has a lasting place."""
        archive = self._archive
        namesakes = self._by_name[PurePosixPath(record.key).name] if record.source == "file" else []
        if not namesakes or document_by_key(archive, record.key):
            return record
        texts = {one: document_text(archive, one.id) for one in namesakes if _may_be_same_file(one.key, record.key)}
        for held in sorted(texts, key=lambda held: texts[held] != record.text):
            if is_revision(record.title, texts[held], record.text, self._calendar):
                namesakes.remove(held)
                key = held.key if _UP_TO_DROP.match(record.key) else record.key
                rekey(archive, held.key, key)
                return replace(
                    record,
                    key=key,
                    notes=[*record.notes, *[Report("importing.replaced")] * (texts[held] != record.text)],
                )
        return record
