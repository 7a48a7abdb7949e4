"""The copies of files that were dropped on the page. They are kept in the data folder, where `forget` reaches them."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from filelock import BaseFileLock

from mizeh_core.locks import file_lock, try_lock

FOLDER_START = "mizeh-drop-"
# Hidden, so that no reader takes it for something that was dropped.
_SCRATCH = ".scratch"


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
