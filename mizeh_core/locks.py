"""File locks under the data folder, shared by threads and processes."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


def file_lock(home: Path, name: str) -> BaseFileLock:
    """A new handle on the named lock. Any thread may release it."""
    return FileLock(home / "locks" / f"{name}.lock", thread_local=False, poll_interval=0.01)


def try_lock(lock: BaseFileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
