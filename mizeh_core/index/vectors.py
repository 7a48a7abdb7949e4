"""Embeddings in the record, under the digest of their text: a repeat is embedded once, and a rebuild needs no model."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.messages import Message
from mizeh_core.index.passages import COLUMNS, Passage, Texts, passage_messages
from mizeh_core.language.text import chunk_spans
from mizeh_core.models.embedders import Matrix

DEFAULT_DIMENSIONS = 384
# "ok" means little by itself. The model was trained on 128 tokens, about 360 characters of Hebrew.
_SHORT, _LONG = 16, 450
_LARGEST_BYTE, _TINY = 127, 1e-9


class Unit(NamedTuple):
    """What gets one vector."""

    text: str
    message_ids: tuple[int, ...] = ()

    @property
    def digest(self) -> int:
        return int.from_bytes(blake2b(self.text.encode("utf-8", "replace"), digest_size=8).digest(), signed=True)


def message_units(messages: Sequence[Message]) -> list[Unit]:
    """Short messages in a row are joined, and a long one is split."""
    units: list[Unit] = []
    is_open = False
    for message in (message for message in messages if message.text and not message.text.isspace()):
        text = message.text or ""
        if is_open and len(text) < _SHORT:
            units[-1] = Unit(f"{units[-1].text}\n{text}", (*units[-1].message_ids, message.id))
        elif len(text) <= _LONG:
            units.append(Unit(text, (message.id,)))
        else:
            units += [Unit(text[start:end], (message.id,)) for start, end in chunk_spans(text, _LONG)]
        is_open = len(text) < _SHORT and len(units[-1].text) < 4 * _SHORT
    return units


def passage_units(archive: Archive, passages: Iterable[Passage]) -> Iterator[list[Unit]]:
    texts = Texts(archive)
    for passage in passages:
        units = [Unit(texts.of(passage))] if passage.document_id else message_units(passage_messages(archive, passage))
        yield [unit for unit in units if unit.text]


def to_blob(vector: Matrix) -> bytes:
    """A byte for each number. The scale need not be kept, since every vector has a length of 1."""
    scale = _LARGEST_BYTE / max(float(np.abs(vector).max()), _TINY)
    return bytes(np.rint(vector * scale).astype(np.int8))


def from_blobs(blobs: Sequence[bytes], size: int) -> Matrix:
    """A row for each. Format 1 stored two bytes for each number, and those vectors are read as they are."""
    is_old = any(len(blob) != size for blob in blobs)
    if is_old:
        rows = np.array([np.frombuffer(blob, np.int8 if len(blob) == size else "<f2") for blob in blobs], np.float32)
    else:
        rows = np.frombuffer(b"".join(blobs), np.int8).reshape(len(blobs), size).astype(np.float32)
    rows /= np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), _TINY)[:, None]
    return rows


def stored_vectors(archive: Archive, units: Iterable[Unit]) -> dict[str, Matrix]:
    """By text. A unit that has none is left out."""
    texts = {unit.digest: unit.text for unit in units}
    rows = archive.execute(f"SELECT digest, vector FROM embeddings WHERE digest {IN_LIST}", as_list(texts))
    blobs = {texts[digest]: blob for digest, blob in rows}
    return dict(zip(blobs, from_blobs(list(blobs.values()), dimensions(archive)), strict=True)) if blobs else {}


def words_after(archive: Archive, last_id: int) -> list[tuple[int, str, bytes]]:
    """The next batch of embedded words: id, word and vector."""
    sql = "SELECT id, word, vector FROM word_embeddings WHERE id > ? ORDER BY id LIMIT 20000"
    return archive.execute(sql, last_id).fetchall()


def dimensions(archive: Archive) -> int:
    return int(archive.meta("dimensions") or DEFAULT_DIMENSIONS)


def reuse_embeddings(archive: Archive) -> None:
    """Mark as embedded the passages that were cut anew from text whose vectors are all stored. It needs no model."""
    rows = archive.execute(f"SELECT {COLUMNS} FROM passages WHERE NOT embedded") if archive.meta("embeddings") else ()
    waiting = [Passage(*row) for row in rows]
    for start in range(0, len(waiting), 1000):
        passages = waiting[start : start + 1000]
        units = list(passage_units(archive, passages))
        stored = stored_vectors(archive, (unit for listed in units for unit in listed))
        whole = (p.id for p, listed in zip(passages, units, strict=True) if all(u.text in stored for u in listed))
        archive.execute(f"UPDATE passages SET embedded = 1, indexed = 0 WHERE id {IN_LIST}", as_list(whole))
