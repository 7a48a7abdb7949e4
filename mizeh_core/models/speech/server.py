"""A server's /v1/audio/transcriptions."""

from mizeh_core.errors import ServiceError, UnreadableError
from mizeh_core.models.speech.repetition import without_loops
from mizeh_core.reports import Report
from mizeh_core.services import JsonService, RefusedError
from mizeh_core.settings import Settings

_TIMEOUT_SECONDS = 600
_FAULTS_OF_THE_FILE = (400, 413, 415, 422)


def transcribe_at_server(settings: Settings, data: bytes, suffix: str) -> str:
    headers = {"Authorization": f"Bearer {settings.speech_key}"} if settings.speech_key else {}
    server = JsonService(
        "The speech server",
        settings.speech_url,
        headers,
        url_setting="MIZEH_SPEECH_URL",
        key_setting="MIZEH_SPEECH_KEY",
        timeout=_TIMEOUT_SECONDS,
    )
    # Servers go by the file's name, and know Opus by its container's.
    name = f"note{'.ogg' if suffix in ('', '.opus', '.oga') else suffix}"
    try:
        reply = server.request(
            "POST", "/audio/transcriptions", data={"model": settings.speech}, files={"file": (name, data)}
        )
    except RefusedError as error:
        if error.status in _FAULTS_OF_THE_FILE:
            raise UnreadableError(Report("media.refused", status=error.status)) from error
        raise
    finally:
        server.close()
    if not isinstance(reply, dict) or not isinstance(reply.get("text"), str):
        raise ServiceError(Report("media.no_transcript"))
    return without_loops(reply["text"].strip())
