"""What an unsure reply shows: a message's own exchange, the next if it came soon, and the likeliest later one."""

from collections.abc import Mapping, Sequence

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import DAY
from mizeh_core.search.lines import AFTER, BEFORE, Line, sittings_of
from mizeh_core.search.lookup import Lookup
from mizeh_core.search.skimming import Skimmer

# In characters, with what names each speaker: for the message's own exchange, and for a later one.
_OWN_ROOM, _LATER_ROOM, _SPEAKER = 110, 110, 10
# A later exchange's share of the ranking, beside that of the message's own. One that is only related is shown if it
# came soon, or if no other conversation needs the room.
_RELATED, _LIKELY = 0.01, 0.3
_SAME_TALK, _SUBJECT_LASTS = DAY, 14 * DAY


def _size(message: Message) -> int:
    return len(message.text or "") + _SPEAKER


def _around(sitting: Sequence[Message], at: int, shares: Mapping[Message, float], room: int) -> list[Message]:
    """It grows from one message toward the likelier side, and always takes the next, which is often the reply."""
    start, end = at, min(at + 2, len(sitting))
    while beside := [i for i in (end, start - 1) if 0 <= i < len(sitting)]:
        left = room - sum(map(_size, sitting[start:end]))
        fitting = [i for i in beside if _size(sitting[i]) <= left]
        if not fitting:
            break
        chosen = max(fitting, key=lambda i: shares.get(sitting[i], 0.0))
        start, end = min(start, chosen), max(end, chosen + 1)
    return list(sitting[start:end])


def conversation_around(
    lookup: Lookup, skimmer: Skimmer, ranking: Sequence[Line], hit: Message, *, is_alone: bool = True
) -> list[Message]:
    """In order of time."""
    shares = {line.item: line.share for line in ranking if isinstance(line.item, Message)}
    read = [*skimmer.before(hit, *BEFORE), hit, *skimmer.after(hit, *AFTER)]
    sittings = sittings_of([m for m in read if m.text and lookup.scope.everyone.allows(m)], _SAME_TALK)
    own, *following = sittings[next(i for i, sitting in enumerate(sittings) if hit in sitting) :]
    shown = _around(own, own.index(hit), shares, _OWN_ROOM)
    later = [part for part in (own[own.index(shown[-1]) + 1 :], *following) if part]

    def best_of(sitting: Sequence[Message]) -> float:
        return max(shares.get(message, 0.0) for message in sitting)

    related = [sitting for sitting in later if best_of(sitting) > _RELATED * best_of(shown)]
    likely = related if is_alone else [one for one in related if best_of(one) > _LIKELY * best_of(shown)]
    soon = [sitting for sitting in later[:1] if sitting[0].time - hit.time <= _SUBJECT_LASTS]
    for sitting in (one for one in related if one in soon or one in sorted(likely, key=best_of)[-1:]):
        best = max(range(len(sitting)), key=lambda i: shares.get(sitting[i], 0.0))
        shown += _around(sitting, best, shares, _LATER_ROOM)
    return shown
