"""A reply's lines, grouped into what the page draws. The wording stays that of every other way in."""

import re
from typing import Any, Literal, NotRequired, TypedDict, get_args

from mizeh_core.answers.reply import View
from mizeh_core.archive.closings import Closing, Entry, is_closed
from mizeh_core.language.text import Language, strip_marks
from prompts.wording import wording

_SOURCE = re.compile(r"\[(\d{1,4})\] (.*)")
_OPTION = re.compile(r"(\d{1,6})\. ")
_ITEM = re.compile(r"(?:-|(\d{1,3})[.)]) +(.+)")
_LINK = re.compile(r"https?://\S+")
_LINE_MARKS = "\u200e\u200f"
_RIGHT_TO_LEFT = "\u200f"


class Block(TypedDict):
    type: Literal["headline", "line", "heading", "link", "source", "option", "item", "bills"]
    lines: list[str]
    number: NotRequired[int]
    id: NotRequired[str]
    entry: NotRequired[Entry | None]
    is_closed: NotRequired[bool]


def _block(line: str, view: View) -> Block:
    options = view["ambiguity"]["interpretations"] if view["ambiguity"] else []
    if (source := _SOURCE.fullmatch(line)) and 0 < (number := int(source[1])) <= len(view["sources"]):
        return Block(type="source", lines=[source[2]], number=number, id=view["sources"][number - 1])
    if (numbered := _OPTION.match(line)) and 0 < (number := int(numbered[1])) <= len(options):
        option = options[number - 1]
        return Block(type="option", lines=[option["interpretation"], option["description"]], number=number)
    lead = view["ambiguity"]["question"] if view["ambiguity"] else view["headline"]
    if lead and strip_marks(line).split() == lead.split():
        return Block(type="headline", lines=[line])
    return Block(type="link" if _LINK.fullmatch(line) else "line", lines=[line])


def _paragraph(lines: list[str], view: View) -> list[Block]:
    """The lines after a source belong to it, and a lone line before one heads it."""
    blocks: list[Block] = []
    for block in (_block(line, view) for line in lines):
        if block["type"] == "line" and blocks and blocks[-1]["type"] == "source":
            blocks[-1]["lines"] += block["lines"]
        else:
            blocks.append(block)
    if [block["type"] for block in blocks[:2]] == ["line", "source"]:
        blocks[0]["type"] = "heading"
    return blocks


def _written(line: str, view: View) -> Block:
    """Whatever a model's line looks like, it is no source and no option."""
    if item := _ITEM.fullmatch(line):
        return Block(type="item", lines=[item[2]], number=int(item[1] or 0))
    block = _block(line, view)
    return block if block["type"] == "headline" else Block(type="line", lines=[line])


def _with_bills(blocks: list[Block]) -> list[Block]:
    """The text has room for a few bills. The page shows them all in that place."""
    first = next((i for i, block in enumerate(blocks) if block["type"] == "source"), len(blocks))
    return [*blocks[:first], Block(type="bills", lines=[]), *(b for b in blocks[first:] if b["type"] != "source")]


def drawn(view: View, closings: frozenset[Closing] = frozenset()) -> dict[str, Any]:
    said_by_a_button = {wording(language)("more") for language in get_args(Language)}
    blocks: list[Block] = []
    for paragraph in view["text"].split("\n\n"):
        lines = [line.lstrip(_LINE_MARKS) for line in paragraph.split("\n")]
        lines = [line for line in lines if line and line not in said_by_a_button]
        is_models = view["by_model"] and not blocks
        blocks += [_written(line, view) for line in lines] if is_models else _paragraph(lines, view)
    entries = dict(enumerate(view["entries"], 1))
    for block in (block for block in blocks if block["type"] == "source"):
        block["entry"] = entry = entries.get(block["number"])
        block["is_closed"] = is_closed(entry, closings)
    return {
        "blocks": _with_bills(blocks) if view["bills"] else blocks,
        "language": "he" if view["text"].startswith(_RIGHT_TO_LEFT) else "en",
        "found": view["found"],
        "is_menu": view["ambiguity"] is not None,
        "has_more": view["has_more"] and not view["bills"],
        "sources": view["sources"],
        "bills": view["bills"],
        "by_model": view["by_model"],
    }
