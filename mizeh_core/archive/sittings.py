"""Sittings: runs of messages with no long pause."""

from contextlib import closing

from mizeh_core.archive.database import Archive
from mizeh_core.archive.filter import Filter

_MOST_READ = 100_000


def sitting(archive: Archive, only: Filter, number: int, gap: int) -> tuple[int, int] | None:
    """The first and last times of one, where 1 is the first and -1 the last. None if there are not so many."""
    where, values = only.sql("messages")
    sql = f"SELECT m.time FROM messages m WHERE {where} ORDER BY m.time {'ASC' if number > 0 else 'DESC'} LIMIT ?"
    count, start, end = 0, 0, 0
    with closing(archive.execute(sql, *values, _MOST_READ)) as rows:
        for (time,) in rows:
            if not count or abs(time - end) > gap:
                if count == abs(number):
                    break
                count, start = count + 1, time
            end = time
    return (min(start, end), max(start, end)) if count and count == abs(number) else None
