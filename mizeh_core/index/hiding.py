"""An index with some chats left out, so that their passages do not crowd out those that can be read."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from mizeh_core.archive.filter import Filter
from mizeh_core.index.protocol import IndexReader, Vector


@dataclass(frozen=True)
class HidingReader:
    index: IndexReader
    hidden_chats: Callable[[], tuple[int, ...]]

    def _narrowed(self, scope: Filter) -> Filter:
        return replace(scope, not_chats=(*scope.not_chats, *self.hidden_chats()))

    def by_words(self, weights: Mapping[int, float], scope: Filter, limit: int) -> list[int]:
        return self.index.by_words(weights, self._narrowed(scope), limit)

    def by_meaning(self, vector: Vector, scope: Filter, limit: int) -> list[int]:
        return self.index.by_meaning(vector, self._narrowed(scope), limit)

    def held(self) -> AbstractContextManager[object]:
        return self.index.held()
