"""Exchanges and documents, written for a reader with little room: who, where and when once, and nothing twice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from mizeh_core.answers.sources import Read, Source
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.language.text import one_line, printable
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.conversation import ChatMessage, ChatPage, before
from mizeh_core.lookups.exchanges import Page
from mizeh_core.lookups.lines import DocumentPage
from mizeh_core.lookups.places import place_of, short_id
from mizeh_core.research.room import tokens_in
from mizeh_core.research.secrets import LINES_AFTER, Secrets

OWNER = "ME"
GAP, SHOWN_ABOVE = "…", "(shown above)"
_HIT_CHARACTERS, _BESIDE_CHARACTERS, _FOCUS_CHARACTERS = 900, 400, 4000
_LABEL_CHARACTERS = 80
# One long exchange must not crowd out the rest. The second figure is in tokens.
_SHARE_OF_BEST, _MOST_FOR_OTHERS = 0.75, 350
_MARKS = {
    "transcript": "voice note, transcribed by machine",
    "photo": "photo, read by machine",
    "scan": "scan, read by machine",
}


def flat(text: str) -> str:
    """On one line, so that nobody's words can pass for a heading or for another message."""
    return one_line(printable(" / ".join(line for line in text.splitlines() if line.strip())))


def label(name: str) -> str:
    return flat(name)[:_LABEL_CHARACTERS]


def day_of(time: str | None) -> str:
    return f"{datetime.fromisoformat(time):%a %Y-%m-%d}" if time else ""


@dataclass
class _Line:
    source: Source
    text: str
    heading: str
    day: str
    order: tuple[str, int]
    """Its place under its heading."""
    follows: str | None
    """The id of the line before it in the archive."""
    is_hit: bool


def _medium(message: ChatMessage) -> str:
    name = message["file_name"] if message["media"] == "document" else None
    mark = " ".join(filter(None, [_MARKS.get(message["derivation"], message["media"]), name and label(name)]))
    return f" ({mark})" if mark else ""


def _nearest_first(lines: list[_Line], *, newest: bool) -> list[_Line]:
    hits = [at for at, line in enumerate(lines) if line.is_hit] or [0]
    positions = sorted(range(len(lines)), key=lambda at: (min(abs(at - hit) for hit in hits), -at if newest else at))
    return [lines[at] for at in positions]


def _opens_sitting(previous: _Line | None, line: _Line) -> bool:
    if not (previous and previous.source.time and line.source.time):
        return True
    return previous.day != line.day or (line.source.time - previous.source.time).total_seconds() > SITTING_GAP


class PageWriter:
    def __init__(self, access: Access, secrets: Secrets, read: Read) -> None:
        self._access, self._secrets, self._read = access, secrets, read
        self._shown: dict[str, int] = {}
        """How many characters of each line the model has seen."""

    def _lead_in(self, page: ChatPage) -> list[str]:
        first = place_of(self._access.archive, page["messages"][0]["id"], Filter())
        return (
            [one.text or "" for one in before(self._access, first, LINES_AFTER)] if isinstance(first, Message) else []
        )

    def _of_chat(self, page: ChatPage, hit_size: int) -> Iterator[_Line]:
        messages, lead_in = page["messages"], self._lead_in(page)
        heading = f"## {short_id(page['id'])} {'group' if page['is_group'] else 'chat with'} {label(page['title'])}"
        texts = self._secrets.hidden([*lead_in, *(message["text"] for message in messages)], page["title"])
        earlier = [page["earlier"], *(message["id"] for message in messages)]
        for position, (message, text) in enumerate(zip(messages, map(flat, texts[len(lead_in) :]), strict=True)):
            key, time = short_id(message["id"]), datetime.fromisoformat(message["time"])
            size = hit_size if message["is_hit"] else _BESIDE_CHARACTERS
            said = text if len(text) <= size else f"{text[:size]}… (cut: context of {key} gives more)"
            who = OWNER if message["is_owner"] else label(message["sender"])
            source = Source(key, message["id"], message["text"], page["title"], message["sender"], time)
            line = f"{key} {who}{_medium(message)}: {said}".rstrip()
            order = message["time"], int(key[1:])
            yield _Line(source, line, heading, day_of(message["time"]), order, earlier[position], message["is_hit"])

    def _of_document(self, page: DocumentPage) -> Iterator[_Line]:
        name, time = short_id(page["id"]), datetime.fromisoformat(page["time"]) if page["time"] else None
        facts = (
            page["sender"] and f"from {label(page['sender'])}",
            day_of(page["time"]),
            f"{page['line_count']} lines",
        )
        heading = ", ".join(
            filter(None, [f"## {name} document {label(page['title'])}", *facts, _MARKS.get(page["derivation"])])
        )
        texts, follows = self._secrets.hidden([line["text"] for line in page["lines"]], page["title"]), page["earlier"]
        for line, text in zip(page["lines"], map(flat, texts), strict=True):
            if text:
                source = Source(
                    f"{name}:{line['number']}", line["id"], line["text"], page["title"], page["sender"], time
                )
                yield _Line(
                    source, f"{line['number']} {text}", heading, "", ("", line["number"]), follows, line["is_hit"]
                )
                follows = line["id"]

    def _lines(self, page: Page, hit_size: int) -> list[_Line]:
        if page["kind"] == "document":
            return list(self._of_document(page))
        return list(self._of_chat(page, hit_size)) if page["messages"] else []

    def is_shown(self, key: str) -> bool:
        return key in self._shown

    def _is_new(self, line: _Line) -> bool:
        return len(line.text) > self._shown.get(line.source.key, 0)

    def write(
        self, pages: Sequence[Page], room: int, *, is_focus: bool = False, is_list: bool = False, newest: bool = False
    ) -> list[str]:
        """As much as fits, page by page. Of a page that does not fit whole, what is nearest to its hits.

        A list is read in order, so it has no marks for gaps, and repeats what was shown before.
        """
        chosen: dict[str, _Line] = {}
        headings: set[tuple[str, str]] = set()
        most_for_one = room if len(pages) == 1 else int(room * _SHARE_OF_BEST)
        for page in pages:
            lines, left = self._lines(page, _FOCUS_CHARACTERS if is_focus else _HIT_CHARACTERS), most_for_one
            most_for_one = min(most_for_one, _MOST_FOR_OTHERS)
            for line in _nearest_first(lines, newest=newest):
                if not (is_list or self._is_new(line)) or line.source.key in chosen:
                    continue
                frame = {(line.heading, line.heading), (line.heading, line.day)} - headings
                cost = tokens_in("\n".join([line.text, *(text for _, text in frame)])) + 1
                if cost > room and chosen:
                    return self._laid_out(list(chosen.values()), is_list=is_list)
                if cost > left and not line.is_hit and chosen:
                    break
                chosen[line.source.key], headings, room, left = line, headings | frame, room - cost, left - cost
        return self._laid_out(list(chosen.values()), is_list=is_list)

    def _laid_out(self, chosen: list[_Line], *, is_list: bool) -> list[str]:
        """The best chat or document first, and each in its own order."""
        rank = {heading: at for at, heading in enumerate(dict.fromkeys(line.heading for line in chosen))}
        written, above = list[str](), {source.id for key, source in self._read.sources.items() if key in self._shown}
        in_order = sorted(chosen, key=lambda line: (rank[line.heading], line.order))
        for heading, lines in groupby(in_order, key=lambda line: line.heading):
            written.append(heading)
            previous: _Line | None = None
            for line in lines:
                if not is_list and not (previous and previous.source.id == line.follows):
                    written += [SHOWN_ABOVE] if line.follows in above else [GAP] * bool(previous)
                written += (
                    [f"{line.day} {line.source.time:%H:%M}"] if line.day and _opens_sitting(previous, line) else []
                )
                written.append(line.text)
                key = line.source.key
                self._shown[key], self._read.sources[key] = max(len(line.text), self._shown.get(key, 0)), line.source
                previous = line
        return written
