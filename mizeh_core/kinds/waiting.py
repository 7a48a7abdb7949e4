"""Who is waiting for the owner's answer, and whose answer the owner is waiting for."""

from collections.abc import Iterator

from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.loops import Loop, Stretch
from mizeh_core.kinds.open_items import OpenItems, is_old, loop_quote
from mizeh_core.kinds.result import Result
from mizeh_core.language.speech_acts import does
from mizeh_core.search.evidence import Quote


def _put_to_me(stretch: Stretch, with_closed: bool) -> list[Loop]:
    return stretch.questions(mine=False, with_closed=with_closed)


def waiting_quotes(inquiry: Inquiry, most: int = 8) -> list[Quote]:
    """The recent open questions in all chats, newest first, whatever the plan. They join the inquiry's evidence."""
    everywhere = inquiry.changed(people=[], chats=[], topic=[], stranger="", since=None, until=None)
    loops = [loop for loop in OpenItems(everywhere, _put_to_me).loops() if not is_old(inquiry, loop)]
    return [loop_quote(inquiry, loop) for loop in loops[:most]]


def waiting(inquiry: Inquiry) -> Result:
    return OpenItems(inquiry, _put_to_me).result("waiting")


def awaiting(inquiry: Inquiry) -> Result:
    """ "What am I waiting on" takes in what was promised, and "who has not answered" only a promise to answer."""
    takes_promises = does("awaits_thing", inquiry.plan["text"])

    def find(stretch: Stretch, with_closed: bool) -> Iterator[Loop]:
        made = stretch.promises(mine=False) if takes_promises else stretch.put_off()
        promised = [loop for loop in made if not loop.closed_by]
        yield from promised
        requests = {loop.request for loop in promised}
        asked = stretch.questions(mine=True, with_closed=with_closed)
        yield from (loop for loop in asked if requests.isdisjoint(loop.messages))

    return OpenItems(inquiry, find).result("awaiting")
