"""The look-ups. A model's tools, the MCP tools, the Python methods and `mizeh search` are all made from these rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import ValidationError

from mizeh_core.errors import MizehError
from mizeh_core.kinds.table import Kind
from mizeh_core.lookups import arguments, calculate, chats, kinds, people, reading_on, search
from mizeh_core.lookups.access import Access

_SHOWN_CHARACTERS = 40


@dataclass(frozen=True)
class LookUp:
    name: str
    description: str
    arguments: type[arguments.Arguments]
    run: Callable[[Access, Any], Any]
    kind: Kind | None = None
    """A kind of question, which a way in answers on a thread, since its person may need a menu."""

    @property
    def takes(self) -> tuple[str, ...]:
        return kinds.arguments_of(self.kind) if self.kind else tuple(self.arguments.model_fields)

    def checked(self, given: Mapping[str, object]) -> Any:
        """An argument that is null or empty was not given."""
        named = {name: value for name, value in given.items() if value is not None and value != ""}
        if unknown := [name for name in named if name not in self.takes]:
            takes = ", ".join(self.takes)
            raise MizehError(f'`{self.name}` takes no "{unknown[0][:_SHOWN_CHARACTERS]}": it takes {takes}.')
        try:
            return self.arguments.model_validate(named)
        except ValidationError as error:
            raise MizehError(_described(error.errors()[-1])) from error

    def __call__(self, access: Access, given: Mapping[str, object]) -> Any:
        return self.run(access, self.checked(given))


def _described(error: Mapping[str, Any]) -> str:
    name, advice = error["loc"][0], error["msg"].replace("Input", "it").replace("String", "it")
    if error["type"] == "missing":
        return f'"{name}" is missing.'
    value = "too long" if error["type"] == "string_too_long" else repr(error["input"])[:_SHOWN_CHARACTERS]
    return f'"{name}" is {value}: {advice}.'


_ROWS = (
    LookUp(
        "search",
        "Find exchanges and documents by words and meaning, best first. With no text it lists by date, oldest first.",
        arguments.SearchArguments,
        search.search,
    ),
    LookUp(
        "context",
        "Read the messages before and after an id, however far apart in time.",
        arguments.ContextArguments,
        reading_on.context,
    ),
    LookUp("document", "Read a document from a line.", arguments.DocumentArguments, reading_on.document),
    LookUp("people", "Contacts by saved name or job: phone, email, address, birthday.", arguments.Named, people.people),
    LookUp("chats", "List chats and documents by title.", arguments.Named, chats.chats),
    LookUp(
        "calculate",
        "Arithmetic: (120+45)*3, 2026-03-02 + 2 weeks, today - 2026-03-02, 17:30 - 9:15.",
        arguments.Calculate,
        calculate.calculate,
    ),
    *(
        LookUp(kind.name, f"Get {kind.description}.", arguments.OfKind, partial(kinds.run_kind, kind), kind)
        for kind in kinds.offered_kinds()
    ),
)
LOOKUPS = {row.name: row for row in _ROWS}


def look_up_named(name: str) -> LookUp:
    if name not in LOOKUPS:
        raise MizehError(f'"{name[:_SHOWN_CHARACTERS]}" is no look-up: give one of {", ".join(LOOKUPS)}.')
    return LOOKUPS[name]
