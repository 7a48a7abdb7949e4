"""Who someone is: what the directory knows of them, and what they and others wrote."""

from dataclasses import replace

from mizeh_core.archive.messages import Message
from mizeh_core.kinds.descriptions import describe
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.recent import latest
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language.layout import isolate
from mizeh_core.notes.roles import roles_in_message
from mizeh_core.people.activity import activity_of
from mizeh_core.people.directory import Person

_PEOPLE_SHOWN, _PHONES_SHOWN, _QUOTES = 3, 2, 3
_PASSAGES_READ = 30


def _card(inquiry: Inquiry, person: Person) -> str:
    activity = describe(activity_of(inquiry.archive, inquiry.directory, person), inquiry.say, inquiry.days)
    facts = [activity, *(isolate(phone, "ltr") for phone in person.phones[:_PHONES_SHOWN])]
    return f"{isolate(person.name)}: {', '.join(facts)}"


def _talked_of(inquiry: Inquiry) -> Result:
    """Someone is introduced when first named, and best by a message that gives a trade or a relation."""
    query = inquiry.searcher.words([], inquiry.plan["names"])
    items = inquiry.searcher.matching(inquiry.scope.everyone, query, limit=_PASSAGES_READ)[0] if query.weights() else []
    naming = sorted((item for item in items if isinstance(item, Message)), key=lambda message: message.time)
    with_role = {message for message in naming if any(roles_in_message(message, inquiry.directory))}
    if not with_role:
        return search(inquiry)
    page, has_more = inquiry.page(sorted(naming, key=lambda message: message not in with_role), _QUOTES)
    for message in page:
        inquiry.collector.add_message(message)
    quotes = list(map(inquiry.collector.quote_message, page))
    return inquiry.result(
        "answer" if page else "nothing", quotes=quotes, has_more=has_more, leads_with_quote=bool(page)
    )


def who(inquiry: Inquiry) -> Result:
    if not inquiry.scope.people:
        return _talked_of(inquiry)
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
