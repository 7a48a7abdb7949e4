"""The `people` look-up: who is who, with what their cards say. The fields are a public contract."""

from typing_extensions import TypedDict

from mizeh_core.archive.cards import all_cards, cards_of
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.arguments import Named
from mizeh_core.people.directory import Person
from mizeh_core.people.listing import ListedPerson, listed_person
from mizeh_core.people.near_titles import near_titles


class DescribedPerson(ListedPerson):
    emails: list[str]
    addresses: list[str]
    birthday: str
    roles: list[str]
    """The job and the organisation on their card."""


class PeoplePage(TypedDict):
    people: list[DescribedPerson]
    total: int
    next_offset: int | None


def _described(access: Access, person: Person, grade: str | None) -> DescribedPerson:
    cards = cards_of(access.archive, person.handle_ids)
    described = DescribedPerson(
        **listed_person(access.archive, access.directory, person),
        emails=list(dict.fromkeys(email for card in cards for email in card.emails)),
        addresses=list(dict.fromkeys(address for card in cards for address in card.addresses)),
        birthday=next((card.birthday for card in cards if card.birthday), ""),
        roles=list(dict.fromkeys(role for card in cards for role in (card.job, card.organisation) if role)),
    )
    return {**described, "grade": grade} if grade else described


def _fitting(access: Access, name: str | None) -> tuple[list[Person], str | None]:
    """And how well they fit. What is nobody's name may be a word of a saved name, or a job."""
    directory = access.directory
    if not name:
        return sorted(directory.people.values(), key=lambda person: person.name.casefold()), None
    if (match := directory.match(name)).owners:
        return directory.persons(match.owners), match.grade.name.lower()
    jobs = {card.handle_id: f"{card.job} {card.organisation}" for card in all_cards(access.archive)}
    return directory.persons(near_titles(name, jobs)), None


def people(access: Access, given: Named) -> PeoplePage:
    (fitting, grade), end = _fitting(access, given.name), given.offset + given.limit
    found = [person for person in fitting if person.id not in access.not_people]
    return PeoplePage(
        people=[_described(access, person, grade) for person in found[given.offset : end]],
        total=len(found),
        next_offset=end if end < len(found) else None,
    )
