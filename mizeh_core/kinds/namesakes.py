"""When a full name is nowhere in the archive, though its first name is someone's."""

from collections.abc import Callable
from dataclasses import replace

from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.layout import isolate, listing
from mizeh_core.language.text import fold
from mizeh_core.names import Grade
from mizeh_core.question.name_at import looks_like_surname

_NAMES_SHOWN = 4


def or_by_first_name(inquiry: Inquiry, run: Callable[[Inquiry], Result]) -> Result:
    """Its bearers are named. If there is one, and the rest may be no surname, the question is put about them."""
    result, plan = run(inquiry.changed()), inquiry.plan
    first, _, rest = plan["stranger"].partition(" ")
    if result.found != "nothing" or not rest or plan["people"] or plan["not_people"]:
        return result
    match = inquiry.directory.match(first)
    people = inquiry.directory.persons(match.owners if match.grade <= Grade.LIKELY else ())
    if len(people) == 1 and not any(map(looks_like_surname, fold(rest).split())):
        ids = [people[0].id]
        theirs = run(inquiry.changed(people=ids, named=ids, names=[first], stranger=""))
        if theirs.quotes:
            line = inquiry.say("namesake.closest", name=isolate(plan["stranger"]), other=isolate(people[0].name))
            return replace(theirs, found="closest", headline=None, leads_with_quote=False, lines=[line])
    names = listing(inquiry.say, [person.name for person in people[:_NAMES_SHOWN]]) if people else ""
    return replace(result, caveats=[*result.caveats, inquiry.say("namesake.known", names=names)]) if names else result
