"""What embeddings add to a question: its own vector, and its words' nearest words in the archive's other script."""

import logging
import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mizeh_core.archive.database import Archive
from mizeh_core.errors import ServiceError
from mizeh_core.index.vectors import dimensions, from_blobs, words_after
from mizeh_core.language.lexicon import table
from mizeh_core.language.text import is_hebrew
from mizeh_core.models.embedders import Embedder, LazyEmbedder, Matrix
from mizeh_core.models.files import DEFAULT_MODEL

log = logging.getLogger(__name__)
_NEAREST_WORDS, _LEAST_COSINE, _GIBBERISH_COSINE = 3, 0.7, 0.88


class Meaning(NamedTuple):
    vector: Matrix
    translations: dict[str, list[tuple[str, float]]]
    """For each word, other words and their cosines."""


class Interpreter:
    def __init__(self, archive: Archive, model: LazyEmbedder) -> None:
        self._archive, self._model = archive, model
        self._lock = threading.Lock()
        self._stamp: str | None = None
        self._gibberish: Matrix | None = None
        self._last_id, self._has_warned = 0, False
        self._words: dict[bool, list[str]] = {}
        self._vectors: dict[bool, list[Matrix]] = {}

    def read(self, question: str, words: Sequence[str]) -> Meaning | None:
        """None where the archive has no vectors of this model's, or the model fails or knows none of the words."""
        embedder = self._model.get() if self._archive.meta("embeddings") == self._model.name else None
        try:
            return self._read(embedder, question, words) if embedder else None
        except ServiceError as error:
            if not self._has_warned:
                log.warning("%s Searching by words only.", error)
            self._has_warned = True
            return None

    def _read(self, embedder: Embedder, question: str, words: Sequence[str]) -> Meaning | None:
        vector, *rows = embedder([question, *words])
        known = {word: row for word, row in zip(words, rows, strict=True) if self._is_known(embedder, row)}
        if len(vector) != dimensions(self._archive) or (words and not known):
            return None
        with self._lock:
            self._load_new_words()
            return Meaning(vector, {word: self._nearest(row, not is_hebrew(word)) for word, row in known.items()})

    def _is_known(self, embedder: Embedder, vector: Matrix) -> bool:
        """Words that the model does not know all land in one place, where they would pass for each other."""
        if self._model.name != DEFAULT_MODEL:
            return True
        if self._gibberish is None:
            total = embedder(table("gibberish").split()).sum(axis=0)
            self._gibberish = total / np.linalg.norm(total)
        return float(vector @ self._gibberish) < _GIBBERISH_COSINE

    def _load_new_words(self) -> None:
        # Words are deleted only where the index is rebuilt too.
        if self._stamp != (stamp := self._archive.meta("index")):
            self._stamp, self._last_id, self._words, self._vectors = stamp, 0, {}, {}
        while rows := words_after(self._archive, self._last_id):
            self._last_id = rows[-1][0]
            for script in {is_hebrew(word) for _, word, _ in rows}:
                chosen = [(word, blob) for _, word, blob in rows if is_hebrew(word) == script]
                self._words.setdefault(script, []).extend(word for word, _ in chosen)
                vectors = from_blobs([blob for _, blob in chosen], dimensions(self._archive))
                self._vectors.setdefault(script, []).append(vectors)

    def _nearest(self, vector: Matrix, script: bool) -> list[tuple[str, float]]:
        if script not in self._words:
            return []
        cosines = np.concatenate([block @ vector for block in self._vectors[script]])
        near = np.flatnonzero(cosines > _LEAST_COSINE)
        return [(self._words[script][i], float(cosines[i])) for i in near[np.argsort(-cosines[near])][:_NEAREST_WORDS]]
