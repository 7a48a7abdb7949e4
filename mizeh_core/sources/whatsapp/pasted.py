"""Lines that were pasted into a message in the very form of the chat's own headers.

They show by their time, which is before that of the message that holds them, and by a sender who is not in the chat.
A member's line that is out of order stays a message: clocks do step back, and messages wait for a signal.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from mizeh_core.language.clock import DAY
from mizeh_core.sources.whatsapp.body import LRM, RLM, sender_name, split_sender
from mizeh_core.sources.whatsapp.wording import wording

_LONG_BEFORE = 2 * DAY
# In characters. WhatsApp sends no longer message.
_LONGEST_MESSAGE = 65_536
_MOST_LINES = 500
_ONE_TO_ONE = 2


def _writer(entry: str) -> str:
    """Empty for what may be a notice, whose time and sender prove nothing."""
    written, rest = split_sender(entry)
    return "" if rest.startswith((LRM, RLM)) else sender_name(written or "")


def _members(times: Sequence[int], writers: Sequence[str]) -> set[str]:
    """Those who wrote something that is not before an earlier message."""
    members, latest = set(), 0
    for time, writer in zip(times, writers, strict=True):
        if writer and time >= latest:
            members.add(writer)
            latest = time
    return members


def _run_after(host: int, times: Sequence[int], entries: Sequence[str]) -> list[int]:
    """The older entries that follow one. None count if no message could hold them, or they are a second export."""
    following = range(host + 1, min(host + _MOST_LINES + 2, len(times)))
    run = list(takewhile(lambda place: times[place] < times[host], following))
    is_too_long = len(run) > _MOST_LINES or sum(len(entries[place]) for place in run) > _LONGEST_MESSAGE
    return [] if is_too_long or wording("encrypted").search(entries[host + 1]) else run


def pasted_entries(times: Sequence[int], entries: Sequence[str], title: str | None) -> set[int]:
    """The places of the entries that are part of the message above them."""
    hosts = [place for place, (time, following) in enumerate(pairwise(times)) if following < time]
    if not hosts:
        return set()
    writers = list(map(_writer, entries))
    members, pasted = _members(times, writers), set[int]()
    # No third person writes in a chat that is named after one of its two members.
    least_step = 0 if title in members and len(members) == _ONE_TO_ONE else _LONG_BEFORE
    no_strangers = {"", title, *members}
    # The last goes first, so that what is pasted during a clock's step back does not take that whole hour with it.
    for host in reversed(hosts):
        run = _run_after(host, times, entries) if writers[host] else []
        strangers = [place for place in run if writers[place] not in no_strangers]
        if times[host] - times[host + 1] <= _LONG_BEFORE:
            strangers = [place for place in strangers if place not in pasted]
        if any(times[host] - times[place] > least_step for place in strangers):
            pasted.update(run)
    return pasted
