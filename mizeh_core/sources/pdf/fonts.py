"""Which letters a page's fonts draw. Old Hebrew fonts give other letters' names, and some fonts give none."""

import re
import sys
from typing import Any

from pypdfium2 import raw

from mizeh_core.language.frequency import is_rare
from mizeh_core.language.text import strip_marks

_LOST = "\ufffd"
_HEBREW_CODES = bytes(range(0xE0, 0xFB))
_HEBREW = _HEBREW_CODES.decode("cp1255")
_SYMBOL_FONT_START = 0xF000
# What the alphabet is called by a font from before Unicode: on Windows, on a Mac, and as a symbol font.
_OLD_FONTS = (
    _HEBREW_CODES.decode("cp1252"),
    _HEBREW_CODES.decode("mac_roman"),
    "".join(chr(_SYMBOL_FONT_START + code) for code in _HEBREW_CODES),
)
# Shorter strings are words by chance.
_TELLING_LETTERS = 3
_KNOWN_SHARE = 0.5
_UNNAMED = "\ufffd\ue000-\uf8ff"
# No language has a word of accented letters alone.
_GIBBERISH = re.compile(rf"[{_UNNAMED}]|(?<![A-Za-z])(?![×÷]+(?![À-ÿ]))[À-ÿ]{{{_TELLING_LETTERS},}}(?![A-Za-z])")
_GARBLED_SHARE = 0.3
_BULLET = re.compile(r"(?<!\S)[\ue000-\uf8ff](?!\S)")


def _are_words(words: list[str]) -> bool:
    return sum(not is_rare(word) for word in words) > _KNOWN_SHARE * len(words)


def characters_of(page: Any) -> list[str]:
    """One string for each of a text page's characters, with U+FFFD for one that its font does not name."""
    codes = [raw.FPDFText_GetUnicode(page.raw, i) for i in range(page.count_chars())]
    characters = [chr(code) if code <= sys.maxunicode else _LOST for code in codes]
    unnamed = {i for i in range(len(codes)) if raw.FPDFText_HasUnicodeMapError(page.raw, i) == 1}
    if unnamed:
        # An unnamed letter comes as its number in the font, which in some fonts is its number in ASCII.
        guessed = "".join(character if i in unnamed else " " for i, character in enumerate(characters))
        if _are_words([word.strip(".,:;()").lower() for word in guessed.split() if len(word) >= _TELLING_LETTERS]):
            unnamed.clear()
    for i, character in enumerate(characters):
        if character < " " and raw.FPDFText_IsHyphen(page.raw, i) == 1:
            characters[i] = "-\n"
        elif i in unnamed or (character < " " and character not in "\t\r\n"):
            characters[i] = _LOST
    return characters


def old_font_of(text: str) -> str | None:
    """The letters that stand for the Hebrew alphabet in this text, if reading them so gives Hebrew words."""
    for alphabet in _OLD_FONTS:
        runs = re.findall(rf"(?<![A-Za-z])[{alphabet}]{{{_TELLING_LETTERS},}}(?![A-Za-z])", text)
        words = [recoded(run, alphabet) for run in runs if len(set(run)) > 1]
        if _are_words(words) or _are_words([word[::-1] for word in words]):
            return alphabet
    return None


def recoded(line: str, alphabet: str) -> str:
    """An accented letter inside a Latin word stays."""
    hebrew = str.maketrans(alphabet, _HEBREW)
    return re.sub(rf"(?<![A-Za-z{alphabet}])[{alphabet}]++(?![A-Za-z])", lambda run: run[0].translate(hebrew), line)


def is_garbled(line: str) -> bool:
    line = "".join(_GIBBERISH.sub(lambda run: _LOST * len(run[0]), _BULLET.sub("", line)).split())
    return line.count(_LOST) >= max(_TELLING_LETTERS, _GARBLED_SHARE * len(line))


def legible(line: str) -> str:
    """Without bullets from symbol fonts. A lost letter stays marked, so that what is left makes no other number."""
    whole = line.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return strip_marks(_GIBBERISH.sub(lambda run: _LOST * len(run[0]), _BULLET.sub("", whole))).strip()
