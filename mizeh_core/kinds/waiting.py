"""Who is waiting for the owner's answer, whose answer the owner is waiting for, and what was promised."""

from collections.abc import Iterator, Sequence

from mizeh_core.archive.messages import Message
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.open_items import OpenItems, item_quote
from mizeh_core.kinds.result import Result
from mizeh_core.notes.acts import is_request
from mizeh_core.notes.notebook import TalkSort
from mizeh_core.notes.record import Note
from mizeh_core.search.evidence import Quote


def _notes(inquiry: Inquiry, sort: TalkSort, run: Sequence[Message], *, mine: bool) -> list[Note]:
    notebook = inquiry.notebook
    return [note for note in notebook.notes(sort, run) if notebook.is_owners(note) == mine]


def _put_to_me(inquiry: Inquiry) -> OpenItems:
    return OpenItems(inquiry, lambda run: _notes(inquiry, "request", run, mine=False))


def waiting_quotes(inquiry: Inquiry, most: int = 8) -> list[Quote]:
    """The recent open questions in all chats, newest first, whatever the plan. They join the inquiry's evidence."""
    everywhere = inquiry.changed(people=[], chats=[], topic=[], stranger="", since=None, until=None)
    notes = _put_to_me(everywhere).items()
    return [item_quote(inquiry, note) for note in notes[:most]]


def waiting(inquiry: Inquiry) -> Result:
    return _put_to_me(inquiry).result("waiting")


def awaiting(inquiry: Inquiry) -> Result:
    """ "What am I waiting on" takes in what was promised, and "who has not answered" only a promise to answer."""
    with_promises = inquiry.plan["list_wanted"]["with_promises"]

    def find(run: Sequence[Message]) -> Iterator[Note]:
        made = _notes(inquiry, "promise", run, mine=False)
        promised = [note for note in made if note.is_open and (with_promises or note.state == "proposed")]
        yield from promised
        covered = {said.item for note in promised for said in note.all_said()}
        asked = _notes(inquiry, "request", run, mine=True)
        yield from (note for note in asked if covered.isdisjoint(said.item for said in note.all_said()))

    return OpenItems(inquiry, find).result("awaiting")


def promised(inquiry: Inquiry) -> Result:
    """A bare "I'll check" is listed only for a question that names someone or something."""
    plan, wanted = inquiry.plan, inquiry.plan["list_wanted"]
    names_someone = bool(plan["people"] or plan["stranger"])
    reads_as_mine = wanted["whose"] == "mine" if wanted["whose"] else not names_someone
    is_mine = plan["is_owners_duty"] if plan["is_given"] else reads_as_mine

    def find(run: Sequence[Message]) -> Iterator[Note]:
        made = _notes(inquiry, "promise", run, mine=is_mine)
        yield from (note for note in made if note.state != "proposed" or names_someone or plan["topic"])
        # "What do I need to send" takes in what was asked for and not yet agreed to.
        asked = _notes(inquiry, "request", run, mine=not is_mine) if wanted["with_requests"] else []
        yield from (note for note in asked if note.is_open and is_request(note.what))

    mine = "to_do" if wanted["with_requests"] else "promised"
    return OpenItems(inquiry, find).result(mine if is_mine else "owed")
