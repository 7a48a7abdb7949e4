"""The owner's last word on an entry of a list: "done", "not a plan", "I answered that", and taking that back."""

from collections.abc import Iterator

from mizeh_core.archive.closings import close, reopen
from mizeh_core.archive.documents import document_text, documents_by_id
from mizeh_core.archive.messages import message_by_id
from mizeh_core.dialogue.records import Memory, Request, stopped
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.cues import Cues
from mizeh_core.language.layout import isolate, shorten
from mizeh_core.language.text import keys_of, one_line
from mizeh_core.notes.dated_lines import dated_lines
from mizeh_core.notes.notebook import Notebook, TalkSort, closings_of
from mizeh_core.notes.record import Note

_CUES = Cues("mizeh_core.dialogue", "closing")
_MOST_DIGITS, _QUOTED_CHARACTERS = 2, 60
_SORTS_LISTED: dict[str, tuple[TalkSort, ...]] = {
    "upcoming": ("plan",),
    "brief": ("plan", "request"),
    "waiting": ("request",),
    "awaiting": ("promise", "request"),
    "promised": ("promise", "request"),
}


def closing_request(turn: Turn, request: Request) -> Request | None:
    """Only straight after a list, and only if the message says nothing else."""
    plan, shown, keys = turn.memory["plan"], turn.memory["shown"], keys_of(request["text"])
    if not (plan and plan["kind"] in _SORTS_LISTED and shown) or "?" in request["text"]:
        return None
    numbers = list(dict.fromkeys(int(key) for key in keys if key.isdecimal() and len(key) <= _MOST_DIGITS))
    words = " ".join(key.replace("'", "") for key in keys if not (key.isdecimal() and len(key) <= _MOST_DIGITS))
    takes_back = _CUES.is_word("reopening", words)
    if not (takes_back or _CUES.is_word("closing", words)):
        return None
    say = turn.say(request)
    if not numbers and len(shown) > 1:
        return stopped(request, say("reopen.which" if takes_back else "close.which"))
    if unknown := [number for number in numbers if not 0 < number <= len(shown)]:
        return stopped(request, say("close.no_entry", number=unknown[0]))
    return {**request, "action": "reopen" if takes_back else "close", "entries": numbers or [1]}


def _notes_shown_by(turn: Turn, notebook: Notebook, item_id: str) -> Iterator[Note]:
    """As their writer left them, whatever the owner has said since."""
    archive, plan = turn.workspace.archive, turn.memory["plan"]
    assert plan is not None
    match item_id.split(":"):
        case ["message", number] if message := message_by_id(archive, int(number)):
            for sort in _SORTS_LISTED[plan["kind"]]:
                yield from (note for note in notebook.written_on(sort, message) if note.is_open)
        case ["document", number, start]:
            for document in documents_by_id(archive, [int(number)]).values():
                text = document_text(archive, document.id)
                lines = dated_lines(document, text, notebook.calendar, is_new=True, may_be_dated=bool)
                yield from (note for note in lines if note.said.start == int(start))


def _entry(turn: Turn, notebook: Notebook, number: int) -> list[Note]:
    """One message can be two entries of a list, as when it names two days. They stand in the order of those days."""
    shown, plan = turn.memory["shown"], turn.memory["plan"]
    notes, first_day = list(_notes_shown_by(turn, notebook, shown[number - 1])), ((plan and plan["since"]) or "")[:10]
    dated = ((n, (n.when.last_day or n.when.day).isoformat()) for n in notes if n.sort == "plan" and n.when)
    in_order = [note for note, day in sorted(dated, key=lambda pair: pair[1]) if day >= first_day]
    in_order += [note for note in notes if note.sort != "plan"]
    place = shown[: number - 1].count(shown[number - 1])
    return in_order[place : place + 1] or in_order[-1:]


def close_entries(turn: Turn, request: Request) -> tuple[Memory, list[str]]:
    """The thread's memory afterwards, and what to tell the owner."""
    archive, say, action = turn.workspace.archive, turn.say(request), request["action"]
    notebook, told, cursor = Notebook(archive, turn.directory, turn.calendar(request)), [], turn.memory["cursor"]
    for number in request["entries"]:
        if not (notes := _entry(turn, notebook, number)):
            told.append(say("close.not_a_note", number=number))
            continue
        was_closed = Notebook(archive, turn.directory, notebook.calendar).is_closed(notes[0])
        with archive.transaction():
            (close if action == "close" else reopen)(archive, closings_of(notes[0]))
        # The list's later pages move up, or back.
        cursor += was_closed - (action == "close")
        words = shorten(one_line(notes[0].title or notes[0].said.text), _QUOTED_CHARACTERS)
        told.append(say(f"{action}.done", number=number, words=isolate(words)))
    told += (
        [say("close.undo", number=request["entries"][0])]
        if action == "close" and cursor < turn.memory["cursor"]
        else []
    )
    return {**turn.memory, "cursor": max(cursor, 0)}, told
