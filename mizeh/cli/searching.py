"""`mizeh search`: the look-up, with its arguments as flags."""

from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mizeh.cli.output import json_line, show
from mizeh_core.language.layout import shorten
from mizeh_core.language.text import one_line

if TYPE_CHECKING:
    from mizeh_core.lookups.exchanges import Page
    from mizeh_core.lookups.search import SearchPage

_LINE_CHARACTERS = 1000
_DAY = "A day such as 2026-06-15, a month or a year, which is included."


def _mark(is_hit: bool) -> str:
    return ">" if is_hit else " "


def _exchange(page: "Page") -> Iterator[str]:
    if page["kind"] == "document":
        yield " · ".join(
            filter(None, [one_line(page["title"]), one_line(page["sender"]), (page["time"] or "")[:10], page["id"]])
        )
        yield from (
            f"{_mark(line['is_hit'])} {one_line(line['text'])}" for line in page["lines"] if line["text"].strip()
        )
        return
    first = page["messages"][0]
    yield f"{one_line(page['title'])} · {datetime.fromisoformat(first['time']):%a %Y-%m-%d} · {first['id']}"
    for message in page["messages"]:
        time = datetime.fromisoformat(message["time"])
        when = f"{time:%H:%M}" if message["time"][:10] == first["time"][:10] else f"{time:%Y-%m-%d %H:%M}"
        medium = " ".join(filter(None, [message["media"], one_line(message["file_name"] or "")]))
        words = shorten(one_line(message["text"]), _LINE_CHARACTERS)
        yield f"{_mark(message['is_hit'])} {when} {one_line(message['sender'])}: {f'({medium}) ' * bool(medium)}{words}"


def _summary(page: "SearchPage") -> Iterator[str]:
    yield (
        f"{len(page['hits'])} of {'over ' * page['is_total_cut']}{page['total']:,} shown."
        if page["total"]
        else "Nothing matches."
    )
    if page["unmatched"]:
        yield f"Nothing holds: {', '.join(page['unmatched'])}."
    if page["next_offset"]:
        yield f"--offset {page['next_offset']} gives the next."


def search(
    text: Annotated[list[str] | None, typer.Argument(help="Words to look for. With none, it lists by date.")] = None,
    chat: Annotated[str | None, typer.Option(help="A chat's title or id.")] = None,
    person: Annotated[str | None, typer.Option(help="A name or an id: their words, and their chat.")] = None,
    source: Annotated[str, typer.Option(help="messages, documents or any.")] = "any",
    since: Annotated[str | None, typer.Option(help=_DAY)] = None,
    until: Annotated[str | None, typer.Option(help=_DAY)] = None,
    has: Annotated[str | None, typer.Option(help="number, money, date, phone, link, file, photo or voice.")] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Only this very phrase.")] = False,
    newest: Annotated[bool, typer.Option("--newest", help="Newest first.")] = False,
    offset: Annotated[int, typer.Option(help="How many hits to pass over.")] = 0,
    limit: Annotated[int, typer.Option(help="How many hits to show.")] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print the page as JSON.")] = False,
) -> None:
    """Show the exchanges and documents that match. It asks nothing back, and uses no chat model."""
    from mizeh.assistant import Assistant

    filters = {"chat": chat, "person": person, "source": source, "since": since, "until": until, "has": has}
    given: dict[str, Any] = {**filters, "exact": exact, "newest": newest, "offset": offset, "limit": limit}
    with Assistant.open() as assistant:
        page = assistant.search(" ".join(text or ()), **given)
    if as_json:
        print(json_line(page))
    else:
        show("\n\n".join([*("\n".join(_exchange(one)) for one in page["exchanges"]), " ".join(_summary(page))]))
