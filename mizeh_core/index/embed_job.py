"""Embedding the archive, newest first. It can stop after any batch and carry on later."""

import time
from collections.abc import Callable, Iterable, Sequence

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.errors import MizehError
from mizeh_core.index.indexer import Indexer
from mizeh_core.index.passages import COLUMNS, Passage
from mizeh_core.index.vectors import Unit, dimensions, passage_units, stored_vectors, to_blob
from mizeh_core.language.lexicon import stop_words
from mizeh_core.language.text import keys_of
from mizeh_core.locks import file_lock
from mizeh_core.models.embedders import Embedder, LazyEmbedder
from mizeh_core.models.files import DEFAULT_MODEL
from mizeh_core.progress import Progress, quietly

QUICK_SECONDS = 120
_BATCH = 32
_WORD_LETTERS = range(3, 20)
# A first guess, on the hopeful side, until this machine has been timed.
_USUAL_SECONDS_EACH = 0.04


def waiting(archive: Archive, model: LazyEmbedder) -> int:
    """How many passages this model has yet to embed."""
    only = "WHERE NOT embedded" if archive.meta("embeddings") == model.name else ""
    return int(archive.value(f"SELECT count(*) FROM passages {only}"))


def estimate_seconds(archive: Archive, model: LazyEmbedder) -> float:
    timed = archive.meta("embedding_seconds") if archive.meta("embeddings") == model.name else None
    return waiting(archive, model) * float(timed or _USUAL_SECONDS_EACH)


def vocabulary(units: Iterable[Unit]) -> set[str]:
    """The words that a question in the other language can be translated into."""
    return {
        word for unit in units for word in keys_of(unit.text) if word.isalpha() and len(word) in _WORD_LETTERS
    } - stop_words()


def _adopt(archive: Archive, name: str, size: int) -> None:
    """One model's vectors mean nothing to another."""
    with archive.transaction():
        if (archive.meta("embeddings"), dimensions(archive)) != (name, size):
            if archive.meta("embeddings") or name != DEFAULT_MODEL:
                archive.set_meta("index", "")
            archive.execute("DELETE FROM embeddings")
            archive.execute("DELETE FROM word_embeddings")
            archive.execute("UPDATE passages SET embedded = 0 WHERE embedded")
            archive.set_meta("embeddings", name)
            archive.set_meta("dimensions", size)


def _embed_batch(archive: Archive, embedder: Embedder, passages: Sequence[Passage]) -> bool:
    """Whether the model had anything to do."""
    units = {unit.text: unit for listed in passage_units(archive, passages) for unit in listed}
    stored, words = stored_vectors(archive, units.values()), vocabulary(units.values())
    new = [unit for text, unit in units.items() if text not in stored]
    new_words = sorted(
        words - set(archive.column(f"SELECT word FROM word_embeddings WHERE word {IN_LIST}", as_list(words)))
    )
    blobs = list(map(to_blob, embedder([*(unit.text for unit in new), *new_words]))) if new or new_words else []
    with archive.transaction():
        archive.execute_many(
            "INSERT OR IGNORE INTO embeddings VALUES (?, ?)", zip((u.digest for u in new), blobs, strict=False)
        )
        archive.execute_many(
            "INSERT OR IGNORE INTO word_embeddings (word, vector) VALUES (?, ?)",
            zip(new_words, blobs[len(new) :], strict=True),
        )
        archive.execute(
            f"UPDATE passages SET embedded = 1, indexed = 0 WHERE id {IN_LIST}", as_list(p.id for p in passages)
        )
    return bool(blobs)


def embed_archive(
    indexer: Indexer, model: LazyEmbedder, progress: Progress = quietly, *, go_on: Callable[[], bool] = lambda: True
) -> int:
    """Returns how many passages it embedded. `go_on` is asked before each batch."""
    archive, done = indexer.archive, 0
    indexer.catch_up(progress)
    total = waiting(archive, model)
    embedder = model.get() if total else None
    if embedder is None:
        if total:
            raise MizehError(model.problem)
        return 0
    size, started = embedder(["size"]).shape[1], time.monotonic()
    while go_on():
        with file_lock(archive.home, "embedding"):
            _adopt(archive, model.name, size)
            rows = archive.execute(
                f"SELECT {COLUMNS} FROM passages WHERE NOT embedded ORDER BY last_time DESC LIMIT ?", _BATCH
            )
            passages = [Passage(*row) for row in rows]
            if not passages:
                break
            worked = _embed_batch(archive, embedder, passages)
        done += len(passages)
        # The first batches are the slowest, since nearly every word in them is new.
        if worked and done > 2 * _BATCH:
            archive.set_meta("embedding_seconds", (time.monotonic() - started) / done)
        if done % (8 * _BATCH) == 0:
            indexer.catch_up()
        progress("Embedding", done, max(total, done))
    indexer.catch_up()
    return done


def embed_if_quick(indexer: Indexer, model: LazyEmbedder, progress: Progress = quietly) -> float:
    """Embed what is waiting if that takes under two minutes. Returns the seconds of work that are left."""
    archive = indexer.archive
    if estimate_seconds(archive, model) < QUICK_SECONDS and waiting(archive, model) and model.get():
        end = time.monotonic() + QUICK_SECONDS
        embed_archive(indexer, model, progress, go_on=lambda: time.monotonic() + estimate_seconds(archive, model) < end)
    return 0.0 if model.problem else estimate_seconds(archive, model)


def prune_embeddings(archive: Archive) -> None:
    """Delete the vectors and the words of text that the archive no longer holds."""
    if not archive.meta("embeddings"):
        return
    digests: set[int] = set()
    words: set[str] = set()
    passages = [Passage(*row) for row in archive.execute(f"SELECT {COLUMNS} FROM passages")]
    for units in passage_units(archive, passages):
        digests.update(unit.digest for unit in units)
        words |= vocabulary(units)
    with archive.transaction():
        archive.execute(f"DELETE FROM embeddings WHERE digest NOT {IN_LIST}", as_list(digests))
        archive.execute(f"DELETE FROM word_embeddings WHERE word NOT {IN_LIST}", as_list(words))
