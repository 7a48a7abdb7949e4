"""Errors whose text is meant for the user."""


class MizehError(Exception):
    """Something that the user can put right. The text is one sentence that says how."""


class UnreadableError(MizehError):
    """A file cannot be imported. The text gives the cause; the importer adds the file's name."""


class ServiceError(MizehError):
    """An outside service did not answer as it should."""


class IndexDamagedError(MizehError):
    """The search index is missing or cannot be read. It can be rebuilt from the record."""
