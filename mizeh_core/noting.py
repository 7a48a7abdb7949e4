"""Having the model read the chats: a stretch at a time, stored whole or not at all, and never ahead of a question."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil
from typing import Literal, NamedTuple

from mizeh_core.archive import notes as stored
from mizeh_core.archive.filter import EARLIEST
from mizeh_core.archive.messages import messages_by_id
from mizeh_core.errors import MizehError, ServiceError, StoppedError
from mizeh_core.language.clock import DAY, to_seconds
from mizeh_core.language.layout import Say
from mizeh_core.locks import file_lock
from mizeh_core.models.chat import RefusedRequestError
from mizeh_core.models.turns import GivingWay
from mizeh_core.models.whereabouts import destination_of, is_on_this_machine
from mizeh_core.notes.by_model.changes import SCHEMA, Checked, changes_in, checked
from mizeh_core.notes.by_model.stretch import MOST_CHARACTERS, MOST_MESSAGES, Stretch, next_stretch
from mizeh_core.progress import Progress, quietly
from mizeh_core.question.types import blank_plan
from mizeh_core.reports import Report
from mizeh_core.research.secrets import Secrets
from mizeh_core.values.dates import calendar_in
from mizeh_core.workspace import Workspace

NEWEST_DAYS = 90
_SWITCH, _OFF = "notes", "off"
"""In `meta`: "off", or the destination that the owner has agreed to."""
# A server that fails this often in a row is down, and every further request would only wait for it.
_MOST_FAILURES = 3
_MOST_REMEDIES, _LINE_FRAME = 4, 25
Switch = Literal["on", "off", "needs_yes"]
Start = tuple[int, int, int]
"""Of a stretch: its chat, and its first message's time and id."""


class NotesEstimate(NamedTuple):
    chats: int
    messages: int
    requests: int
    characters: int
    """Of the chats' text, as it would be sent."""
    destination: str
    is_local: bool


@dataclass
class NotesSummary:
    messages: int = 0
    changes: int = 0
    dropped: int = 0
    """The changes that failed the check."""
    failures: dict[Start, str] = field(default_factory=dict)
    """The cause, for each stretch that is left for the next run."""
    gave_up: bool = False
    requests: int = 0
    characters: int = 0


class _UnusableError(MizehError):
    """The model answered, but not with notes."""


class Noting:
    def __init__(self, workspace: Workspace, tell: Say) -> None:
        if workspace.model is None:
            raise MizehError(Report("model.notes.no_model"))
        self._workspace, self._model, self._tell = workspace, workspace.model, tell
        self._archive, self._settings = workspace.archive, workspace.settings
        self._failed_in_row = 0

    def switch(self) -> Switch:
        """A yes holds for the model and the server that it was given for."""
        if self.is_off():
            return "off"
        return "on" if self.is_agreed() or is_on_this_machine(self._settings) else "needs_yes"

    def is_off(self) -> bool:
        return self._archive.meta(_SWITCH) == _OFF

    def is_outdated(self) -> bool:
        """The owner has since changed the model, or what is kept from it."""
        return self._workspace.settings != self._settings

    def is_agreed(self) -> bool:
        return self._archive.meta(_SWITCH) == destination_of(self._settings)

    def switch_on(self, *, agreed: bool) -> None:
        self._archive.set_meta(_SWITCH, destination_of(self._settings) if agreed else "")

    def _since(self, *, everything: bool) -> int:
        newest = min(stored.newest_time(self._archive), to_seconds(self._settings.now()))
        return EARLIEST if everything else newest - NEWEST_DAYS * DAY

    def _unread(self, since: int) -> dict[int, stored.Unread]:
        stored.unread_again(self._archive, destination_of(self._settings))
        seen = self._workspace.as_model_sees_it().directory().chats
        return {chat: unread for chat, unread in stored.unread_by_chat(self._archive, since).items() if chat in seen}

    def has_unread(self) -> bool:
        return bool(self._unread(self._since(everything=False)))

    def estimate(self, *, everything: bool = False) -> NotesEstimate:
        chats = self._unread(self._since(everything=everything)).values()
        requests = sum(ceil(max(one.messages / MOST_MESSAGES, one.characters / MOST_CHARACTERS)) for one in chats)
        messages, characters = sum(one.messages for one in chats), sum(one.characters for one in chats)
        where = destination_of(self._settings), is_on_this_machine(self._settings)
        return NotesEstimate(len(chats), messages, requests, characters + _LINE_FRAME * messages, *where)

    def _ask(self, stretch: Stretch, stop: threading.Event, summary: NotesSummary) -> Checked:
        from langchain_core.messages import HumanMessage, SystemMessage

        if not any(message.text for message in stretch.messages):
            return Checked([], 0, set())
        hide = Secrets(self._workspace.searcher, blank_plan()).hidden
        asked = [SystemMessage(self._tell("notes.rules")), HumanMessage(stretch.page(self._tell, hide))]
        summary.requests += 1
        summary.characters += sum(len(message.text) for message in asked)
        changes = changes_in(self._model.fill(asked, SCHEMA, stop).text)
        if changes is None:
            raise _UnusableError(Report("model.notes.unusable"))
        return checked(stretch, calendar_in(self._settings.region, self._settings.now()), changes)

    def _store(self, stretch: Stretch, found: Checked) -> bool:
        """Not if anything that the model was shown has since been edited or removed."""
        archive = self._archive
        shown = {*stretch.messages, *(message for note in stretch.open_notes for message in note.messages)}
        ids = [message.id for message in stretch.messages]
        with archive.transaction():
            held = {row.id for rows in stored.notes_citing(archive, (m.id for m in shown)) for row in rows}
            has_changed = set(messages_by_id(archive, (m.id for m in shown)).values()) != shown
            if has_changed or not held.issuperset(note.rows[-1].id for note in stretch.open_notes):
                return False
            stored.store_reading(archive, stretch.messages[0].chat_id, ids, found.doubted, found.rows)
        return True

    def _read(self, start: Start, way: GivingWay, summary: NotesSummary, passed_over: set[Start]) -> Stretch | None:
        """The chat's next stretch, once it has been read or has failed. None if the chat has no more."""
        most, remedies = MOST_MESSAGES, 0
        while True:
            way.wait_for_quiet()
            if self.is_outdated():
                raise StoppedError
            # Another process may be reading too, and must not send the same stretch.
            with file_lock(self._settings.home, "notes"):
                view = self._workspace.as_model_sees_it()
                stretch = next_stretch(view.archive, view.directory(), start[0], start[1:], most)
                if (
                    stretch is None
                    or (key := (start[0], stretch.messages[0].time, stretch.messages[0].id)) in passed_over
                ):
                    return stretch
                try:
                    if not self._store(stretch, found := self._ask(stretch, way, summary)):
                        continue
                except StoppedError:
                    continue
                except (ServiceError, _UnusableError) as error:
                    if isinstance(error, RefusedRequestError) and (remedies := remedies + 1) <= _MOST_REMEDIES:
                        most = max(len(stretch.messages) // 2, 1) if error.remedy == "shorter" else most
                        continue
                    summary.failures[key] = error.args[0]
                    self._failed_in_row = self._failed_in_row + 1 if isinstance(error, ServiceError) else 0
                    return stretch
            self._failed_in_row = 0
            summary.messages += len(stretch.messages)
            summary.changes, summary.dropped = summary.changes + len(found.rows), summary.dropped + found.dropped
            return stretch

    def _stretches(
        self, chat: int, since: int, way: GivingWay, summary: NotesSummary, passed_over: set[Start]
    ) -> Iterator[Stretch]:
        start = chat, since, 0
        while stretch := self._read(start, way, summary, passed_over):
            yield stretch
            start = chat, stretch.messages[-1].time, stretch.messages[-1].id + 1

    def run(
        self,
        *,
        everything: bool = False,
        progress: Progress = quietly,
        stop: threading.Event | None = None,
        passed_over: set[Start] | None = None,
    ) -> NotesSummary:
        """The caller has seen to the owner's yes. Raises StoppedError once `stop` is set; what was read is kept."""
        since, summary, self._failed_in_row = self._since(everything=everything), NotesSummary(), 0
        way, unread = GivingWay(self._settings.home, stop or threading.Event()), self._unread(since)
        done, total = 0, sum(one.messages for one in unread.values())
        progress(Report("model.notes.reading"), done, total)
        for chat in unread:
            for stretch in self._stretches(chat, since, way, summary, passed_over or set()):
                done += len(stretch.messages)
                progress(Report("model.notes.reading"), min(done, total), total)
                if self._failed_in_row >= _MOST_FAILURES:
                    summary.gave_up = True
                    return summary
        return summary


def switch_off(workspace: Workspace) -> None:
    """The notes that were written stay, and rules read what comes after them."""
    workspace.archive.set_meta(_SWITCH, _OFF)
