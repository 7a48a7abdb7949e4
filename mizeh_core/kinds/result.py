"""What a kind of question gives back."""

from dataclasses import dataclass, field
from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.search.evidence import Evidence, Quote

Found = Literal["answer", "closest", "nothing"]
"""Best first."""
Style = Literal["answer", "list", "transcript", "agenda", "ledger"]
"""An answer leads with its headline or its best quotation, a list with what it lists, and a transcript reads on."""


class BillRow(TypedDict):
    id: str
    document: int
    title: str
    day: str | None
    amount: float | None
    """For drawing. `written` is exact."""
    currency: str
    written: str
    is_machine_read: bool


@dataclass
class Result:
    found: Found | None
    """None when nothing was searched."""
    headline: str | None = None
    lines: list[str] = field(default_factory=list)
    """What was worked out, or why nothing was found. These come before the quotations."""
    quotes: list[Quote] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    """In an agenda, the heading that each quotation stands under."""
    style: Style = "answer"
    leads_with_quote: bool = False
    """The first quotation is itself the headline."""
    has_more: bool = False
    """There are items beyond `quotes`."""
    is_computed: bool = False
    """Code worked the answer out over everything that matches, so a model may not replace it."""
    is_unfinished: bool = False
    """The index lacked some of the archive."""
    names_its_scope: bool = False
    """Its own lines say whom it is about."""
    is_from_a_bill: bool = False
    """A search's best candidate was a bill's total, date or deadline."""
    kind: str = ""
    """The kind that answered, where the one that was asked for gave way to it."""
    reasons: str = ""
    """Why the first quotation won."""
    evidence: list[Evidence] = field(default_factory=list)
    cited: list[str] = field(default_factory=list)
    bills: list[BillRow] = field(default_factory=list)
    """All that a figure was worked out from, of which `quotes` is one page."""
    document: int | None = None
    """The document that the answer rests on most."""
