"""A message's photo or sound, for the reader. Its type is taken from its bytes, so no file can pass as a page."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from mizeh.assistant import Assistant
from mizeh_core.archive.attachments import attachment_of
from mizeh_core.archive.kept_media import kept_file
from mizeh_core.errors import MizehError
from mizeh_core.ingest.media import read_held
from mizeh_core.sources.entries import outer_file
from mizeh_core.sources.records import AttachmentRecord
from mizeh_core.workspace import Workspace

# Eighteen digits always fit an SQLite integer.
_MESSAGE_ID = re.compile(r"message:([0-9]{1,18})")
_PICTURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n",
    "image/webp": rb"RIFF....WEBP",
    "image/gif": rb"GIF8[79]a",
    "image/bmp": rb"BM....\0\0\0\0",
}
_SOUNDS = {
    "audio/ogg": rb"OggS",
    "audio/wav": rb"RIFF....WAVE",
    "audio/flac": rb"fLaC",
    "audio/mp4": rb"....ftyp",
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/mpeg": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
}
_OPENINGS = {"photo": _PICTURES, "voice": _SOUNDS, "audio": _SOUNDS}


def held_media(workspace: Workspace, message_id: str) -> AttachmentRecord | None:
    """The message's photo or sound, if its copy or its export is on this machine."""
    named = _MESSAGE_ID.fullmatch(message_id)
    record = attachment_of(workspace.archive, int(named[1])) if named else None
    if record is None or record.kind not in _OPENINGS:
        return None
    return record if kept_file(workspace.settings.home, record.location) or outer_file(record.location) else None


def media_file(assistant: Assistant, request: Request) -> Response:
    if not (record := held_media(assistant.workspace, request.path_params["id"])):
        raise HTTPException(404)
    try:
        data = read_held(record, assistant.workspace.settings.home)
    except (MizehError, OSError) as error:
        raise HTTPException(404) from error
    for media_type, opening in _OPENINGS[record.kind].items():
        if re.match(opening, data, re.DOTALL):
            return Response(data, media_type=media_type)
    raise HTTPException(404)
