"""What a model has read, as its answer is checked against it."""

from dataclasses import dataclass, field
from datetime import datetime

from mizeh_core.lookups.calculate import Calculation


@dataclass(frozen=True)
class Source:
    """A message, a line of a document or a contact's card."""

    key: str
    """As the model cites it: m12, d3:7 or p5."""
    id: str
    """As evidence has it."""
    text: str
    title: str = ""
    sender: str = ""
    time: datetime | None = None


@dataclass
class Read:
    """Only what the archive or code said, and none of the model's own words, which would then prove themselves."""

    sources: dict[str, Source] = field(default_factory=dict)
    """By key, in the order of reading."""
    worked_out: list[str] = field(default_factory=list)
    """The results of counts, sums and lists."""
    calculations: list[Calculation] = field(default_factory=list)
