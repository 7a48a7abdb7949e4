"""Everything that works on one data folder, put together."""

from functools import cached_property
from typing import Self

from mizeh_core.archive.database import Archive
from mizeh_core.index.indexer import Indexer, open_index
from mizeh_core.models.chat import ChatModel
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.models.reranker import LazyReranker
from mizeh_core.models.speech.transcriber import Transcriber
from mizeh_core.people.directory import LiveDirectory
from mizeh_core.search.searcher import Searcher
from mizeh_core.settings import Settings


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.archive = Archive(settings.home)
        self.directory = LiveDirectory(self.archive, settings.region)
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
