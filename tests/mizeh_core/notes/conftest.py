from datetime import datetime, timedelta

import pytest

from mizeh_core.archive.messages import messages_from
from mizeh_core.ingest.files import import_paths
from mizeh_core.notes.notebook import Notebook
from mizeh_core.sources.discovery import Reader
from mizeh_core.values.dates import Calendar
from tests.support import write_chat

OWNER, OTHER, THIRD = "Tess Arden", "Orla Finn", "Bram Oakes"
START = datetime(2026, 6, 14, 9)


@pytest.fixture
def chat(workspace, tmp_path):
    """Import a chat that starts on Sunday 14 June 2026, and give a notebook and the messages.

    Lines are parted by " | ". One is the owner's if it opens with ">", and a third member's if with "+", which makes
    the chat a group. After "..." five hours pass.
    """

    def read(script, days_later=1):
        lines = [
            f"{START + timedelta(hours=5 * pauses, minutes=minute):%d/%m/%Y, %H:%M} - "
            f"{ {'>': OWNER, '+': THIRD}.get(text[0], OTHER) }: {text.lstrip('>+ ')}"
            for pauses, sitting in enumerate(script.split(" | ... | "))
            for minute, text in enumerate(sitting.split(" | "))
        ]
        title = "Rowing club" if "| +" in script else OTHER
        export = write_chat(tmp_path, title, *lines)
        import_paths(workspace.archive, Reader(workspace.settings), [export], me=OWNER if ">" in script else None)
        calendar = Calendar(START + timedelta(days=days_later, hours=3), first_weekday=6)
        notebook = Notebook(workspace.archive, workspace.directory(), calendar)
        return notebook, messages_from(workspace.archive, 1, 0, 0, len(lines))

    return read
