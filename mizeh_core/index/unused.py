"""The indexes that an archive has left behind, in its data folder or on a server. They hold what is later forgotten."""

import json
import logging
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple
from urllib.parse import urlsplit

from mizeh_core.archive.database import Archive
from mizeh_core.errors import IndexDamagedError, ServiceError
from mizeh_core.index.edge_folder import EdgeFolder
from mizeh_core.index.ownership import COLLECTIONS, collection_name, is_anothers
from mizeh_core.index.protocol import Index, described_place
from mizeh_core.reports import Report
from mizeh_core.settings import Settings

log = logging.getLogger(__name__)
# A question may be waiting, so a server gets one short try, and no other for a while.
_PATIENCE_SECONDS, _TRY_AGAIN_SECONDS = 3, 60


class _Collection(NamedTuple):
    url: str
    name: str
    key_digest: str
    """By which a key is known to be this server's."""


def _digest(key: str, name: str) -> str:
    return blake2b(f"{name} {key}".encode(), digest_size=8).hexdigest()


class UnusedIndexes:
    def __init__(self, archive: Archive, settings: Settings) -> None:
        self._archive, self._settings = archive, settings
        self._next_try, self._has_warned = 0.0, False

    def _noted(self) -> list[_Collection]:
        return [_Collection(*row) for row in json.loads(self._archive.meta(COLLECTIONS) or "[]")]

    def _note(self, collections: list[_Collection]) -> None:
        if collections != self._noted():
            self._archive.set_meta(COLLECTIONS, json.dumps(collections))

    def _in_use(self) -> list[_Collection]:
        parts, name = urlsplit(self._settings.qdrant_url), collection_name(self._archive)
        url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        return [_Collection(url, name, _digest(self._settings.qdrant_key, name))] if url else []

    def _unused(self) -> list[_Collection]:
        in_use = {(one.url, one.name) for one in self._in_use()}
        return [one for one in self._noted() if (one.url, one.name) not in in_use]

    def note_the_one_in_use(self) -> None:
        """Once its server has answered, and before anything is written there."""
        self._note([*self._unused(), *self._in_use()])

    def places(self) -> list[str]:
        return [described_place(one.url, one.name) for one in self._unused()]

    def give_up(self) -> None:
        self._note([one for one in self._noted() if one not in self._unused()])

    def is_due(self) -> bool:
        return time.monotonic() >= self._next_try and bool(self._unused())

    def discard_local(self) -> None:
        if EdgeFolder.within(self._archive.home).is_ours():
            from mizeh_core.index.qdrant_edge import EdgeIndex

            with closing(EdgeIndex(self._archive.home)) as index:
                index.discard()

    def _opened(self, collection: _Collection) -> Index:
        """Another server's key is never sent to it."""
        from mizeh_core.index.qdrant_server import ServerIndex, connect

        settings = self._settings
        is_its_key = not settings.qdrant_url or _digest(settings.qdrant_key, collection.name) == collection.key_digest
        key = settings.qdrant_old_key or (settings.qdrant_key if is_its_key else "")
        client = connect(replace(settings, qdrant_url=collection.url, qdrant_key=key), timeout=_PATIENCE_SECONDS)
        return ServerIndex(client, lambda: collection.name, pauses=(), key_setting="MIZEH_QDRANT_OLD_KEY")

    def _discard(self, collection: _Collection, is_the_one_in_use: Callable[[Index], bool]) -> None:
        with closing(self._opened(collection)) as index:
            try:
                is_needed = is_anothers(self._archive, index.stamp()) or is_the_one_in_use(index)
            except IndexDamagedError:
                is_needed = False
            if not is_needed:
                index.discard()

    def discard_remote(self, is_the_one_in_use: Callable[[Index], bool]) -> None:
        """A server can have two addresses, so what is found at the old one may be the index itself."""
        self._next_try = time.monotonic() + _TRY_AGAIN_SECONDS
        for collection in self._unused():
            try:
                self._discard(collection, is_the_one_in_use)
            except ServiceError as error:
                if not self._has_warned:
                    place = described_place(collection.url, collection.name)
                    log.warning("%s %s", Report("index.unused", place=place), error)
                self._has_warned = True
            else:
                self._note([one for one in self._noted() if one != collection])
