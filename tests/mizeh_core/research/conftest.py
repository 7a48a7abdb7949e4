import re
from contextlib import ExitStack
from dataclasses import replace

import pytest

from mizeh import Assistant
from mizeh_core.language.text import strip_marks
from mizeh_core.settings import Settings
from tests.support import NOW, bring, write_chat

CHATS = {
    "Omri Tal": """\
02/03/2026, 09:00 - Omri Tal: The kayak repair will be 400
02/03/2026, 09:01 - Tamsin Vale: ok
02/03/2026, 09:02 - Omri Tal: by the way I changed the shed password
02/03/2026, 09:02 - Omri Tal: Otter#7714
20/03/2026, 12:00 - Omri Tal: and another 85 for the paint
14/05/2026, 10:00 - Tamsin Vale: when can I fetch the kayak?
14/05/2026, 10:04 - Omri Tal: one sec
14/05/2026, 10:05 - Omri Tal: tomorrow, at half past five
14/05/2026, 10:06 - Omri Tal: photos are at https://boats.test/album/9
14/06/2026, 18:00 - Omri Tal: Can you send me the trailer papers?""",
    "Omri Lavi": "13/06/2026, 08:00 - Omri Lavi: Could you bring the ladder back? It's by your kayak",
    "Noor Haddad": """\
10/06/2026, 08:00 - Noor Haddad: The tiles have arrived, they are behind the boiler
10/06/2026, 08:10 - Tamsin Vale: great
11/06/2026, 08:10 - Noor Haddad: the tiler is on 052-555-0142""",
    "Dr Ferro": """\
05/04/2026, 09:00 - Dr Ferro: your scan shows a cyst, so no tiles and no lifting
05/04/2026, 09:05 - Tamsin Vale: understood""",
}


def id_of(words, body):
    """As the model was shown it."""
    shown = "\n".join(message["content"] or "" for message in body["messages"])
    return re.search(rf"(?m)^(m\d+) .*{re.escape(words)}", shown)[1]


@pytest.fixture
def opened(model, tmp_path):
    """Gives an assistant with a model, and with these settings, on the chats above."""
    with ExitStack() as stack:
        with Assistant.open() as plain:
            for name, lines in CHATS.items():
                bring(plain.workspace, write_chat(tmp_path, name, *lines.split("\n")))

        def opening(*, shared=False, **settings):
            chosen = replace(Settings.load(), **{"model": "stub", "model_timeout": 60, **settings})
            return stack.enter_context(Assistant.open(settings=chosen, shared=shared))

        yield opening


def asking(assistant):
    def ask(text, **options):
        reply = assistant.ask(text, now=NOW, **options)
        return {**reply, "text": strip_marks(reply["text"])}

    return ask


@pytest.fixture
def ask(opened):
    return asking(opened())
