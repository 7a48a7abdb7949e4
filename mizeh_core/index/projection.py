"""Shorter vectors for the index, which only finds candidates: their cosines come from the record's whole vectors."""

from functools import cache
from importlib.resources import files

import numpy as np

from mizeh_core.archive.database import Archive
from mizeh_core.index.vectors import DEFAULT_DIMENSIONS, dimensions
from mizeh_core.models.embedders import Matrix
from mizeh_core.models.files import DEFAULT_MODEL

KEPT_DIMENSIONS = 112
AXES_FILE = "data/axes.npy"


@cache
def _axes() -> Matrix:
    """The directions in which the default model's vectors differ most. scripts/fit_axes.py finds them."""
    with (files("mizeh_core.index") / AXES_FILE).open("rb") as file:
        return np.asarray(np.load(file), np.float32)


class Projection:
    """Another model's vectors are left whole."""

    def __init__(self, archive: Archive) -> None:
        is_default = (archive.meta("embeddings") or DEFAULT_MODEL) == DEFAULT_MODEL
        self._is_on = is_default and dimensions(archive) == DEFAULT_DIMENSIONS
        self.dimensions = KEPT_DIMENSIONS if self._is_on else dimensions(archive)

    def __call__(self, vector: Matrix) -> list[float]:
        short = _axes() @ vector if self._is_on else vector
        numbers: list[float] = (short / (np.linalg.norm(short) or 1.0)).tolist()
        return numbers
