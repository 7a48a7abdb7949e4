"""The text of an HTML page."""

from contextlib import suppress
from datetime import datetime
from html.parser import HTMLParser

from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import one_line
from mizeh_core.reports import Report
from mizeh_core.sources.content import Content

_HEADINGS = ("title", "h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = ("p", "div", "br", "li", "tr", "pre", "blockquote", "section", "article", "dt", "dd", *_HEADINGS)
# In HTML a line feed is only a space, so blocks are marked with a character that pages do not use.
_BREAK = "\0"
_GAPS = dict.fromkeys(_BLOCKS, _BREAK) | dict.fromkeys(("td", "th"), " ")
_HIDDEN = ("script", "style", "template")


class _PageParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.time: datetime | None = None
        self.title: str | None = None
        self._title_start = self._hidden_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden_depth += tag in _HIDDEN
        self.handle_data(_GAPS.get(tag, ""))
        if tag == "title":
            self._title_start = len(self.pieces)
        elif tag == "meta" and self.time is None:
            meta = {name: value or "" for name, value in attrs}
            if meta.get("name") == "date" or meta.get("property", "").endswith("published_time"):
                with suppress(ValueError):
                    self.time = datetime.fromisoformat(meta.get("content", ""))

    def handle_endtag(self, tag: str) -> None:
        if tag == "title" and self.title is None:
            self.title = one_line("".join(self.pieces[self._title_start :]).replace(_BREAK, " "))
        self._hidden_depth = max(self._hidden_depth - (tag in _HIDDEN), 0)
        self.handle_data(_GAPS.get(tag, ""))

    def handle_data(self, data: str) -> None:
        if not self._hidden_depth:
            self.pieces.append(data)


def read_html(markup: str) -> Content:
    page = _PageParser()
    try:
        page.feed(markup)
        page.close()
    except AssertionError as error:
        raise UnreadableError(Report("files.bad_html")) from error
    return Content("\n".join(filter(None, map(one_line, "".join(page.pieces).split(_BREAK)))), page.time, page.title)
