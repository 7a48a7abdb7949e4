"""WAHA's events and history rows, from any of its engines, as records.

The engines disagree on `from` and `to`, so the chat is taken from the message's id. Any other field can be missing.
"""

import re
from typing import Any, NamedTuple

from mizeh_core.language.text import one_line
from mizeh_core.sources.events import LAST_SECOND
from mizeh_core.sources.live_text import EVENT, MENTION, POLL
from mizeh_core.sources.payloads import dig, list_at, text_at
from mizeh_core.sources.records import Account, Amendment, LiveMessage
from mizeh_core.sources.waha_attachments import attached_to, attachment_of, file_name, is_second_copy, parts_of
from mizeh_core.sources.waha_business import business_text

_ID = re.compile(r"([\w-]{1,60})(?:[.:]\d+)*@([a-z.]{1,30})", re.ASCII)
# A hosted account has the same number and hidden id as any other.
_SERVERS = {"c.us": "", "s.whatsapp.net": "", "hosted": "", "lid": "lid", "hosted.lid": "lid", "g.us": "g.us"}
"""As an address has them. A phone number has none."""
_NO_CHATS = ("@broadcast", "@newsletter", "@call", "@status")
_NUMERIC = re.compile(r"[0-9-]+")
_BROADCAST_LIST = re.compile(r"\d+@broadcast", re.ASCII)
# On WEBJS their body is a thumbnail, a contact card or the poll's question.
_NOT_TEXT = ("location", "vcard", "multi_vcard", "poll_creation")
# Hidden ids are mostly longer.
_MOST_PHONE_DIGITS = 13


class FullId(NamedTuple):
    from_me: bool
    chat: str | None
    bare: str
    participant: str | None
    is_broadcast: bool


def is_no_chat(jid: str) -> bool:
    """Whether it is the id of a story, a channel, a call or a broadcast list."""
    return jid.endswith(_NO_CHATS)


def address_of(given: Any) -> str | None:
    """None for what is no chat. An id on a server that is not listed, such as a bot's, stays whole."""
    match = _ID.fullmatch(text_at(given) or text_at(given, "_serialized"))
    if not match or is_no_chat(match[0]) or not (match[2] in _SERVERS or _NUMERIC.fullmatch(match[1])):
        return None
    server = _SERVERS.get(match[2], match[2])
    return f"{match[1]}@{server}" if server else f"+{match[1]}"


def broadcast_list(given: Any) -> str | None:
    match = _BROADCAST_LIST.fullmatch(text_at(given) or text_at(given, "_serialized"))
    return match and match[0]


def chat_id_of(address: str) -> str:
    return f"{address[1:]}@c.us" if address.startswith("+") else address


def addresses_in(*given: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(address_of, given))))


def full_id(given: Any) -> FullId | None:
    parts = (text_at(given) or text_at(given, "_serialized")).split("_")
    if len(parts) < 3 or parts[0] not in ("true", "false") or not parts[2]:
        return None
    return FullId(
        parts[0] == "true", address_of(parts[1]), parts[2], address_of(parts[-1]), bool(broadcast_list(parts[1]))
    )


def bare_id(given: Any) -> str:
    return parsed.bare if (parsed := full_id(given)) else text_at(given)


def _time(value: Any, most: int) -> int | None:
    return int(value) if isinstance(value, int | float) and 0 < value < most else None


def _with_other_id(address: str, *others: Any) -> tuple[str, ...]:
    """An account has one number and one hidden id."""
    fitting = [o for o in addresses_in(*others) if o.startswith("+") != address.startswith("+") and "@g" not in o]
    return (address, *fitting[:1])


def _placed(payload: Any) -> FullId | None:
    """What someone sends to a broadcast list belongs in the direct chat with them, as on the phone."""
    parsed = full_id(dig(payload, "id"))
    if parsed and parsed.is_broadcast and not parsed.from_me:
        return parsed._replace(chat=address_of(dig(payload, "participant")) or parsed.participant)
    return parsed


def _mentioned(payload: Any, text: str) -> tuple[Account, ...]:
    """The text has only digits. Whether they are a number or a hidden id is told beside it, if at all."""
    contexts = [dig(part, "contextInfo") for part in parts_of(payload).values()]
    given = [one for context in contexts for key in ("mentionedJID", "mentionedJid") for one in list_at(context, key)]
    listed = {digits_of(a): a for a in addresses_in(*given, *list_at(payload, "_data", "mentionedJidList"))}
    return tuple(
        Account((listed.get(digits) or (f"+{digits}" if len(digits) <= _MOST_PHONE_DIGITS else f"{digits}@lid"),))
        for digits in dict.fromkeys(MENTION.findall(text))
    )


def digits_of(address: str) -> str:
    return address.removeprefix("+").partition("@")[0]


def read_message(payload: Any) -> LiveMessage | None:
    """None for what is no message of a chat."""
    parsed, data, attached = _placed(payload), dig(payload, "_data"), attached_to(payload)
    timestamp = _time(dig(payload, "timestamp"), LAST_SECOND)
    is_other_kind = dig(payload, "location") or dig(payload, "vCards") or attached.startswith((POLL, EVENT))
    is_text = not is_other_kind and dig(data, "type") not in _NOT_TEXT
    body = text_at(payload, "body") or business_text(payload)
    # A document with no caption can have its name for one.
    text = body if is_text and body != file_name(payload) else ""
    is_empty = is_text and not (text or attached or dig(payload, "hasMedia"))
    if not parsed or not parsed.chat or not timestamp or is_empty or is_second_copy(payload):
        return None
    chat, sender = Account((parsed.chat,)), None
    if not parsed.from_me:
        name = text_at(data, "Info", "PushName") or text_at(data, "pushName") or text_at(data, "notifyName")
        author = (address_of(dig(payload, "participant")) or parsed.participant) if chat.is_group else parsed.chat
        other = dig(data, "key", "participantAlt" if chat.is_group else "remoteJidAlt")
        addresses = _with_other_id(author, dig(data, "Info", "SenderAlt"), other) if author else chat.addresses
        sender = Account(addresses, shown_name=one_line(name))
        chat = chat if chat.is_group else sender
    elif not chat.is_group:
        chat = Account(_with_other_id(parsed.chat, dig(data, "Info", "RecipientAlt")))
    by_api, quoted_id = dig(payload, "source") == "api", bare_id(dig(payload, "replyTo", "id"))
    return LiveMessage(
        parsed.bare,
        timestamp,
        chat,
        sender,
        text or None,
        by_api,
        quoted_id or None,
        attached,
        _mentioned(payload, text),
        attachment_of(payload),
    )


def read_event(event: Any) -> LiveMessage | Amendment | None:
    """None for an event that Mizeh has no use for."""
    kind, payload = dig(event, "event"), dig(event, "payload")
    if kind in ("message", "message.any"):
        return read_message(payload)
    # On WEBJS an edit carries the original's time, so edits are put in order by the envelope's.
    milliseconds = _time(dig(event, "timestamp"), 1000 * LAST_SECOND) or 0
    if kind == "message.edited" and (text := text_at(payload, "body")):
        parsed = _placed(payload)
        number = bare_id(dig(payload, "editedMessageId")) or bare_id(dig(payload, "id"))
        if number and parsed and parsed.chat:
            return Amendment(number, milliseconds, Account((parsed.chat,)), text)
    if kind == "message.revoked":
        number = bare_id(dig(payload, "revokedMessageId")) or bare_id(dig(payload, "before", "id"))
        return Amendment(number, milliseconds, None, None) if number else None
    return None


def read_me(me: Any) -> Account | None:
    addresses = addresses_in(dig(me, "id"), dig(me, "lid"))
    return Account(addresses, shown_name=one_line(text_at(me, "pushName"))) if addresses else None
