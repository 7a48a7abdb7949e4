"""Importing the files that were dropped on the page. Their copies last only as long as the import."""

import os
import re
from contextlib import closing
from dataclasses import replace

from mizeh.assistant import Assistant
from mizeh.reports import import_outcome
from mizeh.web.events import Emit
from mizeh.web.uploads import Upload
from mizeh_core.errors import MizehError
from mizeh_core.importing import import_files
from mizeh_core.sources.copies import FOLDER_START
from mizeh_core.sources.discovery import Reader
from mizeh_core.sources.records import DateOrder

_DATE_ORDERS: dict[object, DateOrder] = {"dmy": "dmy", "mdy": "mdy"}
_NOT_KEPT = "It reads them from the export, and dropped files are not kept: first run `mizeh import` on your own copy."


def import_dropped(assistant: Assistant, upload: Upload, emit: Emit) -> object:
    workspace, options = assistant.workspace, upload.options
    with closing(upload.drop) as drop:
        if not upload.paths:
            raise MizehError("No file was given: drop an export, a document or a folder.")
        reader = Reader(
            # A reader passes over whatever lies in its own data folder.
            replace(workspace.settings, home=drop.scratch),
            date_order=_DATE_ORDERS.get(options.get("date_order")),
            ask_key=lambda: options.get("key", ""),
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
