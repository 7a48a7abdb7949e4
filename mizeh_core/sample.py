"""A throwaway archive made from some files, for the demo, Studio and replays."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from mizeh_core.archive.database import Archive
from mizeh_core.errors import MizehError
from mizeh_core.importing import import_files
from mizeh_core.index.embed_job import embed_archive
from mizeh_core.settings import Settings, with_model_of
from mizeh_core.sources.discovery import Reader
from mizeh_core.workspace import Workspace

_RELATIVE_DAY = re.compile(r"<([+-][0-9]+) ([^>]+)>")
"""In the bundled files, <-3 %d/%m> is the day three days ago, in that format."""


def _dated_sample(folder: Path, today: date) -> Path:
    """Write the bundled sample out with its bills and plans placed around today."""
    bundled = Path(str(files("mizeh") / "sample"))
    for file in filter(Path.is_file, bundled.rglob("*")):
        text = _RELATIVE_DAY.sub(lambda day: format(today + timedelta(int(day[1])), day[2]), file.read_text("utf-8"))
        copy = folder / file.relative_to(bundled)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, "utf-8")
    return folder


@contextmanager
def sample_workspace(
    source: Path | None = None, *, embeddings: str = "none", today: date | None = None, model_of: Settings | None = None
) -> Iterator[Workspace]:
    """With no `source`, the bundled sample. It reads no settings, and reaches no service but `model_of`'s model."""
    with TemporaryDirectory(prefix="mizeh-") as folder, TemporaryDirectory(prefix="mizeh-") as inputs:
        settings = replace(Settings.load(folder, {"MIZEH_TIMEZONE": "Asia/Jerusalem"}), embeddings=embeddings)
        # The chats that the owner keeps back are not in this archive.
        settings = replace(with_model_of(settings, model_of), model_exclude_chats=()) if model_of else settings
        with Workspace(settings) as workspace:
            reader = Reader(settings, date_order=None if source else "dmy")
            paths = [source or _dated_sample(Path(inputs), today or settings.now().date())]
            summary = import_files(workspace, reader, paths)
            if summary.problems:
                raise MizehError(summary.problems[0])
            if embeddings != "none":
                embed_archive(workspace.indexer, workspace.embedder)
            yield workspace


@contextmanager
def copied_workspace() -> Iterator[Workspace]:
    """A copy of the owner's archive, so that a replay teaches the real one nothing."""
    settings = Settings.load()
    with TemporaryDirectory(prefix="mizeh-") as folder:
        with Archive(settings.home) as archive:
            archive.copy_into(Path(folder))
        with Workspace(replace(settings, home=Path(folder), qdrant_url="")) as workspace:
            workspace.archive.set_meta("index", "")
            yield workspace
