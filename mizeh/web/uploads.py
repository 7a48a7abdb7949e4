"""Receiving a drop. Each file is closed once it has arrived, since a process may hold few open."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from python_multipart import create_form_parser
from python_multipart.multipart import Field, File
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from mizeh.web.events import language_of
from mizeh_core import limits
from mizeh_core.errors import MizehError, sentence_of
from mizeh_core.reports import Report, on_page
from mizeh_core.sources.copies import FOLDER_START, Drop

_NANOSECONDS_IN_MILLISECOND = 1_000_000
# In milliseconds. A date much later could not be written.
_YEAR_9000 = 221_845_392_000_000


def _text(sent: bytes | None) -> str:
    return (sent or b"").decode(errors="replace")


class Upload:
    def __init__(self, drop: Drop) -> None:
        self.drop = drop
        self.paths: dict[Path, None] = {}
        """Each file, or the dropped folder that it came in, in their order."""
        self.options: dict[str, str] = {}
        self._count, self._is_whole = 0, False

    def _take_option(self, field: Field) -> None:
        self.options[_text(field.field_name)] = _text(field.value)

    def _take_file(self, file: File) -> None:
        if file.in_memory:
            file.flush_to_disk()
        file.close()
        self._count += 1
        if self._count > limits.DROPPED_FILES:
            raise MizehError(Report("drops.too_many", limit=limits.DROPPED_FILES))
        # Read as Windows would, which takes both kinds of slash, and drives.
        name = PureWindowsPath(_text(file.file_name).replace(":", "_"))
        if not name.parts or name.anchor or ".." in name.parts or "\0" in str(name):
            raise MizehError(Report("drops.bad_name", name=_text(file.file_name)))
        folder = self.drop.folder
        try:
            if folder.joinpath(*name.parts).exists():
                folder /= f"{FOLDER_START}{self._count}"
            copy = folder.joinpath(*name.parts)
            copy.parent.mkdir(parents=True, exist_ok=True)
            Path(file.file_object.name).rename(copy)
        except OSError as error:
            raise MizehError(Report("drops.file_not_copied", name=name.name, cause=error.strerror)) from error
        self._date(copy)
        self.paths[folder / name.parts[0]] = None

    def _date(self, copy: Path) -> None:
        """The field before a file says when the original was last changed, which dates a document that has no date."""
        with suppress(KeyError, ValueError, OverflowError, OSError):
            milliseconds = int(self.options.pop("modified"))
            if 0 <= milliseconds < _YEAR_9000:
                os.utime(copy, ns=(milliseconds * _NANOSECONDS_IN_MILLISECOND,) * 2)

    def _end(self) -> None:
        self._is_whole = True

    async def receive(self, request: Request) -> None:
        headers = {"Content-Type": request.headers.get("Content-Type", "").encode("latin-1")}
        config = {"UPLOAD_DIR": str(self.drop.scratch), "UPLOAD_DELETE_TMP": False, "MAX_FIELD_SIZE": limits.MEGABYTE}
        pieces, language = request.stream(), language_of(request)
        cut_short = on_page(Report("drops.cut_short"), language)
        try:
            parser = create_form_parser(headers, self._take_option, self._take_file, config)
            parser.on_end = self._end
            async for piece in pieces:
                await run_in_threadpool(parser.write, piece)
        except ClientDisconnect as error:
            raise HTTPException(400, cut_short) from error
        except (MizehError, OSError, ValueError) as error:
            # A browser that is still sending would show a lost connection in place of the reason.
            with suppress(ClientDisconnect):
                async for _ in pieces:
                    continue
            raise HTTPException(400, on_page(_explained(error), language)) from error
        if not self._is_whole:
            raise HTTPException(400, cut_short)


def _explained(error: Exception) -> str:
    if isinstance(error, MizehError):
        return sentence_of(error)
    if isinstance(error, OSError):
        return Report("drops.not_copied", cause=error.strerror or error)
    return Report("drops.malformed", cause=error)
