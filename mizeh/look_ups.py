"""The Assistant's methods that read the archive: each is a row of the table of look-ups."""

from abc import ABC, abstractmethod
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, cast

from mizeh_core.errors import MizehError
from mizeh_core.workspace import Workspace
from prompts.wording import wording

if TYPE_CHECKING:
    from mizeh_core.answers.reply import Reply
    from mizeh_core.archive.filter import Source
    from mizeh_core.lookups.arguments import Has
    from mizeh_core.lookups.calculate import Calculation
    from mizeh_core.lookups.chats import ChatsPage
    from mizeh_core.lookups.conversation import ChatPage
    from mizeh_core.lookups.lines import DocumentPage
    from mizeh_core.lookups.search import SearchPage


def checked_time(now: datetime | str | None) -> str | None:
    try:
        time = datetime.fromisoformat(now) if isinstance(now, str) else now
    except ValueError:
        time = datetime.min
    if time and not 1970 < time.year < 3000:
        raise MizehError('"now" is not a time: write it as 2026-06-15T12:00:00.')
    return time.isoformat() if time else None


class LookUps(ABC):
    workspace: Workspace

    @abstractmethod
    def _on_thread(self, kind: str, arguments: dict[str, object], thread: str, now: str | None) -> "Reply": ...

    def look_up(
        self, name: str, /, *, thread: str = "default", now: datetime | str | None = None, **arguments: object
    ) -> Any:
        """Any look-up, by name. A kind of question is a turn on `thread`, and gives what `ask` does."""
        from mizeh_core.lookups.access import Access
        from mizeh_core.lookups.table import look_up_named
        from mizeh_core.values.dates import calendar_in
        from mizeh_core.values.dates.day_names import DayNames

        row, workspace, time = look_up_named(name), self.workspace, checked_time(now)
        if row.kind:
            return self._on_thread(name, arguments, thread, time)
        settings = workspace.settings
        calendar = calendar_in(
            settings.region, settings.local(datetime.fromisoformat(time)) if time else settings.now()
        )
        return row(
            Access(workspace.directory(), workspace.searcher, wording("en"), DayNames("en", calendar)), arguments
        )

    def search(
        self,
        text: str = "",
        *,
        chat: int | str | None = None,
        person: int | str | None = None,
        source: "Source" = "any",
        since: date | str | None = None,
        until: date | str | None = None,
        has: "Has | None" = None,
        exact: bool = False,
        newest: bool = False,
        offset: int = 0,
        limit: int = 10,
    ) -> "SearchPage":
        """Exchanges and documents on these words, best first; with none, by date. It never asks back."""
        filters = {"chat": chat, "person": person, "source": source, "since": since, "until": until, "has": has}
        page = {"exact": exact, "newest": newest, "offset": offset, "limit": limit}
        given: dict[str, Any] = {"text": text, **filters, **page}
        return cast("SearchPage", self.look_up("search", **given))

    def context(self, id: str, before: int = 10, after: int = 10) -> "ChatPage | DocumentPage":
        """The messages, or the lines of a document, around an id. Give its `earlier` or `later` to read on."""
        return cast("ChatPage | DocumentPage", self.look_up("context", id=id, before=before, after=after))

    def document(self, id: str, *, line: int = 1, limit: int = 100) -> "DocumentPage":
        """The document that an id is in, from that line."""
        return cast("DocumentPage", self.look_up("document", id=id, line=line, limit=limit))

    def chats(self, name: str | None = None, *, offset: int = 0, limit: int = 20) -> "ChatsPage":
        """The chats and the documents, or those that a name fits, newest first."""
        return cast("ChatsPage", self.look_up("chats", name=name, offset=offset, limit=limit))

    def calculate(self, expression: str) -> "Calculation":
        """Arithmetic on numbers, days and clock times."""
        return cast("Calculation", self.look_up("calculate", expression=expression))
