"""The lines typed into `mizeh chat`, kept for the up arrow."""

from pathlib import Path

_FILE_NAME = "chat_history"
_KEPT_LINES = 500


def recent_typed_lines(home: Path) -> list[str]:
    path = home / _FILE_NAME
    return path.read_text("utf-8", errors="replace").replace("\0", "").splitlines() if path.exists() else []


def add_typed_line(home: Path, line: str) -> None:
    if line.strip():
        lines = [*recent_typed_lines(home), line][-_KEPT_LINES:]
        (home / _FILE_NAME).write_text("\n".join(lines), "utf-8", errors="replace")


def clear_typed_lines(home: Path) -> None:
    (home / _FILE_NAME).unlink(missing_ok=True)
