"""The files of the index in process: which are Mizeh's own, and whether they are as it left them."""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from xxhash import xxh3_64

from mizeh_core.errors import IndexDamagedError
from mizeh_core.index.protocol import WORDS

LABEL_START = "qdrant-edge "
_USUAL_NAME, _SPARE_NAME = "index", "mizeh-index"
_EDGE_CONFIG, _UNFINISHED_SEGMENTS = "edge_config.json", "temp_segments"
_EDGE_FOLDERS = ("segments", "wal", _UNFINISHED_SEGMENTS)
_BLANK_BLOCK = bytes(256 * 1024)


def _checksum(path: Path) -> str:
    """Edge fills its files from the start, and most of each is still blank: reading stops there."""
    digest = xxh3_64()
    with path.open("rb") as file:
        while (block := file.read(len(_BLANK_BLOCK))) and block != _BLANK_BLOCK:
            digest.update(block)
    return f"{path.stat().st_size} {digest.hexdigest()}"


def _is_intact(path: Path, noted: str | int) -> bool:
    """Earlier releases noted only a file's size."""
    return path.is_file() and (path.stat().st_size >= noted if isinstance(noted, int) else _checksum(path) == noted)


class EdgeFolder:
    """The owner may keep files of their own in it, so nothing is deleted but by name."""

    def __init__(self, path: Path) -> None:
        self.path, self.shard = path, path / "shard"
        self._label, self._seal = path / "stamp", path / "sizes.json"

    @classmethod
    def within(cls, home: Path) -> "EdgeFolder":
        """`index`, unless something of the owner's has a name that the index needs."""
        usual, spare = cls(home / _USUAL_NAME), cls(home / _SPARE_NAME)
        return usual if not spare.is_ours() and (usual.is_ours() or usual._is_vacant()) else spare

    def is_ours(self) -> bool:
        # The names of its folders outlast damage to every file.
        return self.label().startswith(LABEL_START) or any(self.shard.glob(f"segments/*/vector_storage-{WORDS}/store"))

    def _is_vacant(self) -> bool:
        return not self.path.is_file() and not any(path.exists() for path in (self.shard, self._label, self._seal))

    def label(self) -> str:
        return self._label.read_text(errors="replace") if self._label.is_file() else ""

    def write_label(self, text: str) -> None:
        self._label.write_text(text)

    def _files(self) -> Iterator[Path]:
        inner = (path for name in _EDGE_FOLDERS for path in (self.shard / name).rglob("*"))
        return (path for path in (self.shard / _EDGE_CONFIG, *inner) if path.is_file())

    def size(self) -> int:
        return sum(path.stat().st_size for path in self._files())

    def seal(self) -> None:
        """After a clean close, note what each file holds."""
        with suppress(OSError):
            noted = {path.relative_to(self.path).as_posix(): _checksum(path) for path in self._files()}
            self._seal.write_text(json.dumps(noted))

    def unseal(self) -> None:
        """Before opening. Edge opens a truncated or zeroed file without a word, and then finds nothing in it."""
        if self._seal.exists():
            if not all(_is_intact(self.path / name, was) for name, was in json.loads(self._seal.read_bytes()).items()):
                raise IndexDamagedError("A file of the search index is missing or damaged.")
            self._seal.unlink()
        for leftover in (self.shard / _UNFINISHED_SEGMENTS).glob("*"):
            shutil.rmtree(leftover, ignore_errors=True)

    def discard(self) -> None:
        """Remove the index, if there is one, and whichever of its folders that leaves empty."""
        if self.is_ours():
            self.clear()
            with suppress(OSError):
                self.shard.rmdir()
            self._label.unlink()
            with suppress(OSError):
                self.path.rmdir()

    def clear(self) -> None:
        """The label goes in first, so that a folder left half cleared is still known as Mizeh's."""
        self.path.mkdir(exist_ok=True)
        self.write_label(f"{LABEL_START}unfinished")
        self._seal.unlink(missing_ok=True)
        self.shard.mkdir(exist_ok=True)
        (self.shard / _EDGE_CONFIG).unlink(missing_ok=True)
        for name in _EDGE_FOLDERS:
            shutil.rmtree(self.shard / name, ignore_errors=True)
