"""Importing the files that were dropped on the page. Their copies last only as long as the import."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from starlette.datastructures import FormData, UploadFile

from mizeh.assistant import Assistant
from mizeh.reports import import_outcome
from mizeh.web.events import Emit
from mizeh_core.errors import MizehError
from mizeh_core.sources.records import DateOrder

_DATE_ORDERS: dict[object, DateOrder] = {"dmy": "dmy", "mdy": "mdy"}
_NOT_KEPT = "It reads them from the export, and dropped files are not kept: first run `mizeh import` on your own copy."


def _copy(upload: UploadFile, folder: Path, number: int) -> Path:
    """Returns the file, or the dropped folder that it came in."""
    # Read as Windows would, which takes both kinds of slash, and drives.
    name = PureWindowsPath((upload.filename or "").replace(":", "_"))
    if not name.parts or name.anchor or ".." in name.parts or "\0" in str(name):
        raise MizehError(f'"{upload.filename}" is not a name that a file can have: rename it.')
    if folder.joinpath(*name.parts).exists():
        folder /= f"({number})"
    copy = folder.joinpath(*name.parts)
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        with copy.open("wb") as written:
            shutil.copyfileobj(upload.file, written)
    except OSError as error:
        raise MizehError(f"{name.name} could not be copied ({error.strerror}): use `mizeh import`.") from error
    return folder / name.parts[0]


def _import(assistant: Assistant, uploads: Sequence[UploadFile], form: FormData, emit: Emit) -> object:
    if not uploads:
        raise MizehError("No file was given: drop an export, a document or a folder.")
    with TemporaryDirectory(prefix="mizeh-") as temporary:
        folder = Path(temporary).resolve()
        summary = assistant.import_files(
            dict.fromkeys(_copy(upload, folder, number) for number, upload in enumerate(uploads, 1)),
            me=str(form.get("me", "")).strip() or None,
            date_order=_DATE_ORDERS.get(form.get("date_order")),
            progress=lambda step, done, total: emit("progress", {"step": step, "done": done, "total": total}),
            ask_key=lambda: str(form.get("key", "")),
        )

    def as_dropped(lines: list[str]) -> list[str]:
        return [line.replace(f"{folder}{os.sep}", "") for line in lines]

    is_media_unread = any("`mizeh media`" in line for line in summary.advice)
    return {
        "outcome": import_outcome(summary),
        "notes": as_dropped([*summary.notes, *summary.advice, *[_NOT_KEPT] * is_media_unread]),
        "problems": as_dropped(summary.problems),
    }


def import_dropped(assistant: Assistant, form: FormData, emit: Emit) -> object:
    uploads = [item for item in form.getlist("file") if isinstance(item, UploadFile)]
    try:
        return _import(assistant, uploads, form, emit)
    finally:
        for upload in uploads:
            upload.file.close()
