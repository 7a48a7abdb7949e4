"""Transliteration and name scoring: pure functions and their data."""

from mizeh_core.names.matching import Match, NameBook
from mizeh_core.names.transliteration import to_hebrew, to_latin
from mizeh_core.names.vocabulary import Grade

__all__ = ["Grade", "Match", "NameBook", "to_hebrew", "to_latin"]
