"""What each look-up takes. A description is read by a model, an MCP client and `mizeh search --help` alike."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from mizeh_core import limits
from mizeh_core.archive.filter import Source

Has = Literal["number", "money", "date", "phone", "link", "file", "photo", "voice"]
_FURTHEST_HIT, _LONGEST_NAME, _LONGEST_SUM = 10_000, 200, 500

Name = Annotated[str, Field(max_length=_LONGEST_NAME)]
Day = Annotated[date | str | None, Field(description="2026-06-15, 2026-06 or 2026")]
Offset = Annotated[int, Field(ge=0, le=_FURTHEST_HIT)]
Limit = Annotated[int, Field(ge=1, le=limits.PAGE_ITEMS)]
Reach = Annotated[int, Field(ge=0, le=limits.PAGE_ITEMS)]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class SearchArguments(Arguments):
    text: str = Field("", max_length=limits.QUESTION_CHARACTERS, description="words that the text itself may use")
    chat: int | Name | None = Field(None, description="a chat's id or title")
    person: int | Name | None = Field(None, description="a name or id: their words and their one-to-one chat")
    source: Source = "any"
    since: Day = None
    until: Day = None
    has: Has | None = None
    exact: bool = Field(False, description="only this very phrase")
    newest: bool = Field(False, description="newest first")
    offset: Offset = 0
    limit: Limit = 10


class ContextArguments(Arguments):
    id: Name
    before: Reach = 10
    after: Reach = 10


class DocumentArguments(Arguments):
    id: Name
    line: int = 1
    limit: Limit = 100


class Named(Arguments):
    name: Name | None = None
    offset: Offset = 0
    limit: Limit = 20


class Calculate(Arguments):
    expression: str = Field(max_length=_LONGEST_SUM)


class OfKind(Arguments):
    """Each kind takes those that it has a slot for."""

    person: Name = ""
    group: Name = ""
    period: Name = Field("", description='in words, such as "last week", in place of since and until')
    since: Day = None
    until: Day = None
    topic: Name = ""
    source: Source = "any"
    by: Literal["me", "them"] | None = Field(None, description="who promised, or who owes")
