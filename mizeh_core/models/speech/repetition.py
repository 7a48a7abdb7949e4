"""On bad sound, Whisper says one phrase over and over."""

import re

# People say "no no no", and a number can be 1000000. Neither is a loop.
_LOOP = re.compile(r"(?=\D)(.{2,200}?)\1{4,}|(.{20,200}?)\2{2,}", re.DOTALL)


def is_looping(text: str) -> bool:
    return bool(_LOOP.search(text))


def without_loops(text: str) -> str:
    return _LOOP.sub(lambda loop: loop[1] or loop[2], text)
