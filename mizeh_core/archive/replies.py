"""Which message quotes which. Links are kept by WhatsApp id, so either end can come first, or move to another chat."""

from collections.abc import Iterable

from mizeh_core.archive.database import IN_LIST, Archive, as_list

_LINKS = f"""
SELECT reply.id, quoted.id FROM messages reply
CROSS JOIN replies link ON link.whatsapp_id = reply.whatsapp_id
CROSS JOIN messages quoted ON quoted.whatsapp_id = link.quoted_id WHERE reply.id {IN_LIST}
UNION ALL
SELECT reply.id, quoted.id FROM messages quoted
CROSS JOIN replies link ON link.quoted_id = quoted.whatsapp_id
CROSS JOIN messages reply ON reply.whatsapp_id = link.whatsapp_id WHERE quoted.id {IN_LIST}
"""


def reply_links(archive: Archive, message_ids: Iterable[int]) -> dict[int, int]:
    """From a reply's id to the quoted message's, for every link that starts or ends at one of these messages."""
    listed = as_list(message_ids)
    return dict(archive.execute(_LINKS, listed, listed))


def add_replies(archive: Archive, links: Iterable[tuple[str, str]]) -> None:
    """Each link is the WhatsApp ids of a reply and of the message that it quotes."""
    archive.insert_many("INSERT OR IGNORE INTO replies VALUES {}", [link for link in links if link[0] != link[1]])


def quoted_ids(archive: Archive) -> dict[str, str]:
    """Every link, by WhatsApp ids, whether or not the quoted message has come."""
    return dict(archive.execute("SELECT whatsapp_id, quoted_id FROM replies"))
