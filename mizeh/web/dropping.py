"""Importing the files that were dropped on the page. Their copies last only as long as the import."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from mizeh.assistant import Assistant
from mizeh.reports import import_outcome
from mizeh.web.events import Emit
from mizeh.web.revisions import is_revision
from mizeh.web.uploads import Upload
from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.errors import MizehError
from mizeh_core.importing import import_files
from mizeh_core.language.regions import calendar_in
from mizeh_core.sources.discovery import Found, OnFile, Reader, Record
from mizeh_core.sources.drops import FOLDER_START
from mizeh_core.sources.records import DateOrder, DocumentRecord
from mizeh_core.workspace import Workspace

_DATE_ORDERS: dict[object, DateOrder] = {"dmy": "dmy", "mdy": "mdy"}
_NOT_KEPT = "It reads them from the export, and dropped files are not kept: first run `mizeh import` on your own copy."
_REPLACED = "it took the place of an earlier version with the same name"
_UP_TO_DROP = re.compile(rf"^.*/{FOLDER_START}\w+/")


def _is_same_place(key: str, other: str) -> bool:
    """As far as both are known: of a dropped file, only the folders that were dropped with it."""
    ours, theirs = (reversed(PurePosixPath(_UP_TO_DROP.sub("", path)).parts) for path in (key, other))
    return all(one == another for one, another in zip(ours, theirs, strict=False))


class _HeldFiles:
    """The documents from before this drop. Each can be replaced once, so two that come together are both kept."""

    def __init__(self, workspace: Workspace) -> None:
        self._archive, self._by_name = workspace.archive, defaultdict[str, list[Document]](list)
        self._calendar = calendar_in(workspace.settings.region, workspace.settings.now())
        for document in select_documents(self._archive, Filter()):
            if document.source == "file" and not document.chat_id:
                self._by_name[PurePosixPath(document.key).name].append(document)

    def in_its_place(self, record: Record) -> Record:
        """A document that revises a held one takes its key."""
        if not isinstance(record, DocumentRecord) or record.source != "file":
            return record
        namesakes = self._by_name[PurePosixPath(record.key).name]
        texts = {d: document_text(self._archive, d.id) for d in namesakes if _is_same_place(d.key, record.key)}
        for held in sorted(texts, key=lambda held: texts[held] != record.text):
            if is_revision(record.title, texts[held], record.text, self._calendar):
                namesakes.remove(held)
                notes = record.notes if texts[held] == record.text else (*record.notes, _REPLACED)
                return replace(record, key=held.key, notes=notes)
        return record


@dataclass(frozen=True)
class _DropReader(Reader):
    held: _HeldFiles = field(kw_only=True)

    def read_paths(self, paths: Sequence[Path], on_file: OnFile = lambda done, total: None) -> Iterator[Found]:
        for found in super().read_paths(paths, on_file):
            yield replace(found, records=tuple(map(self.held.in_its_place, found.records)))


def import_dropped(assistant: Assistant, upload: Upload, emit: Emit) -> object:
    workspace, options = assistant.workspace, upload.options
    with closing(upload.drop) as drop:
        if not upload.paths:
            raise MizehError("No file was given: drop an export, a document or a folder.")
        reader = _DropReader(
            # A reader passes over whatever lies in its own data folder.
            replace(workspace.settings, home=drop.scratch),
            date_order=_DATE_ORDERS.get(options.get("date_order")),
            ask_key=lambda: options.get("key", ""),
            held=_HeldFiles(workspace),
        )
        me = options.get("me", "").strip() or None
        summary = import_files(workspace, reader, list(upload.paths), me=me, progress=emit.progress)

    def as_dropped(lines: list[str]) -> list[str]:
        folder = rf"{re.escape(os.path.normpath(drop.folder))}.({FOLDER_START}\d+.)?"
        return [re.sub(folder, "", line) for line in lines]

    is_media_unread = any("`mizeh media`" in line for line in summary.advice)
    return {
        "outcome": import_outcome(summary),
        "notes": as_dropped([*summary.notes, *summary.advice, *[_NOT_KEPT] * is_media_unread]),
        "problems": as_dropped(summary.problems),
    }
