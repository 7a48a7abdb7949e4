"""The export of WhatsApp Web and Desktop: an iPhone's headers, but no mark to set off the app's words."""

import re
from collections.abc import Sequence

from mizeh_core.language.text import one_line, strip_marks
from mizeh_core.sources.media_kinds import file_attachment
from mizeh_core.sources.records import YOU
from mizeh_core.sources.whatsapp.body import LRM, RLM, Body, Dialect, ios_body, omitted, split_sender, typed
from mizeh_core.sources.whatsapp.wording import wording

MEDIA_FOLDER = "media"
NOTICE = "- "
"""Stands where a sender would."""
_FILE_NAME = re.compile(r"(?i)chat(?: ?\(?\d+\)?)?\.txt")
_HEADING = re.compile(r"\s*# WhatsApp Chat Export: (.+)")
_TAG = re.compile(r"<([^<>\n]{3,40})>\s*")
_FILE = r"[^\n<>]{1,255}?\.[A-Za-z0-9]{2,5}"
_ATTACHED = re.compile(rf"({_FILE}) \(([^()\n]{{3,40}})\)\s*")
_ENTRIES_SAMPLED = 200


def is_named_as_web_chat(file_name: str) -> bool:
    return _FILE_NAME.fullmatch(file_name) is not None


def title_in_markdown(text: str) -> str | None:
    """The title in `chat.md`, which repeats `chat.txt`. None for any other Markdown."""
    heading = _HEADING.match(text)
    return one_line(heading[1]) if heading else None


def opens_with_notice(text: str) -> bool:
    return wording("encrypted").search(text.lstrip().partition("\n")[0]) is not None


def is_web_export(above: str, entries: Sequence[str]) -> bool:
    """`above` is the text before the first header."""
    if opens_with_notice(above):
        return True
    sample = entries[:_ENTRIES_SAMPLED]
    has_marks = any(split_sender(entry)[1].startswith((LRM, RLM)) for entry in sample)
    return not has_marks and any(entry.startswith((NOTICE, f"{YOU}: ")) for entry in sample)


def web_body(written: str, sender: str, dialect: Dialect) -> Body | None:
    text = strip_marks(written).strip()
    if forwarded := wording("forwarded").match(text):
        text = text[forwarded.end() :]
    attachment = None
    if (tag := _TAG.match(text)) and wording("omitted_web").fullmatch(tag[1]):
        text, attachment = text[tag.end() :], omitted(tag[1])
        if wording("document").search(tag[1]) and re.fullmatch(_FILE, text):
            return Body(None, attachment._replace(name=text))
    elif (file := _ATTACHED.match(text)) and wording("attached").fullmatch(file[2]):
        text, attachment = text[file.end() :].removeprefix(file[1]), file_attachment(file[1])
    # Deletions and edits are worded as on an iPhone.
    body = ios_body(typed(text) or "", sender, False, dialect)
    return body._replace(attachment=attachment) if body and attachment else body
