"""The owner's last word on an entry of a list: "done", "not a plan", "I answered that", and taking that back."""

from mizeh_core.archive.closings import all_closings, close, closings_for, is_closed, reopen
from mizeh_core.dialogue.records import Request, stopped
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.cues import Cues
from mizeh_core.language.layout import isolate
from mizeh_core.language.text import keys_of
from mizeh_core.question.types import Plan

_CUES = Cues("mizeh_core.dialogue", "closing")
_MOST_DIGITS = 2
_LISTS = ("upcoming", "brief", "waiting", "awaiting", "promised")


def closing_request(turn: Turn, request: Request) -> Request | None:
    """Only straight after a list, and only if the message says nothing else."""
    plan, shown, keys = turn.memory["plan"], turn.memory["shown"], keys_of(request["text"])
    if not (plan and plan["kind"] in _LISTS and shown) or "?" in request["text"]:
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


def close_entries(turn: Turn, request: Request) -> list[str]:
    """Returns what to tell the owner."""
    archive, say, action = turn.workspace.archive, turn.say(request), request["action"]
    page = dict(enumerate(turn.memory["listed"][-len(turn.memory["shown"]) :], 1))
    told, closed = [], []
    for number in request["entries"]:
        if not (entry := page.get(number)):
            told.append(say("close.not_a_note", number=number))
            continue
        with archive.transaction():
            (close if action == "close" else reopen)(archive, closings_for(entry))
        told.append(say(f"{action}.done", number=number, words=isolate(entry["words"])))
        closed += [number] * (action == "close")
    return [*told, *(say("close.undo", number=number) for number in closed[:1])]


def past_the_closed(turn: Turn, plan: Plan) -> Plan:
    """A list's later pages move up by as many of its entries as have been closed, here or anywhere else."""
    if not (plan["cursor"] and any(turn.memory["listed"])):
        return plan
    closings = all_closings(turn.workspace.archive)
    return {**plan, "cursor": plan["cursor"] - sum(is_closed(entry, closings) for entry in turn.memory["listed"])}
