from hypothesis import given
from hypothesis import strategies as st

from mizeh_core.archive.documents import select_documents
from mizeh_core.archive.filter import EARLIEST, LATEST, Filter
from mizeh_core.archive.messages import count_by_handle, select_messages

IDS = st.lists(st.integers(1, 12), max_size=3).map(tuple)
MARCH, MAY = 1_772_323_200, 1_777_593_600
FILTERS = st.builds(
    Filter,
    authors=IDS,
    chats=IDS,
    not_authors=IDS,
    not_chats=IDS,
    or_in_chats=IDS,
    documents=st.sampled_from([(), (), (1, 2)]),
    source=st.sampled_from(["any", "messages", "documents"]),
    since=st.sampled_from([EARLIEST, MARCH]),
    until=st.sampled_from([LATEST, MAY]),
)


@given(only=FILTERS)
def test_the_sql_and_the_test_in_memory_agree(filled, workspace, only):
    archive = workspace.archive
    messages = [message for message in select_messages(archive, Filter()) if only.allows(message)]
    assert list(select_messages(archive, only)) == messages
    assert count_by_handle(archive, only).total() == len(messages)
    assert select_documents(archive, only) == [d for d in select_documents(archive, Filter()) if only.allows(d)]
