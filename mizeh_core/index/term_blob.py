"""A passage's terms and their weights, packed as the record stores them."""

import struct
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mizeh_core.index.bm25 import saturation
from mizeh_core.language.terms import terms_in

_MOST_TOKENS = 300_000


class _TokenTerms(dict[str, bytes]):
    """Each token's terms as 32-bit numbers. Most tokens repeat, and a look-up here never leaves C."""

    def __missing__(self, token: str) -> bytes:
        if len(self) > _MOST_TOKENS:
            self.clear()
        terms = terms_in(token)
        self[token] = packed = struct.pack(f"<{len(terms)}I", *terms)
        return packed


_terms_of = _TokenTerms().__getitem__


def pack(texts: Iterable[str], usual_length: int) -> list[bytes]:
    """For each text, its terms as 32-bit numbers, followed by their BM25 weights as 16-bit floats."""
    found = [(b"".join(map(_terms_of, tokens)), len(tokens)) for tokens in map(str.split, texts)]
    terms = np.frombuffer(b"".join(packed for packed, _ in found), "<u4")
    owners = np.repeat(np.arange(len(found)), [len(packed) // 4 for packed, _ in found] or 0)
    # All texts are counted in one sort, by keys that hold the text's number above the term.
    keys, counts = np.unique(owners << 32 | terms, return_counts=True)
    lengths = np.array([length for _, length in found], np.float32)[keys >> 32] / usual_length
    numbers, weights = keys.astype("<u4"), saturation(counts.astype(np.float32), lengths).astype("<f2")
    edges = pairwise(np.searchsorted(keys, np.arange(len(found) + 1) << 32).tolist())
    return [numbers[start:end].tobytes() + weights[start:end].tobytes() for start, end in edges]


def unpack(packed: bytes) -> tuple[NDArray[np.uint32], NDArray[np.float16]]:
    count = len(packed) // 6
    return np.frombuffer(packed, "<u4", count), np.frombuffer(packed, "<f2", count, 4 * count)
