"""The kind of an attachment, from its file's name or its MIME type."""

import re

from mizeh_core.sources.records import AttachmentRecord, MediaKind

# The first that fits. WhatsApp records voice notes in Opus, and sends stickers as WebP.
_BY_NAME: dict[MediaKind, re.Pattern[str]] = {
    "voice": re.compile(r"(?i)^PTT-|\.(?:opus|ogg|oga)$"),
    "audio": re.compile(r"(?i)\.(?:m4a|mp3|aac|amr|wav|flac)$"),
    "sticker": re.compile(r"(?i)\.(?:webp|was)$"),
    "photo": re.compile(r"(?i)\.(?:jpe?g|png|heic|tiff?|bmp)$"),
    "video": re.compile(r"(?i)\.(?:mp4|mov|3gp|gif|mkv|webm|avi)$"),
    "other": re.compile(r"(?i)\.vcf$"),
}
_BY_TYPE: dict[str, MediaKind] = {
    "audio/ogg": "voice",
    "audio/": "audio",
    "image/webp": "sticker",
    "image/": "photo",
    "video/": "video",
    "application/": "document",
    "text/": "document",
}


def media_kind(name: str, mime_type: str = "") -> MediaKind:
    by_type = (kind for prefix, kind in _BY_TYPE.items() if mime_type.startswith(prefix))
    by_name = (kind for kind, pattern in _BY_NAME.items() if pattern.search(name))
    return next(by_type, None) or next(by_name, "document" if name else "other")


def file_attachment(name: str) -> AttachmentRecord:
    return AttachmentRecord(media_kind(name), name)
