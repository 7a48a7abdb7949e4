"""Reading the files of live messages in the background."""

import logging
from collections.abc import Callable

from mizeh_core.archive.attachments import Attachment
from mizeh_core.ingest.media import MediaJob, unread_media
from mizeh_core.language.clock import DAY, HOUR, to_seconds
from mizeh_core.models.speech.transcriber import no_download
from mizeh_core.sources.records import AT_WAHA
from mizeh_core.workspace import Workspace

log = logging.getLogger(__name__)
# A newly linked account is not made to download its whole history. `mizeh media` does that, when asked.
_RECENT = 7 * DAY
# A file that had to wait is not fetched again with every message that comes.
_REST = HOUR // 4


class LiveMedia:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._resting_until: dict[int, int] = {}
        self._reported: set[str] = set()

    def _is_due(self, attachment: Attachment, now: int) -> bool:
        is_live = attachment.record.location.startswith(AT_WAHA) and attachment.time > now - _RECENT
        return is_live and attachment.message_id not in self._resting_until

    def read(self, go_on: Callable[[], bool]) -> bool:
        """Whether anything was read."""
        archive, settings = self._workspace.archive, self._workspace.settings
        now = to_seconds(settings.now())
        self._resting_until = {number: until for number, until in self._resting_until.items() if until > now}
        due = [attachment for attachment in unread_media(archive, settings) if self._is_due(attachment, now)]
        summary = MediaJob(archive, settings, self._workspace.transcriber, no_download).run(due, go_on=go_on)
        self._resting_until |= {attachment.message_id: now + _REST for attachment in due}
        for obstacle in summary.waiting.keys() - self._reported:
            log.warning("Some media is left unread. %s", obstacle)
        self._reported.update(summary.waiting)
        if summary.problems:
            # A file's name is private, and stays out of the log.
            log.warning("Files that could not be read: %d. `mizeh media --retry` names them.", len(summary.problems))
        return bool(summary.read)
