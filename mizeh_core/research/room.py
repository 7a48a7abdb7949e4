"""How much a model is given to read, in tokens, so that a whole question fits a context of 16,000."""

import re
from math import ceil

WHOLE = 13_500
"""All that is sent in the last request. The rest is for the reply, and for the server's own framing."""
FIRST_LOOK, ONE_RESULT, ONE_ROUND = 1_600, 2_000, 3_300
BEST_DOCUMENT = 3_800
"""Beside the first look, where code is sure that the answer is in one document."""
LEAST_RESULT = 300
ONLY_LOOK = 7_000
"""The first look of a model that can make no other."""
SMALL_LOOK = 1_000
"""The same, after a server has said that its context is too small."""

_DIGIT, _NOT_ASCII = re.compile(r"[0-9]"), re.compile(r"[^\x00-\x7f]")
# Tokens for each character, set above what the tokenizers of local models take.
_PER_DIGIT, _PER_ASCII, _PER_OTHER = 1.0, 0.33, 0.7


def tokens_in(text: str) -> int:
    digits, others = len(_DIGIT.findall(text)), len(_NOT_ASCII.findall(text))
    return ceil(digits * _PER_DIGIT + others * _PER_OTHER + (len(text) - digits - others) * _PER_ASCII)
