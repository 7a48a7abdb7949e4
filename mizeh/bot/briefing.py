"""Asking for the brief on the owner's behalf, once a day."""

import threading
import time

from mizeh.assistant import Assistant
from mizeh.bot.mailbox import Mailbox
from mizeh_core.ingest.waha_client import Waha

_OWNERS_THREAD, _OWN_THREAD = "whatsapp:me", "whatsapp:brief"


def queue_brief(mailbox: Mailbox, assistant: Assistant, waha: Waha, has_synced: threading.Event) -> bool:
    """Whether it was due. From here it goes the way of any question, which is answered once whatever crashes."""
    settings = assistant.workspace.settings
    now = settings.now()
    key = f"brief:{now.date()}"
    # After downtime, the brief waits for the messages that were missed.
    if f"{now:%H:%M}" < settings.brief_at or mailbox.has_seen(key) or not has_synced.is_set():
        return False
    # A new question would drop a menu that the owner has yet to answer, or wait behind a model.
    is_in_use = mailbox.has_question(_OWNERS_THREAD) or assistant.is_waiting(_OWNERS_THREAD)
    thread = _OWN_THREAD if is_in_use else _OWNERS_THREAD
    address = waha.linked_account().addresses[0]
    mailbox.add_once(key, address, thread, int(time.time()), assistant.brief_question())
    return True
