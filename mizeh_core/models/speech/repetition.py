"""On bad sound, Whisper says one phrase over and over."""

import re

from mizeh_core.datafiles import load_table
from mizeh_core.language.lexicon import number_words
from mizeh_core.language.text import keys_of

# People say "no no no", and a number can be 1000000. Neither is a loop.
_REPEAT = re.compile(r"(?=\D)(.{2,200}?)\1{4,}|(.{20,200}?)\2{2,}", re.DOTALL)
# As many as a credit card has.
_MOST_EQUAL_DIGITS = 16


def _is_digit(word: str) -> bool:
    listed = load_table("mizeh_core.models", "digits")["words"].split()
    return word.isdecimal() or word in number_words() or word in listed


def _said_once(repeat: re.Match[str]) -> str:
    phrase = repeat[1] or repeat[2]
    # A repeat can start and end inside a word, as in "five nine nine nine".
    words = set(keys_of(repeat[0].replace("-", " ").replace(",", " ").replace(".", " "))[1:-1])
    # One word alone may be a digit in a language that has no list here.
    may_be_number = len(words) == 1 or (bool(words) and all(map(_is_digit, words)))
    return repeat[0] if may_be_number and len(repeat[0]) <= _MOST_EQUAL_DIGITS * len(phrase) else phrase


def is_looping(text: str) -> bool:
    return without_loops(text) != text


def without_loops(text: str) -> str:
    return _REPEAT.sub(_said_once, text)
