"""What follows a header: a sender and their text, or a notice from the app."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from mizeh_core.language.text import strip_marks
from mizeh_core.sources.media_kinds import file_attachment
from mizeh_core.sources.records import AttachmentRecord, Change, MediaKind
from mizeh_core.sources.whatsapp.wording import table, wording

LRM, RLM = "\u200e", "\u200f"
# In characters. A longer text is not one of the app's own, and is spared the patterns.
_LONGEST_DELETED, _LONGEST_CALL, _LONGEST_OMITTED = 90, 40, 60
_SENDER = re.compile(r"(.{1,200}?):(?:[ \u00a0]|\.?(?=\n|$))")
_OPEN_QUOTE = re.compile(r'\s(?:"[^"]*|“[^”]*|„[^“”]*|«[^»]*)$')
_FILE = r"[^\n<>]{1,255}\.[A-Za-z0-9]{2,5}"
_NAME = r"[^\n<>]{1,255}"
_ANDROID_FILE = re.compile(rf"({_NAME}) \(([^()\n]{{3,40}})\)")
_CAMERA_FILE = re.compile(r"[A-Z]{3}-\d{8}-WA\d+")
_BARE_CAMERA_FILE = re.compile(rf"(?:\d+-)?{_CAMERA_FILE.pattern}\.?")
_PLACEHOLDER = re.compile(r"<(?:[^\W\d_]+(?:[ '’-][^\W\d_]+)+|[^\x00-\x7f]{3,})>")
_IOS_FILE = re.compile(rf"<[^\W\d_][^<>:\n]{{1,25}}: ({_NAME})>$|^({_FILE}) <[^\W\d_]+>$")
_IOS_DOCUMENT = re.compile(rf"(?:^|(?<=\n))(?:({_FILE})(?: • [^\n]{{1,30}})?|([^\n]{{1,255}}) • \d+ \w+)$")
_TAG_AT_END = re.compile(r"[ \u200e\u200f]?<([^<>\n]{3,60})>$")
_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u2011": "-"})


class Body(NamedTuple):
    text: str | None
    attachment: AttachmentRecord | None = None
    is_deleted: bool = False


@dataclass(frozen=True)
class Dialect:
    """What the whole file shows about the app that wrote it."""

    marks: str
    """The direction marks with which this iPhone sets off its own words."""
    known_language: bool
    """Whether we have the app's wording. If not, structure alone tells its words from the sender's."""
    files: Container[str]


@lru_cache(maxsize=4096)
def sender_name(written: str) -> str:
    return strip_marks(written).translate(_SPACES).strip().removeprefix("~").strip()


@lru_cache(maxsize=4096)
def _is_sender(written: str) -> bool:
    return bool(sender_name(written)) and not (_OPEN_QUOTE.search(written) or wording("not_a_sender").search(written))


def split_sender(entry: str) -> tuple[str | None, str]:
    """The sender as written, and the rest. A notice may have no sender."""
    match = _SENDER.match(entry)
    return (match[1], entry[match.end() :]) if match and _is_sender(match[1]) else (None, entry)


@cache
def plain_entry() -> re.Pattern[str]:
    """A sender and one line with nothing of the app's in it. Most of an Android export is that, and is read at once."""
    words, unmarked = wording("deleted", "calls").pattern, "[^\n\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]"
    return re.compile(rf"([^:\n]{{1,200}}): (?!(?i:{words})\.*$)(?=\S)({unmarked}+)(?<![\s>)])\n")


def typed(text: str) -> str | None:
    return strip_marks(text).strip() or None


def _without_edit_tag(text: str, marks: str = "") -> str:
    tag = _TAG_AT_END.search(text[-70:]) if text.endswith(">") else None
    if tag and (wording("edited").fullmatch(tag[1]) or (tag[0][0] in marks and ":" not in tag[1] and tag.start())):
        return text[: -len(tag[0])].rstrip()
    return text


def change_in(written: str, body: Body) -> Change:
    text = strip_marks(written).strip()
    return "deleted" if body.is_deleted else "edited" if body.text and _without_edit_tag(text) != text else ""


def _is_deleted(text: str) -> bool:
    return len(text) < _LONGEST_DELETED and wording("deleted").fullmatch(text.rstrip(".")) is not None


@lru_cache(maxsize=256)
def omitted(placeholder: str) -> AttachmentRecord:
    """What an export without media says that it left out."""
    kinds: dict[MediaKind, str] = table("omitted_kinds")
    return AttachmentRecord(next((k for k, words in kinds.items() if re.search(words, placeholder, re.I)), "other"))


def _is_file(name: str, dialect: Dialect) -> bool:
    """A name with no ending could be any words, so it must be the app's own or that of a file that came along."""
    return name in dialect.files or bool(re.fullmatch(_FILE, name) or _BARE_CAMERA_FILE.fullmatch(name))


def android_body(written: str, dialect: Dialect) -> Body | None:
    """None for a call."""
    text = _without_edit_tag(strip_marks(written).strip())
    first, _, caption = text.partition("\n")
    if first.endswith(">") and (
        wording("omitted").fullmatch(first) or (not dialect.known_language and _PLACEHOLDER.fullmatch(first))
    ):
        return Body(typed(caption), omitted(first))
    if first.endswith(")") and (file := _ANDROID_FILE.fullmatch(first)) and _is_file(file[1], dialect):
        name = file[1]
        foreign = not dialect.known_language and (name in dialect.files or written.startswith((LRM, RLM)))
        if foreign or wording("attached").fullmatch(file[2]) or _CAMERA_FILE.match(name):
            # A document with no caption repeats its name on the next line.
            return Body(
                None if caption.strip() in (name, name.rpartition(".")[0]) else typed(caption), file_attachment(name)
            )
    if len(text) < _LONGEST_CALL and wording("calls").fullmatch(text):
        return None
    return Body(None, is_deleted=True) if _is_deleted(text) else Body(text or None)


def ios_body(written: str, sender: str, line_is_marked: bool, dialect: Dialect) -> Body | None:
    """None for a notice."""
    marked = _without_edit_tag(written.strip(), "" if line_is_marked else dialect.marks)
    text = strip_marks(marked).strip()
    if _is_deleted(text) or not text:
        return Body(None, is_deleted=bool(text))
    if text.endswith(">") and (file := _IOS_FILE.search(text)) and _is_file(file[1] or file[2], dialect):
        attachment = file_attachment(file[1] or file[2])
        return Body(_with_caption(text[: file.start()], attachment).text, attachment)
    cut = max(marked.rfind(mark) for mark in dialect.marks)
    tail = strip_marks(marked[max(cut, 0) :]).strip()
    is_content = "://" in text or ("\n" in text and cut > 0 and marked.startswith(tuple(dialect.marks)))
    if wording("omitted_ios").fullmatch(tail):
        return _with_caption(marked[: max(cut, 0)], omitted(tail))
    if marked.startswith(tuple(dialect.marks)) and not is_content and _is_notice(text, sender, line_is_marked, dialect):
        return None
    could_be_omitted = len(tail) < _LONGEST_OMITTED and "://" not in tail and not re.search(r"\(\d+ \w+\)$", tail)
    if line_is_marked and cut >= 0 and could_be_omitted:
        return _with_caption(marked[:cut], None)
    return Body(text)


def _is_notice(text: str, sender: str, line_is_marked: bool, dialect: Dialect) -> bool:
    if wording("typed").search(text):
        return False
    if wording("notices", "group_notices").search(text):
        return True
    # A notice about a member is filed under their name, and opens with it.
    deed = shown[len(sender) + 1 :] if (shown := sender_name(text)).startswith(f"{sender} ") else ""
    if not dialect.known_language:
        return not line_is_marked and wording("any_deed").fullmatch(deed) is not None
    if wording("deed").fullmatch(deed):
        return True
    return bool(wording("membership").search(text) and (sender in sender_name(text) or wording("you").search(text)))


def is_opening_notice(written: str, dialect: Dialect) -> bool:
    """For an iPhone's first line, which speaks of encryption in every language."""
    is_marked = not dialect.known_language and written.startswith(tuple(dialect.marks))
    return is_marked and wording("any_opening").fullmatch(strip_marks(written).strip()) is not None


def _with_caption(before: str, attachment: AttachmentRecord | None) -> Body:
    """What stands before an iPhone's words for a file is its caption, and then a document's name and length."""
    text = strip_marks(before).strip()
    if not (document := _IOS_DOCUMENT.search(text)):
        return Body(text or None, attachment)
    name = document[1] or document[2]
    # A photo that is sent as a document has its name there too, but "see example.com" is a caption.
    if attachment and attachment.kind not in ("document", "other") and not attachment.name.endswith(name):
        return Body(text, attachment)
    return Body(typed(text[: document.start()]), file_attachment(name))
