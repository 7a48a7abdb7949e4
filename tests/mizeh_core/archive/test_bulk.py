"""The SQL indexes that a database's import builds last."""

import subprocess
import sys

import pytest

from mizeh_core.archive import bulk
from mizeh_core.archive.database import Archive
from mizeh_core.index.worker import indexing_alongside
from mizeh_core.ingest.files import import_paths
from mizeh_core.progress import quietly
from mizeh_core.settings import Settings
from mizeh_core.sources.discovery import Reader
from mizeh_core.workspace import Workspace
from tests.mizeh_core.ingest.test_histories import NAMES, TAVI, TEN
from tests.stand_ins.databases import Said, write_android
from tests.support import bring, write_chat

DIES_IN_AN_IMPORT = """
import os, sys
from pathlib import Path
from mizeh_core.index.worker import indexing_alongside
from mizeh_core.ingest.files import import_paths
from mizeh_core.progress import quietly
from mizeh_core.settings import Settings
from mizeh_core.sources.discovery import Reader
from mizeh_core.workspace import Workspace

workspace = Workspace(Settings.load())
with indexing_alongside(workspace.archive, quietly) as give_way:
    import_paths(workspace.archive, Reader(workspace.settings), [Path(sys.argv[1])], give_way=give_way)
    os._exit(0)
"""


def indexes(archive):
    return set(archive.column("SELECT sql FROM sqlite_master WHERE type = 'index'"))


@pytest.fixture
def whole(tmp_path):
    with Archive(tmp_path / "untouched") as archive:
        return indexes(archive)


@pytest.fixture
def database(tmp_path):
    return write_android(tmp_path / "phone", [Said(f"A{n}", TAVI, TAVI, TEN + n, "la") for n in range(3)], NAMES)


def test_they_are_left_out_while_a_database_is_stored_and_are_there_at_the_end(workspace, database, whole):
    archive = workspace.archive
    with indexing_alongside(archive, quietly) as give_way:
        import_paths(archive, Reader(workspace.settings), [database], give_way=give_way)
        assert indexes(archive) < whole
    assert indexes(archive) == whole


def test_an_export_that_follows_a_database_has_them(workspace, database, whole, tmp_path):
    export, archive = write_chat(tmp_path / "chats", "Gila", "13/01/2024, 10:00 - Gila: hello"), workspace.archive
    with indexing_alongside(archive, quietly) as give_way:
        import_paths(archive, Reader(workspace.settings), [database, export], give_way=give_way)
        assert indexes(archive) == whole


def test_an_interrupted_import_restores_them(workspace, whole):
    def interrupted():
        with indexing_alongside(workspace.archive, quietly) as give_way:
            give_way()
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert indexes(workspace.archive) == whole


def test_after_a_killed_import_the_next_opening_restores_them(home, database, whole):
    subprocess.run([sys.executable, "-c", DIES_IN_AN_IMPORT, database], check=True)
    with Archive(home) as archive:
        assert indexes(archive) < whole
    with Workspace(Settings.load()) as workspace:
        assert indexes(workspace.archive) == whole
        assert workspace.archive.value("SELECT count(*) FROM messages") == 3


def test_a_record_that_holds_much_keeps_them(workspace, database, whole, monkeypatch):
    monkeypatch.setattr(bulk, "_MOST_HELD", 2)
    bring(workspace, database)
    bulk.put_off_indexes(workspace.archive)
    assert indexes(workspace.archive) == whole
