"""The copies of a database or of dropped files that a killed import leaves. Whatever opens the folder deletes them."""

import shutil
from pathlib import Path

from mizeh_core.locks import file_lock, try_lock
from mizeh_core.sources.drops import FOLDER_START, clear_drops

SNAPSHOTS = "snapshots"


def clear_copies(home: Path) -> None:
    """An import that is running holds its lock, and clears up itself."""
    if (home / SNAPSHOTS).exists() and try_lock(lock := file_lock(home, SNAPSHOTS)):
        shutil.rmtree(home / SNAPSHOTS, ignore_errors=True)
        lock.release()
    if any(home.glob(f"{FOLDER_START}*")):
        clear_drops(home)
