"""The second process, which indexes while a database is read."""

from mizeh_core.index.cutter import has_stale, passage_count
from mizeh_core.index.worker import indexing_alongside
from mizeh_core.ingest.files import import_paths
from mizeh_core.progress import quietly
from mizeh_core.sources.discovery import Reader
from tests.mizeh_core.ingest.test_histories import NAMES, TAVI, TEN, ZOHAR
from tests.stand_ins.databases import Said, write_android

A_BATCH = 2000


def test_an_import_gives_way_between_batches_and_goes_on_if_the_worker_is_held_up(workspace, tmp_path):
    said = [Said(f"{chat}{n}", chat, chat, TEN + n, "la") for chat in (TAVI, ZOHAR) for n in range(A_BATCH)]
    path, archive, waiting = write_android(tmp_path / "phone", said, NAMES), workspace.archive, []
    with indexing_alongside(archive, quietly) as give_way, workspace.indexer.alone():

        def watched():
            give_way()
            waiting.append((archive.connection.in_transaction, has_stale(archive)))

        summary = import_paths(archive, Reader(workspace.settings), [path], give_way=watched)
    assert (summary.counts["messages"], waiting) == (2 * A_BATCH, [(False, False), (False, True)])
    assert not workspace.indexer.is_behind()
    assert workspace.indexer.index.count() == passage_count(archive) > 0
