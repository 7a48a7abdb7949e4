"""A throwaway archive made from some files, for the demo, Studio and replays."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from mizeh_core.archive.database import Archive
from mizeh_core.errors import MizehError
from mizeh_core.importing import import_files
from mizeh_core.index.embed_job import embed_archive
from mizeh_core.settings import Settings
from mizeh_core.sources.discovery import Reader
from mizeh_core.workspace import Workspace


@contextmanager
def sample_workspace(source: Path | None = None, *, embeddings: str = "none") -> Iterator[Workspace]:
    """With no `source`, the bundled sample. It reads none of the owner's settings, and reaches no service."""
    with TemporaryDirectory(prefix="mizeh-") as folder:
        settings = replace(Settings.load(folder, {"MIZEH_TIMEZONE": "Asia/Jerusalem"}), embeddings=embeddings)
        with Workspace(settings) as workspace:
            summary = import_files(workspace, Reader(settings), [source or Path(str(files("mizeh") / "sample"))])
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
