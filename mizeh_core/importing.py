"""An import from start to end: into the record, into the index, and embedded if that is quick."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path

from mizeh_core.errors import ServiceError
from mizeh_core.index.embed_job import embed_if_quick
from mizeh_core.index.worker import indexing_alongside, is_worth_helping, would_use_same_index
from mizeh_core.ingest.files import Summary, import_paths
from mizeh_core.ingest.forgotten_elsewhere import forget_as_backups_say
from mizeh_core.ingest.media import unread_media
from mizeh_core.language.clock import MINUTE
from mizeh_core.progress import Progress, quietly
from mizeh_core.reports import Report
from mizeh_core.sources.discovery import Reader
from mizeh_core.workspace import Workspace


def import_files(
    workspace: Workspace,
    reader: Reader,
    paths: Sequence[Path],
    *,
    me: str | None = None,
    progress: Progress = quietly,
    on_stored: Callable[[Summary], None] | None = None,
) -> Summary:
    has_worker = is_worth_helping(paths) and would_use_same_index(workspace.settings)
    with indexing_alongside(workspace.archive, progress) if has_worker else nullcontext(lambda: None) as give_way:
        summary = import_paths(workspace.archive, reader, paths, me=me, progress=progress, give_way=give_way)
    summary.notes += forget_as_backups_say(workspace.indexer, workspace.settings, progress)
    if on_stored:
        on_stored(summary)
    # A worker that finished has checked the index, and opening it again here would only take time.
    if not has_worker or workspace.indexer.is_behind():
        workspace.indexer.catch_up(progress)
    summary.advice += _embed_or_advise(workspace, progress)
    if summary.counts["messages"] and not workspace.directory().owner_handles:
        summary.advice.append(Report("importing.no_owner"))
    if summary.counts["forgotten"]:
        summary.advice.append(Report("importing.restore"))
    if unread := len(unread_media(workspace.archive, workspace.settings)):
        summary.advice.append(Report("importing.unread_media", count=unread))
    return summary


def make_searchable(workspace: Workspace, progress: Progress = quietly) -> list[str]:
    """By words first. Embedding follows only if it is quick. Returns advice on what is left."""
    workspace.indexer.catch_up(progress)
    return _embed_or_advise(workspace, progress)


def _embed_or_advise(workspace: Workspace, progress: Progress) -> list[str]:
    workspace.reranker.fetch()
    if workspace.embedder.problem:
        return []
    try:
        seconds_left = embed_if_quick(workspace.indexer, workspace.embedder, progress)
    except ServiceError as error:
        return [Report("importing.words_only", cause=error)]
    if not seconds_left:
        return []
    wait = Report("importing.minutes", count=max(round(seconds_left / MINUTE), 1))
    return [Report("importing.to_embed", wait=wait)]
