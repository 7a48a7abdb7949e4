from datetime import datetime, timedelta

import pytest

from tests.support import bring, rows, write_chat

DAYS = [datetime(2026, 3, 20, 23, 10) + timedelta(days=day) for day in range(12)]


def lines(times):
    for number, time in enumerate(times):
        yield f"{time:%d/%m/%Y, %H:%M} - Omri: Rehearsal number {number} is on"
        yield f"{time:%d/%m/%Y, %H:%M} - Lena: ok"
        yield f"{time:%d/%m/%Y, %H:%M} - Gila: <Media omitted>"


@pytest.mark.parametrize("title", ["Band", "Renamed"])
@pytest.mark.parametrize("hours", [[-7] * 12, [3.5] * 12, [5] * 4 + [4] * 8, [0] * 7 + [1] * 5], ids=str)
def test_an_export_from_abroad_adds_only_what_is_new_by_the_first_clock(workspace, tmp_path, hours, title):
    bring(workspace, write_chat(tmp_path / "home", "Band", *lines(DAYS[:10])))
    abroad = [day + timedelta(hours=shift) for day, shift in zip(DAYS, hours, strict=True)]
    summary = bring(workspace, write_chat(tmp_path / "abroad", title, *lines(abroad)))
    assert [row["time"] for row in rows(workspace, "message")] == [day.isoformat() for day in DAYS for _ in range(3)]
    assert "another time zone" in summary.notes[0]


def test_announcements_repeated_in_another_chat_an_hour_later_keep_their_times(workspace, tmp_path):
    for title, hour in (("Band", 10), ("Choir", 11)):
        said = [f"20/05/2026, {hour}:0{number} - Omri: Announcement number {number}" for number in range(3)]
        bring(workspace, write_chat(tmp_path, title, *said))
    assert [row["time"][11:13] for row in rows(workspace, "message")] == ["10"] * 3 + ["11"] * 3
