import pytest

from mizeh_core.archive.adding import add_records
from mizeh_core.archive.handles import link, sender_handle
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.sources.records import MessageRecord
from tests.mizeh_core.ingest.test_waha import OMRI, TEN, store
from tests.support import bring, rows, write_chat

NOA, ILAN = "Noa Barel", "Ilan Segev"
GREETINGS = [
    ["Me: Happy new year!", "{}: Thanks!"],
    ["{}: Happy new year to you and your family!", "Me: Thank you so much, same to you"],
    ["Me: שנה טובה ומתוקה לך ולמשפחה", "{}: תודה רבה, שנה טובה וחג שמח גם לכם", "Me: ❤️"],
    ["Me: Party on our roof Friday, bring drinks", "Me: Parking behind the bakery", "{}: See you there"],
    ["Me: Do you repair copper gutters?", "{}: Thank you for contacting us! Please let us know how we can help you."],
]


def said(lines, name=""):
    return [f"22/09/2025, 18:0{minute} - {line.format(name)}" for minute, line in enumerate(lines)]


def counts(workspace):
    return [len(rows(workspace, kind)) for kind in ("chat", "person")]


@pytest.mark.parametrize("titles", [(NOA, ILAN), ("Choir", "Tennis")])
@pytest.mark.parametrize("lines", GREETINGS)
def test_chats_that_share_a_greeting_stay_two(workspace, tmp_path, lines, titles):
    paths = [write_chat(tmp_path, title, *said(lines, name)) for title, name in zip(titles, (NOA, ILAN), strict=True)]
    bring(workspace, *paths, *paths)
    assert counts(workspace) == [2, 3]
    assert len(rows(workspace, "message")) == 2 * len(lines)


def test_namesakes_who_got_one_greeting_stay_two(workspace, tmp_path):
    greeting = "22/09/2025, 18:00 - Me: Happy new year!"
    busy = [f"{day}/09/2025, 09:00 - Noa: lesson {day} is on" for day in (20, 23, 24, 25)]
    quiet = write_chat(tmp_path / "a", "Noa", "14/03/2025, 09:00 - Noa: hi", greeting, "14/12/2025, 09:00 - Noa: bye")
    bring(workspace, quiet, write_chat(tmp_path / "b", "Noa", busy[0], greeting, *busy[1:]))
    assert len(rows(workspace, "chat")) == 2


def test_a_live_greeting_does_not_join_another_persons_export(waha, workspace, tmp_path):
    bring(workspace, write_chat(tmp_path, NOA, f"14/05/2026, 10:00 - {NOA}: Happy birthday to you!"))
    store(workspace, waha.event(waha.message(OMRI, "Happy birthday to you!", at=TEN, name="Omri Tal")))
    assert len(rows(workspace, "chat")) == 2


def test_a_contact_who_was_renamed_keeps_one_chat(workspace, tmp_path):
    lines = ["{}: The boiler needs another valve", "Me: Order the brass one, I pay Sunday"]
    bring(workspace, *(write_chat(tmp_path, name, *said(lines, name)) for name in (ILAN, "Plumber")))
    assert counts(workspace) == [1, 2]


def test_the_documented_repair_parts_two_people_who_also_share_a_group(workspace, tmp_path):
    paths = [write_chat(tmp_path, name, *said(GREETINGS[0], name)) for name in (NOA, ILAN)]
    group = [f"14/03/2025, 09:00 - {name}: {name} sings" for name in (NOA, ILAN, "Me")]
    bring(workspace, paths[0], write_chat(tmp_path, "Choir", *group))
    # As an earlier release joined them.
    archive = workspace.archive
    noa, ilan = (sender_handle(archive, 1, name, "IL") for name in (NOA, ILAN))
    link(archive, noa, ilan)
    add_records(archive, 1, [(ilan, MessageRecord(1_760_000_000, "", "I owe you for the tent"))])
    assert counts(workspace) == [2, 2]
    forget(workspace.indexer, find_target(archive, workspace.directory(), "chat", NOA))
    bring(workspace, *paths, restores=True)
    assert counts(workspace) == [3, 3]
