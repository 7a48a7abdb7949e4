"""The numbers of a Word document's clauses and lists, which the file does not store: Word counts as it draws."""

import re
from string import ascii_lowercase
from xml.etree.ElementTree import Element

import icu

_HEBREW_ALPHABET = "אבגדהוזחטיכלמנסעפצקרשת"
_ALPHABETS = {"lowerLetter": ascii_lowercase, "upperLetter": ascii_lowercase.upper(), "hebrew2": _HEBREW_ALPHABET}
# Word's names for ICU's numbering systems.
_NUMERALS = {"lowerRoman": "romanlow", "upperRoman": "roman", "hebrew1": "hebr"}
_LONGEST_LETTERED_LIST = 780
_UNNUMBERED = ("bullet", "none")


def _value(element: Element | None, path: str, default: str = "") -> str:
    found = None if element is None else element.find(path)
    return default if found is None else found.get("val", default)


def _written(number: int, form: str) -> str:
    if form in _ALPHABETS and 0 < number <= _LONGEST_LETTERED_LIST:
        rounds, place = divmod(number - 1, len(_ALPHABETS[form]))
        return _ALPHABETS[form][place] * (rounds + 1)
    if form in _NUMERALS and 0 < number <= _LONGEST_LETTERED_LIST:
        numerals = icu.NumberFormat.createInstance(icu.Locale(f"en@numbers={_NUMERALS[form]}"))
        return "".join(filter(str.isalpha, numerals.format(number)))
    return f"{number:02}" if form == "decimalZero" else str(number)


class Numbering:
    def __init__(self, lists: Element, styles: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in styles.iter("style")}
        self._lists = {found.get("numId", ""): found for found in lists.iter("num")}
        self._schemes = {found.get("abstractNumId", ""): found for found in lists.iter("abstractNum")}
        self._linked = {_value(scheme, "styleLink"): scheme for scheme in self._schemes.values()}
        # Lists of one scheme count on from each other, unless one says where it starts.
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[Element, int]] = set()

    def _settings(self, paragraph: Element) -> list[Element]:
        """The paragraph, its style, and the styles that that one is based on."""
        chain, style = [paragraph], self._styles.get(_value(paragraph, "pPr/pStyle"))
        while style is not None and style not in chain:
            chain.append(style)
            style = self._styles.get(_value(style, "basedOn"))
        return chain

    def next_label(self, paragraph: Element) -> str:
        """Count the paragraph, and give its number with a space after it; nothing if it has none."""
        chain = self._settings(paragraph)
        list_id, stated_depth = (
            next(filter(None, (_value(holder, f"pPr/numPr/{name}") for holder in chain)), "")
            for name in ("numId", "ilvl")
        )
        own, is_deleted = self._lists.get(list_id), paragraph.find("pPr/rPr/del") is not None
        scheme = self._schemes.get(_value(own, "abstractNumId"))
        if own is None or scheme is None or is_deleted:
            return ""
        if link := _value(scheme, "numStyleLink"):
            scheme = self._linked.get(link, scheme)
        levels = {int(level.get("ilvl", 0)): level for level in (*scheme.iter("lvl"), *own.iter("lvl"))}
        styles = [style.get("styleId") for style in chain[1:]]
        of_style = (depth for depth, level in levels.items() if _value(level, "pStyle") in styles)
        depth = int(stated_depth or next(of_style, 0))
        if depth not in levels:
            return ""
        return _label(levels, depth, self._count(own, scheme, levels, depth))

    def _count(self, own: Element, scheme: Element, levels: dict[int, Element], depth: int) -> dict[int, int]:
        counts = self._counts.setdefault(scheme, {})
        restart = _value(own, f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart and (own, depth) not in self._begun:
            counts.pop(depth, None)
        self._begun.add((own, depth))
        counts[depth] = counts[depth] + 1 if depth in counts else int(restart or _value(levels[depth], "start", "0"))
        for other, level in levels.items():
            if other < depth:
                counts.setdefault(other, int(_value(level, "start", "0")))
            elif other > depth and depth < int(_value(level, "lvlRestart", str(other))):
                counts.pop(other, None)
        return counts


def _label(levels: dict[int, Element], depth: int, counts: dict[int, int]) -> str:
    level = levels[depth]
    if _value(level, "numFmt") in _UNNUMBERED:
        return ""
    is_all_digits = level.find("isLgl") is not None

    def number(place: re.Match[str]) -> str:
        at = int(place[1]) - 1
        return _written(counts[at], "" if is_all_digits else _value(levels.get(at), "numFmt")) if at in counts else ""

    label = re.sub(r"%([1-9])", number, _value(level, "lvlText"))
    return f"{label} " if label else ""
