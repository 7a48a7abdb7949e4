"""The two halves of BM25."""

from math import log
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

_K1, _B = 1.2, 0.75
Count = TypeVar("Count", float, NDArray[np.float32], NDArray[np.float64])


def saturation(count: Count, relative_length: Count) -> Count:
    return count * (_K1 + 1) / (count + _K1 * (1 - _B + _B * relative_length))


def rarity(holding: float, total: float) -> float:
    return log(1 + (max(total - holding, 0) + 0.5) / (holding + 0.5))
