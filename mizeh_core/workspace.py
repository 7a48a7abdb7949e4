"""Everything that works on one data folder, put together."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from copy import copy
from typing import Self

from mizeh_core.archive.bulk import restore_indexes
from mizeh_core.archive.database import Archive
from mizeh_core.archive.kept_media import sweep_media
from mizeh_core.archive.read_only import ReadOnlyArchive
from mizeh_core.index.hiding import HidingReader
from mizeh_core.index.indexer import Indexer
from mizeh_core.models.chat import ChatModel
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.models.reranker import LazyReranker
from mizeh_core.models.speech.transcriber import Transcriber
from mizeh_core.people.directory import Directory, LiveDirectory
from mizeh_core.people.shared import ChatList, SharedDirectory, check_chat_names, mcp_lists, model_lists
from mizeh_core.search.searcher import Searcher
from mizeh_core.settings import Settings, with_model_of
from mizeh_core.sources.copies import clear_copies


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.archive = Archive(settings.home)
        # An import that was killed can have left them out.
        restore_indexes(self.archive)
        clear_copies(settings.home)
        sweep_media(self.archive, waits=False)
        self.directory: Callable[[], Directory] = LiveDirectory(self.archive, settings.region)
        self.indexer = Indexer(self.archive, settings)
        self.embedder = LazyEmbedder(settings)
        self.reranker = LazyReranker(settings)
        self.transcriber = Transcriber(settings)
        self.searcher = Searcher(self.archive, self.indexer, self.embedder, self.reranker, settings.budget)
        self.model = None if settings.model == "none" else ChatModel(settings)
        self._chat_lists: Sequence[ChatList] = ()
        self._models_view: Workspace | None = None
        self._lock, self._reading_settings, self._closing = threading.Lock(), threading.Lock(), ExitStack()
        for close in (self.archive.close, self.indexer.index.close, *([self.model.close] if self.model else [])):
            self._closing.callback(close)

    def _limit(self, lists: Sequence[ChatList]) -> None:
        """Only read from now on, and see only the chats that the lists allow.

        The indexer alone keeps the whole record, since the index is shared with every other command.
        """
        settings, self._chat_lists = self.settings, lists
        # A mistyped name is refused before anything more is opened.
        if lists:
            check_chat_names(Directory(self.indexer.archive, settings.region), lists)
        self.archive = part = ReadOnlyArchive(settings.home, is_limited=bool(lists))
        self._closing.callback(part.close)
        self.searcher = Searcher(part, self.indexer, self.embedder, self.reranker, settings.budget)
        if lists:
            self.directory = directory = SharedDirectory(self.indexer.archive, part, lists, settings.region)
            self.searcher.finder = HidingReader(self.indexer.index, lambda: directory.hidden_chats)

    def as_model_sees_it(self) -> "Workspace":
        """Without the chats that are kept from a model. Raises MizehError if the setting names a chat wrongly."""
        if not (lists := model_lists(self.settings)):
            return self
        with self._lock:
            if self._models_view is None:
                view = copy(self)
                view._limit([*self._chat_lists, *lists])
                self._models_view = view
            return self._models_view

    def take_model_of(self, other: Settings) -> None:
        """From the next question on. The model changes last, so that it never meets the old one's view."""
        settings = with_model_of(self.settings, other)
        if settings != self.settings:
            model = None if settings.model == "none" else ChatModel(settings)
            with self._lock:
                self.model, self.settings, self._models_view = None, settings, None
                self.model = model
            if model:
                self._closing.callback(model.close)

    def take_saved_model(self) -> None:
        """One thread at a time, so that an older reading of settings.env never replaces a newer."""
        with self._reading_settings:
            self.take_model_of(Settings.load(self.settings.home))

    def close(self) -> None:
        self._closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class SharedWorkspace(Workspace):
    """What an MCP client gets: it only reads, and sees only the chats that the settings allow."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._limit(mcp_lists(settings))
