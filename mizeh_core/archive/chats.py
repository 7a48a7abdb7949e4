"""Chats in the record, and adding an export to them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mizeh_core.archive.adding import add_records, fill_in, take_changes
from mizeh_core.archive.attachments import is_carried
from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.documents import add_document, digest_of
from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.archive.handles import handle_id, link_unless_split, mark_owner, sender_handle, sender_key
from mizeh_core.archive.live import last_time
from mizeh_core.archive.messages import WITH_DERIVED, typed_messages
from mizeh_core.archive.overlap import Overlap, only_live_chats, overlap_of
from mizeh_core.archive.same_chat import find_by_messages
from mizeh_core.archive.zones import in_stored_zones
from mizeh_core.language.regions import writes_month_first
from mizeh_core.reports import Report
from mizeh_core.sources.records import ChatRecord, DateOrder, DateStyle
from mizeh_core.sources.whatsapp.date_order import in_other_order, order_by_rhythm, swapped_time

# Enough to show a phone's order of day and month. Counting every chat for each new one would be quadratic.
_VOTING_CHATS = 200
_SELECT = "SELECT id, title, former_titles, peer_id, former_ids FROM chats"
UNJOINED_AFTER = "unjoined_after"
"""In `meta` while an import runs: the id of the last chat from before it."""

BareMessage = tuple[int, int, int, str | None]
"""A message's id, handle, time and text."""


class Chat(NamedTuple):
    id: int
    title: str
    former_titles: list[str]
    peer_id: int | None
    former_ids: Sequence[int] = ()


@dataclass(frozen=True)
class AddedChat:
    id: int
    title: str
    is_new: bool
    added: int
    repeated: int
    documents: int
    notes: list[str]


def _chat(number: int, title: str, former_titles: str, peer: int | None, former_ids: str) -> Chat:
    return Chat(number, title, json.loads(former_titles), peer, json.loads(former_ids))


def all_chats(archive: Archive) -> dict[int, Chat]:
    return {row[0]: _chat(*row) for row in archive.execute(f"{_SELECT} ORDER BY id")}


def chat_by_id(archive: Archive, chat_id: int) -> Chat | None:
    return next((_chat(*row) for row in archive.execute(f"{_SELECT} WHERE id = ?", chat_id).fetchall()), None)


def create_chat(archive: Archive, title: str) -> int:
    return int(archive.value("INSERT INTO chats (title) VALUES (?) RETURNING id", title))


def set_peer(archive: Archive, chat_id: int, peer: int | None) -> None:
    archive.execute("UPDATE chats SET peer_id = ?1 WHERE id = ?2 AND peer_id IS NOT ?1", peer, chat_id)


def rename_chat(archive: Archive, chat_id: int, title: str) -> None:
    archive.execute(
        "UPDATE chats SET title = ?1, former_titles = json_insert(former_titles, '$[#]', title) "
        "WHERE id = ?2 AND title != ?1",
        title,
        chat_id,
    )


def add_former_titles(archive: Archive, chat_id: int, titles: Iterable[str]) -> None:
    """A setting may hide a chat by any title that it has come under."""
    title, held = archive.execute("SELECT title, former_titles FROM chats WHERE id = ?", chat_id).fetchone()
    former = json.loads(held)
    if added := [one for one in dict.fromkeys(titles) if one and one != title and one not in former]:
        archive.execute("UPDATE chats SET former_titles = ? WHERE id = ?", as_list([*former, *added]), chat_id)


def date_style(archive: Archive, chat_id: int) -> DateStyle:
    sql = "SELECT shape, date_order, order_is_known FROM chats WHERE id = ?"
    shape, order, is_known = archive.execute(sql, chat_id).fetchone()
    return DateStyle(shape, order, bool(is_known))


def set_date_style(archive: Archive, chat_id: int, style: DateStyle) -> None:
    archive.execute("UPDATE chats SET shape = ?, date_order = ?, order_is_known = ? WHERE id = ?", *style, chat_id)


def peers_of(archive: Archive, chat_ids: Sequence[int]) -> list[int]:
    return archive.column(f"SELECT peer_id FROM chats WHERE id {IN_LIST} AND peer_id IS NOT NULL", as_list(chat_ids))


def chats_titled(archive: Archive, titles: Sequence[str]) -> list[int]:
    sql = (
        f"SELECT id FROM chats WHERE title {IN_LIST} UNION ALL SELECT c.id FROM chats c, json_each(c.former_titles) f "
        f"WHERE c.former_titles != '[]' AND f.value {IN_LIST}"
    )
    titled = set(archive.column(sql, as_list(titles), as_list(titles)))
    return sorted(titled - only_live_chats(archive, titled))


def _senders(chat: ChatRecord) -> list[str]:
    return list(dict.fromkeys(message.sender for message in chat.messages))


def _title(chat: ChatRecord) -> str:
    return chat.title or ", ".join(sorted(_senders(chat))[:4]) or "WhatsApp"


def place_chat(archive: Archive, chat: ChatRecord) -> tuple[int, Overlap] | None:
    """The stored chat that an export belongs to, if any, and what the two share."""
    titled = chats_titled(archive, [_title(chat), *chat.former_titles])
    if found := find_by_messages(archive, chat, titled):
        return found
    senders, times = _senders(chat), [message.time for message in chat.messages]
    for chat_id in chats_titled(archive, [_title(chat)]):
        first, last, held = archive.execute(
            "SELECT min(time), max(time), count(*) FROM messages WHERE chat_id = ?", chat_id
        ).fetchone()
        apart = not times or first is None or last < min(times) or first > max(times)
        members = sum(handle_id(archive, sender_key(chat_id, sender)) is not None for sender in senders)
        is_group = archive.value("SELECT peer_id IS NULL FROM chats WHERE id = ?", chat_id)
        # With no time in common, a group is known by its members. Two people can share a title and nothing else.
        if apart and (not times or not held or (is_group and members > 1)):
            return chat_id, Overlap()
    return None


def _place_in_any_zone(archive: Archive, chat: ChatRecord) -> tuple[ChatRecord, tuple[int, Overlap] | None]:
    """The export by whichever clock it shares the most with a stored chat, and its place."""
    placed = place_chat(archive, chat)
    if placed and placed[1].shared >= max(placed[1].possible, 1):
        return chat, placed
    moved = in_stored_zones(archive, chat, chats_titled(archive, [_title(chat), *chat.former_titles]))
    readings = [(chat, placed), *((reading, place_chat(archive, reading)) for reading in moved)]
    return max(readings, key=lambda reading: reading[1][1].shared if reading[1] else 0)


def _commonest_order(archive: Archive, shape: str | None = None) -> DateOrder | None:
    """Among the first chats that showed their order of day and month; with `shape`, those whose dates have it."""
    sql = (
        "SELECT date_order FROM (SELECT id, date_order FROM chats WHERE order_is_known "
        "AND date_order IN ('dmy', 'mdy') AND shape = coalesce(?, shape) ORDER BY id LIMIT ?) "
        "GROUP BY date_order ORDER BY count(*) DESC, min(id)"
    )
    order: DateOrder | None = archive.value(sql, shape, _VOTING_CHATS)
    return order


def _settle_date_order(archive: Archive, chat: ChatRecord, region: str) -> ChatRecord:
    """Read a file that cannot tell its days from its months by what else is known."""
    for reading in (chat, in_other_order(chat)):
        found = find_by_messages(archive, reading, chats_titled(archive, [_title(chat)]))
        if found and archive.value("SELECT order_is_known FROM chats WHERE id = ?", found[0]):
            return replace(reading, order_is_known=True)
        if found:
            order, reason = reading.date_order, Report("importing.as_before")
            break
    else:
        same_phone = _commonest_order(archive, chat.shape)
        order, reason = (
            "mdy" if writes_month_first(region) else "dmy",
            Report("importing.as_in_region", region=region) if region else Report("importing.commoner"),
        )
        if usual := same_phone or _commonest_order(archive):
            order, reason = usual, Report("importing.as_in_others")
        if not same_phone and (by_rhythm := order_by_rhythm(chat)):
            order, reason = by_rhythm, Report("importing.by_rhythm")
    note = Report("importing.day_first" if order == "dmy" else "importing.month_first", reason=reason)
    return replace(chat if order == chat.date_order else in_other_order(chat), notes=[*chat.notes, note])


def mend_guessed_dates(archive: Archive, chat: ChatRecord) -> bool:
    """Exchange day and month in a chat whose order was guessed, if this export shows that the guess was wrong."""
    is_mended = False
    for chat_id in archive.column("SELECT id FROM chats WHERE NOT order_is_known AND title = ?", _title(chat)):
        stored = typed_messages(archive, chat_id)
        swapped = [m if m.whatsapp_id else m._replace(time=swapped_time(m.time)) for m in stored]
        if overlap_of(chat.messages, swapped).shared > overlap_of(chat.messages, stored).shared:
            archive.execute_many("UPDATE messages SET time = ? WHERE id = ?", ((m.time, m.id) for m in swapped))
            for number, time in archive.execute("SELECT id, time FROM documents WHERE chat_id = ?", chat_id).fetchall():
                archive.execute("UPDATE documents SET time = ? WHERE id = ?", swapped_time(time), number)
                archive.mark_document_stale(number)
            archive.mark_stale(chat_id, EARLIEST, LATEST)
            is_mended = True
    return is_mended


def bare_messages(archive: Archive, chat_id: int, since: int, until: int) -> list[BareMessage]:
    """In order. Plain tuples with no sender's name, since indexing reads every message through this."""
    sql = (
        f"SELECT id, handle_id, time, {WITH_DERIVED} FROM messages m LEFT JOIN attachments a ON a.message_id = m.id "
        "WHERE chat_id = ? AND time BETWEEN ? AND ? ORDER BY 3, 1"
    )
    return archive.execute(sql, chat_id, since, until).fetchall()


def add_chat(archive: Archive, chat: ChatRecord, region: str) -> AddedChat:
    """Add what is new in an export. Call it in a transaction."""
    if not chat.order_is_known:
        chat = _settle_date_order(archive, chat, region)
    elif mend_guessed_dates(archive, chat):
        chat = replace(chat, notes=[*chat.notes, Report("importing.dates_mended")])
    chat, placed = _place_in_any_zone(archive, chat)
    title, notes = _title(chat), list(chat.notes)
    if placed is None and chats_titled(archive, [title]):
        notes.append(Report("importing.kept_apart", title=title))
    chat_id, overlap = placed or (create_chat(archive, title), Overlap())
    stored_until = (
        archive.value("SELECT max(time) / 60 FROM messages WHERE chat_id = ? AND whatsapp_id IS NULL", chat_id) or 0
    )
    ends = max((message.time // 60 for message in chat.messages), default=0)
    is_latest, lead = ends >= stored_until, ends - last_time(archive, chat_id) // 60
    handles = {
        name: sender_handle(archive, chat_id, name, region, unsaved=name in chat.unsaved) for name in _senders(chat)
    }
    for sender, earlier in (*overlap.renamed.items(), *sorted(overlap.live_senders)):
        link_unless_split(archive, handles[sender], earlier)
    new = [(handles[m.sender], m) for i, m in enumerate(chat.messages) if i not in overlap.pairs]
    add_records(archive, chat_id, new)
    pairs = [(twin, chat.messages[position]) for position, twin in overlap.pairs.items()]
    take_changes(archive, pairs, lead)
    fill_in(archive, [(twin.id, message) for twin, message in pairs])
    if placed is None:
        _find_peer(archive, chat_id, chat, handles, region)
    elif is_latest and chat.title:
        rename_chat(archive, chat_id, chat.title)
    else:
        add_former_titles(archive, chat_id, [chat.title or ""])
    if len(handles) > 2:
        set_peer(archive, chat_id, None)
    if placed is None or chat.order_is_known:
        set_date_style(archive, chat_id, DateStyle(chat.shape, chat.date_order, chat.order_is_known))
    # The message of one may have been deleted.
    carried = (file for file in chat.attachments if is_carried(archive, chat_id, digest_of(file.text)))
    changes = [add_document(archive, file, chat_id=chat_id, handle_id=handles[file.sender or ""]) for file in carried]
    return AddedChat(chat_id, title, placed is None, len(new), len(overlap.pairs), changes.count("added"), notes)


def _find_peer(archive: Archive, chat_id: int, chat: ChatRecord, handles: dict[str, int], region: str) -> None:
    """A one-to-one chat is named after the other person, and whoever else writes in it is the owner."""
    others = [number for name, number in handles.items() if name != chat.title]
    if chat.title and not chat.is_group and len(others) <= 1:
        set_peer(archive, chat_id, sender_handle(archive, chat_id, chat.title, region))
        if chat.title in handles:
            mark_owner(archive, others)
