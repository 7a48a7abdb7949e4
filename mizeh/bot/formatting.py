"""A reply's text as WhatsApp messages."""

import re

from mizeh_core.language.text import strip_marks

MARKER = "🤖"
"""Opens every message of the bot's. In the owner's own chat, nothing else is sure to tell it from their typing."""
# WhatsApp takes 4,096 UTF-16 units, and a character can be two.
_MOST_CHARACTERS = 2000
_LINE_MARKS = "\u200e\u200f"
_URL = re.compile(r"(https?://\S+)")
_LISTED = re.compile(r"\d+\. .* — |\[\d+\] ")
_QUOTED = re.compile(r'["↳]')
_HEADING = re.compile(rf"^([{_LINE_MARKS}]?)#{{1,6}} +\**(.+?)\**$")
# WhatsApp has no escape character, so its markers are exchanged for look-alikes.
_HARMLESS = str.maketrans("*_~`", "∗＿∼ˋ")


def is_from_bot(text: str) -> bool:
    return strip_marks(text).lstrip().startswith(MARKER)


def _from_markdown(text: str) -> str:
    text = re.sub(r"(\*\*|__)(?=\S)(.+?)(?<=\S)\1", r"*\2*", _HEADING.sub(r"\1*\2*", text))
    return re.sub(r"```\w+$", "```", re.sub(r"~~(?=\S)(.+?)(?<=\S)~~", r"~\1~", text))


def _line(line: str, is_written: bool) -> str:
    """Names and titles show as they are. A quotation keeps the formatting that its writer gave it."""
    plain, pieces = strip_marks(line), _URL.split(line)
    if _LISTED.match(plain):
        pieces[::2] = [piece.translate(_HARMLESS) for piece in pieces[::2]]
    elif is_written and not _QUOTED.match(plain):
        pieces[::2] = map(_from_markdown, pieces[::2])
    return "".join(pieces)


def for_whatsapp(text: str, *, is_written: bool = False) -> list[str]:
    """`is_written` says that a model may have had a hand in it."""
    mark = next((character for character in text if character in _LINE_MARKS), "")
    parts = [""]
    for line in (_line(line, is_written) for line in text.split("\n")):
        for start in range(0, len(line) or 1, _MOST_CHARACTERS):
            piece = line[start : start + _MOST_CHARACTERS]
            if len(parts[-1]) + len(piece) > _MOST_CHARACTERS:
                parts.append("")
            parts[-1] += piece + "\n"
    messages = []
    for part in filter(None, map(str.strip, parts)):
        has_own_line = _URL.match(part) or _LISTED.match(strip_marks(part))
        messages.append(f"{mark}{MARKER}\n{part}" if has_own_line else f"{mark}{MARKER} {part.lstrip(_LINE_MARKS)}")
    return messages
