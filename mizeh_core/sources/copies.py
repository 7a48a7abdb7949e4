"""Copies of dropped files and of databases, made for an import. They are in the data folder, where `forget` reaches."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from filelock import BaseFileLock

from mizeh_core.locks import file_lock, try_lock

FOLDER_START = "mizeh-drop-"
# Hidden, so that no reader takes it for something that was dropped.
_SCRATCH = ".scratch"
SNAPSHOTS = "snapshots"


def _use_of(folder: Path) -> BaseFileLock:
    return file_lock(folder / _SCRATCH, "drop")


def clear_drops(home: Path) -> None:
    """Delete the copies that no import is using, such as those of one that was killed."""
    with file_lock(home, "drops"):
        for folder in filter(Path.is_dir, home.glob(f"{FOLDER_START}*")):
            if try_lock(use := _use_of(folder)):
                use.release()
                shutil.rmtree(folder)


class Drop:
    """A folder for one drop. It lasts until `close`, or until its process ends and `clear_drops` is next called."""

    def __init__(self, home: Path) -> None:
        self._home = home
        with file_lock(home, "drops"):
            self.folder = Path(mkdtemp(prefix=FOLDER_START, dir=home))
            self._use = _use_of(self.folder)
            self._use.acquire()
        self.scratch = self.folder / _SCRATCH
        """For any further copies that reading the files takes."""

    def close(self) -> None:
        self._use.release()
        clear_drops(self._home)


def clear_copies(home: Path) -> None:
    """Delete what a killed import left. One that is running holds its lock, and clears up itself."""
    if (home / SNAPSHOTS).exists() and try_lock(lock := file_lock(home, SNAPSHOTS)):
        shutil.rmtree(home / SNAPSHOTS, ignore_errors=True)
        lock.release()
    if any(home.glob(f"{FOLDER_START}*")):
        clear_drops(home)
