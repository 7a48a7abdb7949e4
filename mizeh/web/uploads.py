"""Receiving a drop. Each file is closed once it has arrived, since a process may hold few open."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath

from python_multipart import create_form_parser
from python_multipart.multipart import Field, File
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from mizeh_core import limits
from mizeh_core.errors import MizehError
from mizeh_core.sources.copies import FOLDER_START, Drop

_CUT_SHORT = "The drop was cut short, so nothing was imported: drop the files again."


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
            raise MizehError(f"The drop is over the limit of {limits.DROPPED_FILES:,} files: use `mizeh import`.")
        # Read as Windows would, which takes both kinds of slash, and drives.
        name = PureWindowsPath(_text(file.file_name).replace(":", "_"))
        if not name.parts or name.anchor or ".." in name.parts or "\0" in str(name):
            raise MizehError(f'"{_text(file.file_name)}" is not a name that a file can have: rename it.')
        folder = self.drop.folder
        try:
            if folder.joinpath(*name.parts).exists():
                folder /= f"{FOLDER_START}{self._count}"
            copy = folder.joinpath(*name.parts)
            copy.parent.mkdir(parents=True, exist_ok=True)
            Path(file.file_object.name).rename(copy)
        except OSError as error:
            raise MizehError(f"{name.name} could not be copied ({error.strerror}): use `mizeh import`.") from error
        self.paths[folder / name.parts[0]] = None

    def _end(self) -> None:
        self._is_whole = True

    async def receive(self, request: Request) -> None:
        headers = {"Content-Type": request.headers.get("Content-Type", "").encode("latin-1")}
        config = {"UPLOAD_DIR": str(self.drop.scratch), "UPLOAD_DELETE_TMP": False, "MAX_FIELD_SIZE": limits.MEGABYTE}
        pieces = request.stream()
        try:
            parser = create_form_parser(headers, self._take_option, self._take_file, config)
            parser.on_end = self._end
            async for piece in pieces:
                await run_in_threadpool(parser.write, piece)
        except ClientDisconnect as error:
            raise HTTPException(400, _CUT_SHORT) from error
        except (MizehError, OSError, ValueError) as error:
            # A browser that is still sending would show a lost connection in place of the reason.
            with suppress(ClientDisconnect):
                async for _ in pieces:
                    continue
            raise HTTPException(400, _explained(error)) from error
        if not self._is_whole:
            raise HTTPException(400, _CUT_SHORT)


def _explained(error: Exception) -> str:
    if isinstance(error, MizehError):
        return str(error)
    if isinstance(error, OSError):
        return f"The files could not be copied to the data folder ({error.strerror or error}): use `mizeh import`."
    return f"The request is not as the page sends it: {error}."
