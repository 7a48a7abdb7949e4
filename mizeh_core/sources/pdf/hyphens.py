"""Words that were broken at the end of a line."""

import re

from mizeh_core.language.frequency import zipf

_SOFT_HYPHEN = "\xad"
_LETTERS = "[A-Za-zÀ-ÿ]"
_BROKEN = re.compile(rf"(?<!\S)(\S*?)(?<!{_LETTERS})({_LETTERS}++)([-\u2010\xad]) ?\n({_LETTERS}+)(?=(\S*))")
_PART_OF_ADDRESS = re.compile(r"[@/_\d]|\.\w")


def without_hyphenation(text: str) -> str:
    """Join each such word. The hyphen stays in a compound, a name, a code and an address."""
    compounds = set(re.findall(r"\b\w++-\w+", text.lower()))

    def joined(broken: re.Match[str]) -> str:
        before, head, hyphen, tail, after = broken.groups()
        first, second = head.lower(), tail.lower()
        is_compound = f"{first}-{second}" in compounds or (zipf(first) and zipf(second) and not zipf(first + second))
        is_name = tail[0].isupper() and not head.isupper()
        stays = hyphen != _SOFT_HYPHEN and (is_compound or is_name or _PART_OF_ADDRESS.search(f"{before} {after}"))
        return f"{before}{head}{'-' if stays else ''}{tail}"

    # Many fonts give every hyphen as a soft one.
    return _BROKEN.sub(joined, text).replace(_SOFT_HYPHEN, "-")
