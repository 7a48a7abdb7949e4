"""What the owner promised, or was promised, and has not yet seen done."""

from collections.abc import Iterator

from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.loops import Loop, Stretch
from mizeh_core.kinds.open_items import OpenItems
from mizeh_core.kinds.result import Result
from mizeh_core.language.speech_acts import does


def promised(inquiry: Inquiry) -> Result:
    text, names_someone = inquiry.plan["text"], inquiry.plan["people"] or inquiry.plan["stranger"]
    reads_as_mine = not does("promised_to_me", text) and (does("speaks_of_self", text) or not names_someone)
    is_mine = inquiry.plan.get("is_owners_duty", reads_as_mine)

    def find(stretch: Stretch, with_closed: bool) -> Iterator[Loop]:
        yield from stretch.promises(mine=is_mine)
        # "What do I need to send" takes in what was asked for and not yet agreed to.
        for loop in stretch.questions(mine=not is_mine) if does("duty", text) else ():
            if not loop.closed_by and does("request", loop.text):
                yield loop

    return OpenItems(inquiry, find).result("promised" if is_mine else "owed")
