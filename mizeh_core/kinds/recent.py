"""What someone, or a group, wrote: the latest first."""

from collections.abc import Iterator

from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.selection import Selection
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Item


def latest(inquiry: Inquiry) -> Result:
    selection = Selection(inquiry)

    def worded(scope: Scope) -> Iterator[Item]:
        return (item for item in selection.items(scope) if item.is_document or getattr(item, "text", None))

    return selection.show(selection.in_turns(worded), replies=inquiry.scope.is_outgoing)
