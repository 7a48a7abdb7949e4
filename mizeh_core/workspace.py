"""Everything that works on one data folder, put together."""

from collections.abc import Callable
from functools import cached_property
from typing import Self

from mizeh_core.archive.bulk import restore_indexes
from mizeh_core.archive.database import Archive
from mizeh_core.archive.read_only import ReadOnlyArchive
from mizeh_core.index.hiding import HidingFinder
from mizeh_core.index.indexer import Indexer, open_index
from mizeh_core.models.chat import ChatModel
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.models.reranker import LazyReranker
from mizeh_core.models.speech.transcriber import Transcriber
from mizeh_core.people.directory import Directory, LiveDirectory
from mizeh_core.people.shared import SharedDirectory
from mizeh_core.search.searcher import Searcher
from mizeh_core.settings import Settings


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.archive = Archive(settings.home)
        # An import that was killed can have left them out.
        restore_indexes(self.archive)
        self.directory: Callable[[], Directory] = LiveDirectory(self.archive, settings.region)
        self.indexer = Indexer(self.archive, open_index(settings, self.archive))
        self.embedder = LazyEmbedder(settings)
        self.reranker = LazyReranker(settings)
        self.transcriber = Transcriber(settings)
        self.searcher = Searcher(self.archive, self.indexer, self.embedder, self.reranker, settings.budget)

    @cached_property
    def model(self) -> ChatModel | None:
        return None if self.settings.model == "none" else ChatModel(self.settings)

    def close(self) -> None:
        self.indexer.index.close()
        self.archive.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class SharedWorkspace(Workspace):
    """What an MCP client gets: it only reads, and sees only the chats that the settings allow.

    The indexer alone keeps the whole record, since the index is shared with every other command.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        is_limited = bool(settings.mcp_chats or settings.mcp_exclude_chats)
        self.archive = part = ReadOnlyArchive(settings.home, is_limited=is_limited)
        self.searcher = Searcher(part, self.indexer, self.embedder, self.reranker, settings.budget)
        if is_limited:
            self.directory = directory = SharedDirectory(self.indexer.archive, part, settings)
            self.searcher.finder = HidingFinder(self.indexer.index, lambda: directory.hidden_chats)

    def close(self) -> None:
        super().close()
        self.indexer.archive.close()
