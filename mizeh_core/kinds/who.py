"""Who someone is: what the directory knows of them, and what they and others wrote."""

from dataclasses import replace

from mizeh_core.kinds.descriptions import describe
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.recent import latest
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language.layout import isolate
from mizeh_core.people.activity import activity_of
from mizeh_core.people.directory import Person

_PEOPLE_SHOWN, _PHONES_SHOWN, _QUOTES = 3, 2, 3


def _card(inquiry: Inquiry, person: Person) -> str:
    activity = describe(activity_of(inquiry.archive, inquiry.directory, person), inquiry.say, inquiry.days)
    facts = [activity, *(isolate(phone, "ltr") for phone in person.phones[:_PHONES_SHOWN])]
    return f"{isolate(person.name)}: {', '.join(facts)}"


def who(inquiry: Inquiry) -> Result:
    if not inquiry.scope.people:
        return search(inquiry)
    first, *others = (_card(inquiry, person) for person in inquiry.scope.people[:_PEOPLE_SHOWN])
    named = search(inquiry.changed(role="about", wanted=""))
    written = latest(inquiry.changed(role="from"))
    # What others say of someone tells more of who they are than their own last words.
    about = [quote for quote in named.quotes if quote not in written.quotes and named.style == "answer"][: _QUOTES - 1]
    shown = named if about else written
    quotes = [*about, *written.quotes][:_QUOTES]
    cited = [*named.cited, *written.cited]
    return replace(
        shown,
        found="answer",
        headline=first,
        lines=others,
        quotes=quotes,
        cited=cited,
        leads_with_quote=False,
        has_more=False,
    )
