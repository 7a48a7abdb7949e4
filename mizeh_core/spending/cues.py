"""The word lists of `data/cues.yaml`."""

from mizeh_core.datafiles import load_table
from mizeh_core.language.cue_words import holds_any


def listed(name: str) -> str:
    return str(load_table("mizeh_core.spending", "cues")[name])


def says(name: str, text: str) -> bool:
    """Whether a text holds an entry of a list."""
    return holds_any(listed(name), text)
