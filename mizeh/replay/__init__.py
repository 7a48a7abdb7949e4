"""Replaying scripted conversations, and saying which turn differs and how. docs/testing.md has the format."""

from mizeh.replay.differences import first_difference
from mizeh.replay.script import read_conversations

__all__ = ["first_difference", "read_conversations"]
