"""The record as JSON rows, and those rows back into a record."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from mizeh_core.archive import handles as stored
from mizeh_core.archive.adding import add_records, fill_in, take_changes
from mizeh_core.archive.amendments import all_amendments, amend, amendment_key, apply_amendments, pass_to_id
from mizeh_core.archive.attachments import chat_attachments, is_carried
from mizeh_core.archive.cards import all_cards, store_card
from mizeh_core.archive.chats import (
    add_chat,
    add_former_titles,
    create_chat,
    date_style,
    mend_guessed_dates,
    place_chat,
    set_date_style,
    set_peer,
)
from mizeh_core.archive.closings import Closing, SaidClosing, all_closings, close, close_copies
from mizeh_core.archive.database import Archive
from mizeh_core.archive.dismissals import all_dismissals, dismiss
from mizeh_core.archive.documents import (
    COUNTED_AS,
    add_document,
    digest_of,
    document_by_key,
    document_text,
    filing_of,
    own_file,
    select_documents,
)
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.live import add_addresses, addresses_of, chats_at, holds_message, last_time
from mizeh_core.archive.messages import typed_messages
from mizeh_core.archive.overlap import Overlap, overlap_of
from mizeh_core.archive.removal import delete_idle_accounts
from mizeh_core.archive.replies import quoted_ids
from mizeh_core.archive.tombstones import add_tombstones, all_forgotten, all_tombstones, store_forgotten
from mizeh_core.ingest.kept_out import KeptOut
from mizeh_core.ingest.sifting import sift_backup
from mizeh_core.language.clock import MINUTE, to_iso
from mizeh_core.people.directory import Directory
from mizeh_core.sources.backup import Backup, SavedChat, SavedHandle
from mizeh_core.sources.records import Amendment, AttachmentRecord, CardRecord, DocumentRecord
from mizeh_core.sources.whatsapp.date_order import swapped_time

Row = dict[str, Any]
FORGOTTEN_ELSEWHERE = "forgotten_elsewhere"
"""In `meta` while the record may hold something that a backup says was forgotten."""


def export_rows(archive: Archive) -> Iterator[Row]:
    """People, each chat with its messages, documents, and what a sync must heed, as they all stood at one moment."""
    with archive.transaction(writing=False):
        directory = Directory(archive)
        handles, quoted, amendments = directory.handles, quoted_ids(archive), all_amendments(archive)
        closed = _closed(archive)
        yield from _people(archive, directory)
        for chat in directory.chats.values():
            addresses = addresses_of(archive, [chat.id])
            peer = handles[chat.peer_id].key if chat.peer_id else None
            yield {
                "kind": "chat",
                "chat_id": chat.id,
                "title": chat.title,
                "former_titles": chat.former_titles,
                "peer": peer,
                "addresses": addresses,
                "dates": date_style(archive, chat.id)._asdict(),
            }
            attachments = chat_attachments(archive, chat.id)
            for m in typed_messages(archive, chat.id):
                yield {
                    "kind": "message",
                    "chat": chat.title,
                    "time": to_iso(m.time),
                    "sender": m.sender,
                    "text": m.text,
                    "chat_id": chat.id,
                    "handle": handles[m.handle_id].key,
                    "whatsapp_id": m.whatsapp_id,
                    "quoted_id": quoted.get(m.whatsapp_id or ""),
                    "source": m.source,
                    **({"attachment": _attachment(attachments[m.id])} if m.id in attachments else {}),
                    **_change(amendments.pop(amendment_key(m.id, m.whatsapp_id), None)),
                    **closed.get((m.id, None), {}),
                }
        for document in sorted(select_documents(archive, Filter())):
            sender, text = handles.get(document.handle_id or 0), document_text(archive, document.id)
            file = own_file(archive, digest_of(text))
            yield {
                "kind": "document",
                "title": document.title,
                "time": None if document.time is None else to_iso(document.time),
                "sender": sender and sender.name,
                "text": text,
                **{name: getattr(document, name) for name in ("source", "key", "url", "version", "chat_id")},
                "handle": sender and sender.key,
                "filing": asdict(filing_of(archive, document.id)),
                "derivation": document.derivation,
                **({"own_file": {**file._asdict(), "time": file.time and to_iso(file.time)}} if file else {}),
                **closed.get((None, document.id), {}),
            }
        for digest, timestamp in all_tombstones(archive):
            yield {"kind": "forgotten", "digest": digest, "timestamp": timestamp}
        yield from ({"kind": "forgotten_party", "party": asdict(party)} for party in all_forgotten(archive))
        for edit in amendments.values():
            row = {"kind": "amendment", "whatsapp_id": edit.id, "milliseconds": edit.milliseconds, "text": edit.text}
            yield {**row, "former": edit.former}


def _closed(archive: Archive) -> dict[tuple[int | None, int | None], Row]:
    """By the ids of a message and of a document, one of which is None."""
    found: dict[tuple[int | None, int | None], Row] = {}
    for one in sorted(all_closings(archive), key=lambda one: (one.sort, one.day)):
        row = found.setdefault((one.message_id, one.document_id), {"closed": []})
        row["closed"].append({"sort": one.sort, "day": one.day})
    return found


def _change(amendment: Amendment | None) -> Row:
    if amendment is None:
        return {}
    change = "deleted" if amendment.text is None else "edited"
    return {"change": change, "changed_at": amendment.milliseconds, "former": amendment.former}


def _attachment(attachment: AttachmentRecord) -> Row:
    return {name: value for name, value in attachment._asdict().items() if value or name != "digest"}


def _people(archive: Archive, directory: Directory) -> Iterator[Row]:
    aliases, links = defaultdict(list), defaultdict(list)
    for _, alias, number in stored.all_aliases(archive):
        aliases[number].append(alias)
    for first, second in stored.all_links(archive):
        links[first].append(directory.handles[second].key)
    dismissed: dict[int, list[str]] = defaultdict(list)
    for first, second in sorted(all_dismissals(archive)):
        dismissed[first] += [directory.handles[second].key] if second in directory.handles else []
    cards = {card.handle_id: {"card": CardRecord(*card[1:])._asdict()} for card in all_cards(archive)}
    for person in directory.people.values():
        handles = [
            {
                "source": handle.kind,
                **{name: value for name, value in handle._asdict().items() if name not in ("id", "kind")},
                "aliases": aliases[handle.id],
                "links": links[handle.id],
                "order": handle.id,
                **({"dismissed": dismissed[handle.id]} if dismissed[handle.id] else {}),
                **cards.get(handle.id, {}),
            }
            for handle in person.handles
        ]
        yield {"kind": "person", "names": person.names, "phones": person.phones, "handles": handles}


def _take_forgetting(archive: Archive, backup: Backup, kept_out: KeptOut) -> None:
    before = all_tombstones(archive), all_forgotten(archive)
    add_tombstones(archive, backup.tombstones)
    for party in backup.forgotten:
        store_forgotten(archive, party)
    kept_out.read_again()
    if (all_tombstones(archive), all_forgotten(archive)) != before and not archive.is_empty():
        archive.set_meta(FORGOTTEN_ELSEWHERE, "1")


def _is_wanted(archive: Archive, document: DocumentRecord, chat_id: int | None, tied: set[str]) -> bool:
    """Not if its message has since been deleted, or its file corrected. `tied` are the digests that messages name."""
    digest = digest_of(document.text)
    if chat_id:
        return digest not in tied or is_carried(archive, chat_id, digest)
    held = document_by_key(archive, document.key) if document.source == "file" else None
    return held is None or (document.time or 0) > (held.time or 0)


def restore(archive: Archive, backup: Backup, region: str, kept_out: KeptOut) -> Counter[str]:
    """Add what the record lacks of an export, and count it. Call it in a transaction."""
    _take_forgetting(archive, backup, kept_out)
    counts = Counter({"forgotten": sift_backup(kept_out, backup)})
    described = {handle.key for handle in backup.handles}
    # Rows written by other programs name a chat and a sender, and no more.
    plain = {name for name, chat in backup.chats.items() if not described.issuperset(chat.senders)}
    for name in sorted(plain):
        added = add_chat(archive, backup.chats[name].record, region)
        counts.update(chats=int(added.is_new), messages=added.added, repeated=added.repeated)
    for name in sorted(backup.chats.keys() - plain):
        _reconcile_dates(archive, backup.chats[name])
    found = {name: _place(archive, chat) for name, chat in backup.chats.items() if name not in plain}
    places = {
        name: place or (create_chat(archive, backup.chats[name].record.title or ""), Overlap())
        for name, place in found.items()
    }
    chat_ids = {name: chat_id for name, (chat_id, _) in places.items()}
    numbers = {
        handle.key: _restore_handle(archive, handle, chat_ids)
        for handle in sorted(backup.handles, key=lambda h: h.order)
    }
    for handle in backup.handles:
        for other in set(handle.links) & described:
            stored.link(archive, numbers[handle.key], numbers[other])
    dismiss(archive, [(numbers[h.key], numbers[key]) for h in backup.handles for key in described & set(h.dismissed)])
    for name, (chat_id, overlap) in places.items():
        chat = backup.chats[name]
        rows = zip(chat.record.messages, chat.senders, strict=True)
        new = [(numbers[key or ""], m) for i, (m, key) in enumerate(rows) if i not in overlap.pairs]
        lead = max((m.time for m in chat.record.messages), default=0) // MINUTE - last_time(archive, chat_id) // MINUTE
        new_count = len(new) - len(add_records(archive, chat_id, new))
        pairs = [(twin, chat.record.messages[position]) for position, twin in overlap.pairs.items()]
        take_changes(archive, [(twin, message) for twin, message in pairs if not message.outside_id], lead)
        _identify_twins(archive, chat, overlap)
        fill_in(archive, [(twin.id, message) for twin, message in pairs])
        close_copies(archive, chat_id, map(SaidClosing._make, chat.closings))
        add_addresses(archive, chat_id, chat.addresses)
        if found[name] is None:
            set_peer(archive, chat_id, numbers.get(chat.peer or ""))
        add_former_titles(archive, chat_id, [*chat.former_titles, chat.record.title or ""])
        if chat.dates and (found[name] is None or (chat.dates.order and chat.dates.is_known)):
            set_date_style(archive, chat_id, chat.dates)
        counts.update(chats=int(found[name] is None), messages=new_count, repeated=len(chat.senders) - new_count)
    for amendment in backup.amendments:
        amend(archive, amendment)
    apply_amendments(archive)
    tied = {m.attachment.digest for chat in backup.chats.values() for m in chat.record.messages if m.attachment}
    for document, chat_name, key in backup.documents:
        home, sender = chat_ids.get(chat_name or ""), numbers.get(key or "")
        is_wanted = _is_wanted(archive, document, home, tied)
        change = add_document(archive, document, chat_id=home, handle_id=sender) if is_wanted else "unchanged"
        counts[COUNTED_AS[change]] += 1
    for key, sort, day in backup.closed_documents:
        close(archive, [Closing(None, held.id, sort, day)] if (held := document_by_key(archive, key)) else [])
    if counts["forgotten"]:
        delete_idle_accounts(archive)
    return counts


def _reconcile_dates(archive: Archive, chat: SavedChat) -> None:
    """Where the record or the backup only guessed the order of day and month, it gives way to the other."""
    if chat.dates is None:
        return
    if chat.dates.is_known:
        mend_guessed_dates(archive, chat.record)
        return
    messages = [m if m.outside_id else m._replace(time=swapped_time(m.time)) for m in chat.record.messages]
    swapped = replace(chat.record, messages=messages)
    as_saved, as_swapped = (place_chat(archive, record) for record in (chat.record, swapped))
    if as_swapped and as_swapped[1].shared > (as_saved[1].shared if as_saved else 0):
        chat.record = swapped


def _identify_twins(archive: Archive, chat: SavedChat, overlap: Overlap) -> None:
    """A message that the record has only from a chat export takes its WhatsApp id, on which its reply links rest."""
    for position, twin in overlap.pairs.items():
        whatsapp_id = chat.record.messages[position].outside_id
        if whatsapp_id and not twin.whatsapp_id and not holds_message(archive, whatsapp_id):
            pass_to_id(archive, twin.id, whatsapp_id)


def _place(archive: Archive, chat: SavedChat) -> tuple[int, Overlap] | None:
    chat_id = next(iter(chats_at(archive, chat.addresses)), None)
    if chat_id is None:
        return place_chat(archive, chat.record)
    return chat_id, overlap_of(chat.record.messages, typed_messages(archive, chat_id))


def _restore_handle(archive: Archive, handle: SavedHandle, chat_ids: dict[str, int]) -> int:
    chat_id = chat_ids.get(handle.chat or "")
    key = stored.sender_key(chat_id, handle.name) if chat_id else handle.key
    number = stored.ensure_handle(archive, key, handle.name, handle.kind, chat_id)
    stored.extend_list(archive, number, "identifiers", handle.identifiers)
    stored.extend_list(archive, number, "nicknames", handle.nicknames)
    stored.restore_standing(archive, number, is_owner=handle.is_owner, apart=handle.apart)
    store_card(archive, number, handle.card, is_newer=False)
    for alias in handle.aliases:
        stored.set_alias(archive, alias, number)
    return number
