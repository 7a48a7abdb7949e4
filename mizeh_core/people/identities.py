"""Who is who while chats are being joined.

Each join links two senders, and reading the directory again after every link would take quadratic time.
"""

from dataclasses import dataclass

from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import LIVE, link_unless_split
from mizeh_core.people.directory import Directory, LiveDirectory


@dataclass(eq=False)
class _Identity:
    is_owner: bool
    has_account: bool
    joined_to: "_Identity | None" = None


class Identities:
    """For one transaction, which may never be committed."""

    def __init__(self, archive: Archive, region: str) -> None:
        self._archive, self._live = archive, LiveDirectory(archive, region)
        self._directory: Directory | None = None
        self._by_person: dict[int, _Identity] = {}

    def directory(self, *, anew: bool = False) -> Directory:
        """As it stood when it was last read."""
        if self._directory is None or anew:
            self._directory, self._by_person = self._live(), {}
        return self._directory

    def _of(self, handle_id: int) -> _Identity:
        person = self.directory().person(handle_id) or self.directory(anew=True).person(handle_id)
        if person is None:
            return _Identity(is_owner=False, has_account=False)
        if person.id not in self._by_person:
            has_account = any(handle.key.startswith(LIVE) for handle in person.handles)
            self._by_person[person.id] = _Identity(person.is_owner, has_account)
        identity = self._by_person[person.id]
        while identity.joined_to:
            identity = self._by_person[person.id] = identity.joined_to
        return identity

    def are_one(self, first: int, second: int) -> bool:
        # Either may have the directory read again, so both are looked up before the two are compared.
        self._of(second)
        return self._of(first) is self._of(second)

    def is_owner(self, handle_id: int) -> bool:
        return self._of(handle_id).is_owner

    def has_account(self, handle_id: int) -> bool:
        return self._of(handle_id).has_account

    def link(self, first: int, second: int) -> None:
        if not self.are_one(first, second) and link_unless_split(self._archive, first, second):
            kept, other = self._of(first), self._of(second)
            kept.is_owner, kept.has_account = kept.is_owner or other.is_owner, kept.has_account or other.has_account
            other.joined_to = kept
