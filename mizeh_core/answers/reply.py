"""The reply object that every turn returns. Its fields are a public contract."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from mizeh_core.answers.markdown import Emphasis
from mizeh_core.archive.closings import Entry
from mizeh_core.dialogue.menus import is_paged, shown_positions
from mizeh_core.dialogue.records import AmbiguityType, Menu, Request
from mizeh_core.kinds.result import BillRow, Found
from mizeh_core.language.layout import Say, isolate, lay_out
from mizeh_core.language.text import Language, strip_marks
from mizeh_core.search.evidence import Evidence, Quote


class Interpretation(TypedDict):
    option: int
    interpretation: str
    description: str


class Ambiguity(TypedDict):
    type: AmbiguityType
    original_text: str
    question: str
    interpretations: list[Interpretation]


class Intent(TypedDict):
    kind: str
    people: list[str]
    chats: list[str]
    since: str | None
    until: str | None
    topic: str


class Step(TypedDict):
    """A look-up that a model made."""

    name: str
    arguments: dict[str, Any]
    found: int


class Authorship(TypedDict):
    """Of an answer that a model wrote."""

    emphasis: list[Emphasis]
    steps: list[str]
    """As `on_step` was told them."""


class View(TypedDict):
    """What a page needs to draw a turn again. A thread stores it, so it holds no evidence."""

    text: str
    headline: str | None
    found: Found | None
    has_more: bool
    ambiguity: Ambiguity | None
    sources: list[str]
    """The ids that [1], [2] and so on stand for in the text."""
    entries: list[Entry | None]
    """For each of those, what the owner can close."""
    bills: list[BillRow]
    by_model: Authorship | None


class PastTurn(TypedDict):
    id: str
    asked: str
    view: View


class Reply(TypedDict):
    needs_clarification: bool
    ambiguity: Ambiguity | None
    intents: list[Intent]
    explanation: str
    evidence: list[Evidence]
    text: str
    headline: str | None
    found: Found | None
    has_more: bool
    steps: list[Step]
    reading: NotRequired[list[str]]
    """Only when asked for: how the question was read, and why the first quotation won."""


class ReplyWithView(Reply):
    view: View


def view_of(
    reply: Reply, quoted: Sequence[Quote] = (), bills: Sequence[BillRow] = (), by_model: Authorship | None = None
) -> View:
    return View(
        text=reply["text"],
        headline=reply["headline"],
        found=reply["found"],
        has_more=reply["has_more"],
        ambiguity=reply["ambiguity"],
        sources=[quote.id for quote in quoted],
        entries=[quote.entry for quote in quoted],
        bills=list(bills),
        by_model=by_model,
    )


def stored_view(stored: Mapping[str, Any]) -> View:
    """A field that was added since takes its default."""
    return cast(View, {**view_of(notice([], "en", "")), **stored})


def notice(
    lines: Sequence[str], language: Language, kind: str, people: Sequence[str] = (), chats: Sequence[str] = ()
) -> Reply:
    """A reply that rests on no evidence."""
    intent = Intent(kind=kind, people=list(people), chats=list(chats), since=None, until=None, topic="")
    explanation = strip_marks(" ".join(lines))
    return Reply(
        needs_clarification=False,
        ambiguity=None,
        intents=[intent],
        explanation=explanation,
        evidence=[],
        text=lay_out(lines, language),
        headline=None,
        found=None,
        has_more=False,
        steps=[],
    )


def _asking(request: Request, menu: Menu, say: Say) -> tuple[str, str, str]:
    """The words in doubt, the question about them, and how to reply."""
    if menu["sort"]:
        unlisted = [say("hint.unlisted", count=menu["unlisted"])] if menu["unlisted"] else []
        return menu["words"], say(f"ask.scope.{menu['sort']}"), " ".join([*unlisted, say("hint.scope")])
    item, takes_name = request["mentions"][menu["mention"]], menu["type"] == "missing_context"
    question = say(f"ask.{item['kind'] if takes_name else menu['type']}", name=isolate(item["text"]))
    hint = say("hint.options" if not takes_name else "hint.name_or_options" if menu["options"] else "hint.name")
    return item["text"], question, _page_hint(menu, say) if is_paged(menu) else hint


def _page_hint(menu: Menu, say: Say) -> str:
    page, total = shown_positions(menu), len(menu["options"])
    return say(
        "hint.page" if page.stop < total else "hint.last_page", first=page.start + 1, last=page.stop, total=total
    )


def clarification(request: Request, menu: Menu, say: Say) -> Reply:
    options, (doubted, question, hint) = menu["options"], _asking(request, menu, say)
    page = shown_positions(menu)
    numbered = [f"{i + 1}. {isolate(options[i]['interpretation'])} — {options[i]['description']}" for i in page]
    ambiguity = Ambiguity(
        type=menu["type"],
        original_text=doubted,
        question=strip_marks(question),
        interpretations=[
            Interpretation(
                option=number, interpretation=option["interpretation"], description=strip_marks(option["description"])
            )
            for number, option in enumerate(options, 1)
        ],
    )
    text = lay_out([*request["notes"], question, *numbered, hint], request["language"])
    return Reply(
        needs_clarification=True,
        ambiguity=ambiguity,
        intents=[],
        explanation=ambiguity["question"],
        evidence=[],
        text=text,
        headline=None,
        found=None,
        has_more=page.stop < len(options),
        steps=[],
    )
