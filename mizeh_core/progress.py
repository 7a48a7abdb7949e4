"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Takes the step's name, the units done, and the units in all."""


def quietly(step: str, done: int, total: int) -> None:
    """Report to nobody."""
