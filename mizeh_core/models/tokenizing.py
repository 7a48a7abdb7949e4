"""Texts into a local model's tokens.

A multilingual vocabulary takes longer to load than either model, and more memory. Most texts need only its Hebrew and
English pieces, which split them in just the same way, so the whole is loaded only when a text has other letters.
"""

import json
import re
import threading
import unicodedata
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from filelock import FileLock

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer, Truncation

_OTHER_LETTER = re.compile(r"[^\W\d_A-Za-zÀ-ÿ\u05d0-\u05f2]")
_SHORT_FILE, _NOTES_FILE = "tokenizer.short.json", "tokenizer.notes.json"
DERIVED_FILES = (_SHORT_FILE, _NOTES_FILE)


class Tokens(NamedTuple):
    ids: list[int]
    type_ids: list[int]


def _load(file: Path) -> "CompiledTokenizer":
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(file)).compile()


def _shortened(rules: dict[str, Any]) -> tuple[dict[str, Any], list[int]]:
    """The rules without the pieces of other scripts, and each kept piece's id in the whole vocabulary."""
    vocabulary = rules["model"]["vocab"]
    kept = [number for number, (piece, _) in enumerate(vocabulary) if not _OTHER_LETTER.search(piece)]
    place = {number: position for position, number in enumerate(kept)}
    model = rules["model"] | {"vocab": [vocabulary[number] for number in kept]}
    added = [token | {"id": place[token["id"]]} for token in rules["added_tokens"] if token["id"] in place]
    # Other rules name the special pieces by id, so these must not move. Nothing names the mask.
    has_moved = any(
        place.get(token["id"]) != token["id"] for token in rules["added_tokens"] if "mask" not in token["content"]
    )
    return ({}, []) if has_moved else (rules | {"model": model, "added_tokens": added}, kept)


def _notes(folder: Path) -> dict[str, Any]:
    """A fingerprint that is the same for tokenizers that split text alike, and the ids of the short vocabulary.

    They are slow to work out, so they are kept beside the tokenizer.
    """
    with FileLock(folder / "tokenizer.lock"):
        if not (folder / _NOTES_FILE).exists():
            rules = json.loads((folder / "tokenizer.json").read_bytes()) | {"padding": None, "truncation": None}
            # Only a unigram model's pieces stand alone, so that some can be left out.
            short, ids = _shortened(rules) if rules["model"]["type"] == "Unigram" else ({}, [])
            fingerprint = sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()
            (folder / _SHORT_FILE).write_text(json.dumps(short), "ascii")
            unfinished = folder / f"{_NOTES_FILE}.part"
            unfinished.write_text(json.dumps({"fingerprint": fingerprint, "ids": ids}), "ascii")
            unfinished.replace(folder / _NOTES_FILE)
        notes: dict[str, Any] = json.loads((folder / _NOTES_FILE).read_bytes())
    return notes


class ModelTokenizer:
    def __init__(self, folder: Path, short_ids: list[int]) -> None:
        self.folder, self._short_ids = folder, short_ids
        self._short = _load(folder / _SHORT_FILE) if short_ids else self._whole

    @cached_property
    def _whole(self) -> "CompiledTokenizer":
        return _load(self.folder / "tokenizer.json")

    def encode(self, given: str | tuple[str, str], truncation: "Truncation") -> Tokens:
        is_short = self._short_ids and not _OTHER_LETTER.search(unicodedata.normalize("NFKC", "".join(given)))
        found = (self._short if is_short else self._whole).encode(given, padding=None, truncation=truncation)
        return Tokens([self._short_ids[number] for number in found.ids] if is_short else found.ids, found.type_ids)


_tokenizers: dict[str, ModelTokenizer] = {}
_lock = threading.Lock()


def shared_tokenizer(folder: Path) -> ModelTokenizer:
    """The default embedder and reranker have the same one."""
    with _lock:
        notes = _notes(folder)
        if notes["fingerprint"] not in _tokenizers:
            _tokenizers[notes["fingerprint"]] = ModelTokenizer(folder, notes["ids"])
        shared = _tokenizers[notes["fingerprint"]]
        # The folder that it first came from may have been a trial's, and gone.
        shared.folder = shared.folder if shared.folder.exists() else folder
        return shared
