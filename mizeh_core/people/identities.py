"""Who is who while chats are being joined.

Each join links two senders, and reading the directory again after every link would take quadratic time.
"""

from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import LIVE, link_unless_split
from mizeh_core.people.directory import Directory, LiveDirectory, Person


class Identities:
    """For one transaction, which may never be committed."""

    def __init__(self, archive: Archive, region: str) -> None:
        self._archive, self._live = archive, LiveDirectory(archive, region)
        self._directory: Directory | None = None
        self._linked: dict[int, list[Person]] = {}

    def directory(self, *, anew: bool = False) -> Directory:
        """As it stood when it was last read."""
        if self._directory is None or anew:
            self._directory, self._linked = self._live(), {}
        return self._directory

    def _people(self, handle_id: int) -> list[Person]:
        person = self.directory().person(handle_id) or self.directory(anew=True).person(handle_id)
        return self._linked.get(person.id, [person]) if person else []

    def are_one(self, first: int, second: int) -> bool:
        # Either may have the directory read again, so both are looked up before the two are compared.
        self._people(second)
        return any(one is other for one in self._people(first) for other in self._people(second))

    def is_owner(self, handle_id: int) -> bool:
        return any(person.is_owner for person in self._people(handle_id))

    def has_account(self, handle_id: int) -> bool:
        return any(handle.key.startswith(LIVE) for person in self._people(handle_id) for handle in person.handles)

    def link(self, first: int, second: int) -> None:
        if not self.are_one(first, second) and link_unless_split(self._archive, first, second):
            people = [*self._people(first), *self._people(second)]
            self._linked.update(dict.fromkeys((person.id for person in people), people))
