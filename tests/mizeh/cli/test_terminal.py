import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support import COMMAND, eventually, mizeh

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
UP, HOME = "\x1b[A", "\x01"


@contextmanager
def chatting():
    """Gives a function that types some keys, and returns the screen's text up to what is expected."""
    ours, theirs = os.openpty()
    os.set_blocking(ours, False)
    terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([*COMMAND, "chat"], env=os.environ | {"TERM": "xterm"}, **terminal) as process:

        def type_keys(keys, *expected):
            os.write(ours, keys.encode())
            screen = bytearray()

            def is_shown():
                screen.extend(reader.read() or b"")
                return all(text.encode() in screen for text in expected) and screen.endswith(b"> ")

            eventually(is_shown)
            return screen.decode()

        with os.fdopen(ours, "rb", buffering=0) as reader:
            try:
                type_keys("")
                yield type_keys
            finally:
                process.kill()
                os.close(theirs)


def test_lines_are_edited_and_recalled_until_something_is_forgotten(filled):
    with chatting() as type_keys:
        type_keys(f"did Doron Yaskovich ask me?{HOME}What \n", "Searching", "לברלין")
    with chatting() as type_keys:
        assert "What did Doron Yaskovich ask me?" in type_keys(f"{UP}\n", "לברלין")
    mizeh("forget", "chat", "Doron Yaskovich", "--yes")
    assert not (filled / "chat_history").exists()
