"""What the address book says of someone."""

from mizeh_core.archive.threads import cited_mark
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.layout import isolate
from mizeh_core.language.regions import written_phone
from mizeh_core.people.directory import Person
from mizeh_core.search.evidence import Evidence


def _details(inquiry: Inquiry, person: Person) -> list[str]:
    if inquiry.plan["wanted"] in ("phone", "number"):
        return [written_phone(phone, inquiry.directory.region) for phone in person.phones]
    return []


def from_cards(inquiry: Inquiry, people: list[Person]) -> Result | None:
    """None if no card has the sort of value that is wanted."""
    cards = [(person, details) for person in people if (details := _details(inquiry, person))]
    if not cards:
        return None
    lines = [", ".join(isolate(detail, "ltr") for detail in details) for _, details in cards]
    sources = [inquiry.say("from_card", name=isolate(person.name)) for person, _ in cards]
    evidence = [
        Evidence(id=f"person:{p.id}", source="contact", title=p.name, time=None, text=", ".join(details), url=None)
        for p, details in cards
    ]
    headline, *rest = (line for pair in zip(lines, sources, strict=True) for line in pair)
    cited = [cited_mark("handle", person.id) for person, _ in cards]
    return Result("answer", headline, rest, evidence=evidence, cited=cited, is_computed=True, names_its_scope=True)
