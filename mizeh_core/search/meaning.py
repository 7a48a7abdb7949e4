"""What embeddings add to a question: its own vector, and its words' nearest words in the archive's other script."""

import logging
import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mizeh_core.archive.database import Archive
from mizeh_core.errors import ServiceError
from mizeh_core.language.text import is_hebrew
from mizeh_core.search.embedders import LazyEmbedder
from mizeh_core.search.vectors import Matrix, dimensions, from_blob

log = logging.getLogger(__name__)
_NEAREST_WORDS, _LEAST_COSINE = 3, 0.7


class Meaning(NamedTuple):
    vector: Matrix
    translations: dict[str, list[tuple[str, float]]]
    """For each word, other words and their cosines."""


class Interpreter:
    def __init__(self, archive: Archive, model: LazyEmbedder) -> None:
        self._archive, self._model = archive, model
        self._lock = threading.Lock()
        self._stamp: str | None = None
        self._last_id, self._has_warned = 0, False
        self._words: dict[bool, list[str]] = {}
        self._vectors: dict[bool, list[Matrix]] = {}

    def read(self, question: str, words: Sequence[str]) -> Meaning | None:
        """None where the archive has no vectors of this model's, or the model fails."""
        embedder = self._model.get() if self._archive.meta("embeddings") == self._model.name else None
        try:
            rows = embedder([question, *words]) if embedder else None
        except ServiceError as error:
            if not self._has_warned:
                log.warning("%s Searching by words only.", error)
            self._has_warned, rows = True, None
        if rows is None or rows.shape[1] != dimensions(self._archive):
            return None
        with self._lock:
            self._load_new_words()
            return Meaning(
                rows[0],
                {word: self._nearest(row, not is_hebrew(word)) for word, row in zip(words, rows[1:], strict=True)},
            )

    def _load_new_words(self) -> None:
        # Words are deleted only where the index is rebuilt too.
        if self._stamp != (stamp := self._archive.meta("index")):
            self._stamp, self._last_id, self._words, self._vectors = stamp, 0, {}, {}
        while rows := self._archive.execute(
            "SELECT id, word, vector FROM word_embeddings WHERE id > ? ORDER BY id LIMIT 20000", self._last_id
        ).fetchall():
            self._last_id = rows[-1][0]
            for script in {is_hebrew(word) for _, word, _ in rows}:
                chosen = [(word, blob) for _, word, blob in rows if is_hebrew(word) == script]
                self._words.setdefault(script, []).extend(word for word, _ in chosen)
                self._vectors.setdefault(script, []).append(
                    from_blob(b"".join(blob for _, blob in chosen)).reshape(len(chosen), -1)
                )

    def _nearest(self, vector: Matrix, script: bool) -> list[tuple[str, float]]:
        if script not in self._words:
            return []
        cosines = np.concatenate([block @ vector for block in self._vectors[script]])
        near = np.flatnonzero(cosines > _LEAST_COSINE)
        return [(self._words[script][i], float(cosines[i])) for i in near[np.argsort(-cosines[near])][:_NEAREST_WORDS]]
