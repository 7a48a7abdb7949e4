"""What the archive holds, and the reading and embedding that wait."""

import threading

from mizeh.assistant import Assistant
from mizeh.reports import media_obstacles, media_outcome
from mizeh.web.actions.base import Action
from mizeh.web.events import Emit
from mizeh.web.media_files import held_media
from mizeh.web.steps import shown_progress
from mizeh_core.index.embed_job import waiting
from mizeh_core.ingest.media import unread_media
from mizeh_core.reports import Report

# Two tabs would read each file twice, and so would a new start while a stopped reading finishes its file.
_reading = threading.Lock()


class HoldingsAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.holdings()


class ContentsAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        return assistant.contents()


class HeldAction(Action):
    """Which of these messages have a photo or a sound to give."""

    ids: list[str]

    def run(self, assistant: Assistant, emit: Emit) -> object:
        return [one for one in self.ids if held_media(assistant.workspace, one)]


class BacklogAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        workspace = assistant.workspace
        media = unread_media(workspace.archive, workspace.settings, failed_too=True)
        failed = sum(bool(one.record.problem) for one in media)
        to_embed = 0 if workspace.embedder.problem else waiting(workspace.archive, workspace.embedder)
        return {"unread": len(media) - failed, "failed": failed, "to_embed": to_embed}


class ReadMediaAction(Action):
    retry: bool = False
    agreed: tuple[str, ...] = ()
    """The speech models that may be downloaded. Any other that is needed comes back in `downloads`."""

    def run(self, assistant: Assistant, emit: Emit) -> object:
        progress, downloads = shown_progress(emit, stops_with_page=True), {}

        def consent(model: str, megabytes: int) -> bool:
            if model in self.agreed:
                progress(Report("media.downloading", megabytes=megabytes), 0, 0)
            else:
                downloads[model] = megabytes
            return model in self.agreed

        with _reading:
            try:
                summary = assistant.read_media(progress, consent=consent, retry=self.retry)
            finally:
                assistant.workspace.indexer.catch_up()
        advice = assistant.make_searchable(progress) if summary.read else []
        return {
            "outcome": emit.worded(media_outcome(summary)),
            "problems": list(map(emit.worded, summary.problems)),
            "notes": list(map(emit.worded, [*media_obstacles(summary), *advice])),
            "downloads": [{"model": model, "megabytes": size} for model, size in downloads.items()],
        }


class EmbedAction(Action):
    def run(self, assistant: Assistant, emit: Emit) -> object:
        assistant.embed(shown_progress(emit, stops_with_page=True))
        return {"outcome": emit.worded(Report("importing.embedded"))}
