"""Importing the files that were dropped on the page. Only a chat's media outlasts the import."""

import os
import re
from contextlib import closing
from dataclasses import replace

from mizeh.assistant import Assistant
from mizeh.reports import import_outcome
from mizeh.web.events import Emit
from mizeh.web.steps import shown_progress
from mizeh.web.uploads import Upload
from mizeh_core.errors import MizehError
from mizeh_core.importing import import_files
from mizeh_core.reports import Report
from mizeh_core.sources.copies import FOLDER_START
from mizeh_core.sources.discovery import FileType, Reader
from mizeh_core.sources.records import DateOrder

_DATE_ORDERS: dict[object, DateOrder] = {"dmy": "dmy", "mdy": "mdy"}
_FILE_TYPES: dict[object, FileType] = {"chat": "chat", "document": "document", "contacts": "contacts"}
_MEDIA_ADVICE, _ABOUT_A_FILE = "importing.unread_media", "importing.about"


def _file_of(problem: str) -> str | None:
    return str(problem.values["name"]) if isinstance(problem, Report) and problem.key == _ABOUT_A_FILE else None


def import_dropped(assistant: Assistant, upload: Upload, emit: Emit) -> object:
    workspace, options = assistant.workspace, upload.options
    with closing(upload.drop) as drop:
        if not upload.paths:
            raise MizehError(Report("drops.no_file"))
        reader = Reader(
            # A reader passes over whatever lies in its own data folder.
            replace(workspace.settings, home=drop.scratch),
            kind=_FILE_TYPES.get(options.get("kind")),
            date_order=_DATE_ORDERS.get(options.get("date_order")),
            ask_key=lambda: options.get("key", ""),
            restores="restore" in options,
            is_dropped=True,
        )
        me = options.get("me", "").strip() or None
        summary = import_files(workspace, reader, list(upload.paths), me=me, progress=shown_progress(emit))

    def as_dropped(lines: list[str]) -> list[str]:
        folder = rf"{re.escape(os.path.normpath(drop.folder))}.({FOLDER_START}\d+.)?"
        return [re.sub(folder, "", emit.worded(line)) for line in lines]

    # The page starts that reading by itself.
    advice = [line for line in summary.advice if not (isinstance(line, Report) and line.key == _MEDIA_ADVICE)]
    return {
        "outcome": emit.worded(import_outcome(summary)),
        "notes": as_dropped([*summary.notes, *advice]),
        "problems": as_dropped(summary.problems),
        "failed": as_dropped(list(filter(None, map(_file_of, summary.problems)))),
        "has_unread_media": advice != summary.advice,
    }
