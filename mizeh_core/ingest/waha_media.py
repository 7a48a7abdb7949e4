"""One message's file, fetched from WAHA when it is wanted. It is never written to disk."""

import re
from contextlib import closing
from http import HTTPStatus
from urllib.parse import urlsplit

import httpx

from mizeh_core import limits
from mizeh_core.errors import ServiceError, UnreadableError
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.services import RefusedError
from mizeh_core.settings import Settings
from mizeh_core.sources.payloads import dig, text_at
from mizeh_core.sources.records import AT_WAHA, AttachmentRecord

# WAHA may first have to ask the phone to upload it again.
_TIMEOUT_SECONDS = 120
_SERVED = re.compile(r"/api/(?:files|s3)/.+")
_FAULTS_OF_THE_FILE = (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND, HTTPStatus.INTERNAL_SERVER_ERROR)
_GONE = "WAHA cannot get it; WhatsApp keeps media for a limited time"
_WITHHELD = (
    "WAHA gives no file for some messages: allow their types in its WHATSAPP_FILES_MIMETYPES. If it gives none at all, "
    "use its release 2026.8 or later, or set its WHATSAPP_DOWNLOAD_MEDIA=true."
)


class FileWithheldError(ServiceError):
    """WAHA does not give this file now, which says nothing of the others."""


def _check_size(size: int) -> None:
    if size > limits.LIVE_FILE_BYTES:
        raise UnreadableError(f"it is over the limit of {limits.LIVE_FILE_BYTES // limits.MEGABYTE} MB for a live file")


def _path_of(waha: Waha, full_id: str) -> str:
    """The URL's host is WAHA's idea of itself, which is often wrong. So the key goes only to MIZEH_WAHA_URL."""
    try:
        message = waha.with_media(full_id)
    except RefusedError as error:
        if error.status in _FAULTS_OF_THE_FILE:
            raise UnreadableError(_GONE) from error
        raise
    if served := _SERVED.search(urlsplit(text_at(message, "media", "url")).path):
        return served[0]
    if not message or dig(message, "media", "error"):
        raise UnreadableError(_GONE)
    if dig(message, "media", "s3"):
        raise ServiceError(
            "WAHA keeps its files in S3, which Mizeh does not contact: set its WAHA_S3_PROXY_FILES=true."
        )
    raise FileWithheldError(_WITHHELD)


def download(settings: Settings, record: AttachmentRecord) -> bytes:
    _check_size(record.size or 0)
    data = bytearray()
    with closing(Waha(settings, _TIMEOUT_SECONDS)) as waha:
        path = _path_of(waha, record.location.removeprefix(AT_WAHA))
        try:
            with waha.client.stream("GET", path) as response:
                if response.status_code in _FAULTS_OF_THE_FILE:
                    raise FileWithheldError(
                        f"WAHA answered {response.status_code} for a file that it offered: try again."
                    )
                if not response.is_success:
                    raise ServiceError(f"WAHA answered {response.status_code} for a file: check MIZEH_WAHA_KEY.")
                for piece in response.iter_bytes():
                    data += piece
                    _check_size(len(data))
        except httpx.HTTPError as error:
            raise ServiceError(f"WAHA does not answer ({type(error).__name__}): check MIZEH_WAHA_URL.") from error
    return bytes(data)
