"""Whose a collection on a server is. A data folder that was moved keeps its own, and a copy gets another.

A copy is known at once if its original is still in its place. One on another machine looks like a move. So a folder
takes a new mark in each new place and signs its writes with it, and whoever finds a strange mark goes elsewhere.
"""

from pathlib import Path
from secrets import token_hex
from urllib.parse import urlsplit
from urllib.request import url2pathname

from mizeh_core.archive.database import Archive, archive_id_in

COLLECTIONS = "collections"
"""The key under which the record notes the collections that it has written to."""
_PLACE, _MARKS = "place", "place_marks"


def collection_name(archive: Archive) -> str:
    return f"mizeh-{archive.meta('archive')}"


def take_new_name(archive: Archive) -> None:
    archive.set_meta("archive", token_hex(6))


def _marks(archive: Archive) -> list[str]:
    return (archive.meta(_MARKS) or "").split()


def _has_original_in(archive: Archive, home: Path) -> bool:
    held = archive_id_in(home)
    return held == archive.meta("archive") and not (home / "archive.db").samefile(archive.home / "archive.db")


def settle_in(archive: Archive) -> None:
    """On opening a data folder: notice whether it is somewhere new."""
    place = f"{(archive.home / 'archive.db').stat().st_ino} {archive.home.resolve().as_uri()}"
    if archive.meta(_PLACE) == place:
        return
    with archive.transaction():
        if (before := archive.meta(_PLACE)) == place:
            return
        if before and _has_original_in(archive, Path(url2pathname(urlsplit(before.partition(" ")[2]).path))):
            take_new_name(archive)
            archive.remove_meta(COLLECTIONS)
            archive.remove_meta(_MARKS)
        archive.set_meta(_MARKS, " ".join([*_marks(archive), token_hex(4)]))
        archive.set_meta(_PLACE, place)


def new_stamp(archive: Archive, dimensions: int | str) -> str:
    return "-".join([str(dimensions), token_hex(8), *_marks(archive)[-1:]])


def is_anothers(archive: Archive, stamp: str) -> bool:
    """One that nobody has signed is anyone's."""
    return not set(stamp.split("-")[2:]).issubset(_marks(archive))
