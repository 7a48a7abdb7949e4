import random

from mizeh_core.archive.adding import add_records
from mizeh_core.archive.chats import create_chat
from mizeh_core.archive.handles import SAVED, ensure_handle
from mizeh_core.index.passages import COLUMNS, Passage, passage_messages
from mizeh_core.sources.records import MessageRecord


def test_messages_that_arrive_in_any_order_are_each_in_one_passage(workspace):
    archive, rng = workspace.archive, random.Random(5)
    chat, sender = create_chat(archive, "Band"), ensure_handle(archive, "a", "Omri", SAVED)
    for _ in range(30):
        for _ in range(rng.randint(1, 12)):
            add_records(archive, chat, [(sender, MessageRecord(1200 * rng.randrange(200), "", "kayak"))])
        workspace.indexer.catch_up()
        passages = [Passage(*row) for row in archive.execute(f"SELECT {COLUMNS} FROM passages")]
        held = [message.id for passage in passages for message in passage_messages(archive, passage)]
        assert sorted(held) == archive.column("SELECT id FROM messages ORDER BY id")
        assert archive.column("SELECT passages FROM terms") == [len(passages)] == [workspace.indexer.index.count()]
