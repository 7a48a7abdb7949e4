"""What each tool does. A method's docstring is what the client's model reads about it."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from mizeh.assistant import Assistant
from mizeh.mcp.kinds import check_slots_were_read, question_for
from mizeh_core.answers.reply import Reply
from mizeh_core.archive.filter import Source
from mizeh_core.browsing.conversation import ChatPage
from mizeh_core.browsing.hits import SearchPage
from mizeh_core.browsing.lines import DocumentPage
from mizeh_core.kinds.table import Kind
from mizeh_core.people.listing import ListedPerson

_MOST_ITEMS, _MOST_LINES = 50, 100
# One message can be a whole book, and a page of them goes into a model's context.
_MESSAGE_CHARACTERS = 2_000
_LONGEST_NAME = 200

Thread = Annotated[str, Field(max_length=_LONGEST_NAME, description="Any name. Keep it to reply or follow up.")]
Id = Annotated[str, Field(description="From evidence, a hit or a page, such as message:12 or document:3:0.")]
Day = Annotated[str | None, Field(description="A day such as 2026-06-15, which is included.")]
Offset = Annotated[int, Field(ge=0, description="The last page's next_offset.")]
Limit = Annotated[int, Field(ge=1, le=_MOST_ITEMS)]
Reach = Annotated[int, Field(ge=0, le=_MOST_ITEMS)]


class PeoplePage(TypedDict):
    people: list[ListedPerson]
    total: int
    next_offset: int | None


class Context(TypedDict):
    """One of the two is null."""

    chat: ChatPage | None
    document: DocumentPage | None


def _clipped(text: str) -> str:
    extra = len(text) - _MESSAGE_CHARACTERS
    return f"{text[:_MESSAGE_CHARACTERS]}… [{extra:,} more characters]" if extra > 0 else text


class Tools:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant, settings = assistant, assistant.workspace.settings
        # A client can reach neither the owner's own threads, nor those that it held when it could see more.
        limit = repr([sorted(settings.mcp_chats), sorted(settings.mcp_exclude_chats)])
        self._thread_prefix = f"mcp:{sha256(limit.encode()).hexdigest()[:8]}:"

    def ask(
        self,
        text: Annotated[str, Field(description="A question in Hebrew or English, or the reply to a menu.")],
        thread: Thread = "default",
        now: Annotated[str | None, Field(description="An ISO local time to count from. Usually left out.")] = None,
    ) -> Reply:
        """Ask a question of the user's WhatsApp chats and documents. Start here.

        If needs_clarification is true, show the user ambiguity.interpretations and do not choose for them. Then send
        the option's number as text, on the same thread. If has_more is true, "more" gives the next page. found is
        "answer", "closest" (related, but no answer) or "nothing". Give an evidence id to `context` to read around it.
        """
        return self._assistant.ask(text, thread=self._thread_prefix + thread, now=now)

    def ask_kind(self, kind: Kind, slots: Mapping[str, str], thread: str) -> Reply:
        reply = self._assistant.ask(question_for(kind, slots), thread=self._thread_prefix + thread, kind=kind.name)
        check_slots_were_read(reply, slots)
        return reply

    def search(
        self,
        text: Annotated[str, Field(description="Words to look for, in Hebrew or English.")],
        person: Annotated[int | None, Field(description="An id from `people`: their words and their chat.")] = None,
        source: Source = "any",
        since: Day = None,
        until: Day = None,
        offset: Offset = 0,
        limit: Limit = 10,
    ) -> SearchPage:
        """Find messages and pieces of documents by words and meaning, best first. It is no way to count them."""
        return self._assistant.search(
            text, person=person, source=source, since=since, until=until, offset=offset, limit=limit
        )

    def context(self, id: Id, before: Reach = 10, after: Reach = 10) -> Context:
        """Read the messages, or a document's lines, around an id. Give `earlier` or `later` as the id to read on."""
        page = self._assistant.context(id, before, after)
        if page["kind"] == "document":
            return Context(chat=None, document=page)
        for message in page["messages"]:
            message["text"] = _clipped(message["text"])
        return Context(chat=page, document=None)

    def document(
        self, id: Id, line: Annotated[int, Field(ge=1)] = 1, limit: Annotated[int, Field(ge=1, le=_MOST_LINES)] = 60
    ) -> DocumentPage:
        """Read the document that an id is in, from a line. line_count says how many it has."""
        return self._assistant.document(id, line=line, limit=limit)

    def people(
        self, name: Annotated[str | None, Field(max_length=_LONGEST_NAME)] = None, offset: Offset = 0, limit: Limit = 20
    ) -> PeoplePage:
        """List everyone, or those whom a name can mean, in whichever script they are saved."""
        found, end = self._assistant.people(name or None), offset + limit
        return PeoplePage(people=found[offset:end], total=len(found), next_offset=end if end < len(found) else None)
