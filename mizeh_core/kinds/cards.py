"""What the address book says of someone."""

from datetime import date

from mizeh_core.archive.cards import all_cards, cards_of
from mizeh_core.archive.threads import cited_mark
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.equivalents import Phrase, equivalents_in
from mizeh_core.language.layout import isolate
from mizeh_core.language.lexicon import words
from mizeh_core.language.regions import phone_number, written_phone
from mizeh_core.language.terms import plain_form, trusted_bases
from mizeh_core.language.text import fold, keys_of
from mizeh_core.names.trades import role_words
from mizeh_core.people.directory import Person
from mizeh_core.search.evidence import Evidence

_CARD_SORTS = ("phone", "number", "email", "address", "birthday")
_MOST_CARDS = 2
# A leap year, so that any birthday is a day of it.
_NO_YEAR = 2000


def _birthday(inquiry: Inquiry, written: str) -> str:
    day = date.fromisoformat(written.replace("--", f"{_NO_YEAR}-"))
    return inquiry.days.anniversary(day, with_year=not written.startswith("--"))


def _details(inquiry: Inquiry, person: Person) -> list[str]:
    wanted = inquiry.plan["wanted"]
    cards, region = cards_of(inquiry.archive, person.handle_ids), inquiry.directory.region
    if wanted in ("phone", "number"):
        # As the owner saved it, which is how they know it. A bare run of digits is easier to read with a hyphen.
        typed = {phone_number(text, region): text for card in cards for text in card.phones if "-" in text}
        return [typed.get(phone) or written_phone(phone, region) for phone in person.phones]
    found = {
        "email": [email for card in cards for email in card.emails],
        "address": [address for card in cards for address in card.addresses],
        "birthday": [_birthday(inquiry, card.birthday) for card in cards if card.birthday],
    }
    return list(dict.fromkeys(found[wanted]))


def labelled_people(inquiry: Inquiry) -> list[Person]:
    """Those who are saved under what the question calls them: "the vet's number" is Dr. Noga Vet's.

    Where no name fits, a card's job title may.
    """
    plan = inquiry.plan
    label = [word for word in plan["topic"] if word not in (*plan["sort_words"], *inquiry.light_words)]
    if plan["wanted"] not in _CARD_SORTS or not label or plan["stranger"]:
        return []
    wanted = [
        {plain_form(key) for key in forms} for forms in map(_forms, label, equivalents_in(list(map(fold, label))))
    ]

    def is_called_so(title: str) -> bool:
        saved = {plain_form(base) for key in keys_of(title) for base in trusted_bases(key)}
        return all(not saved.isdisjoint(forms) for forms in wanted) and not saved & words("of")

    people = inquiry.scope.people or inquiry.directory.people.values()
    if not (found := [person for person in people if is_called_so(person.name)]):
        holders = {card.handle_id for card in all_cards(inquiry.archive) if card.job and is_called_so(card.job)}
        found = [person for person in people if not holders.isdisjoint(person.handle_ids)]
    return found if len(found) <= _MOST_CARDS else []


def _forms(word: str, same: frozenset[Phrase]) -> set[str]:
    roles = (keys_of(role) for role in role_words(word))
    return {*trusted_bases(fold(word)), *(phrase[0] for phrase in (*same, *roles) if len(phrase) == 1)}


def from_cards(inquiry: Inquiry, people: list[Person]) -> Result | None:
    """None if no card has the sort of value that is wanted."""
    is_wanted = inquiry.plan["wanted"] in _CARD_SORTS
    cards = [(person, details) for person in people if is_wanted and (details := _details(inquiry, person))]
    if not cards:
        return None
    lines = [", ".join(isolate(detail) for detail in details) for _, details in cards]
    sources = [inquiry.say("from_card", name=isolate(person.name)) for person, _ in cards]
    evidence = [
        Evidence(id=f"person:{p.id}", source="contact", title=p.name, time=None, text=", ".join(details), url=None)
        for p, details in cards
    ]
    headline, *rest = (line for pair in zip(lines, sources, strict=True) for line in pair)
    cited = [cited_mark("handle", person.id) for person, _ in cards]
    return Result("answer", headline, rest, evidence=evidence, cited=cited, is_computed=True, names_its_scope=True)
