"""A command run as a terminal runs it. A background job ignores Ctrl-C, and its children would too."""

import os
import signal
import subprocess
from contextlib import contextmanager

from tests.support import COMMAND


@contextmanager
def running(*words, flags=()):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [COMMAND[0], *flags, *COMMAND[1:], *map(str, words)]
    with subprocess.Popen(command, text=True, process_group=0, preexec_fn=as_in_a_terminal, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def interrupt(process):
    """Its input stays open, as a terminal's does."""
    os.killpg(process.pid, signal.SIGINT)
    complaints = [line for line in process.stderr if not line.startswith("import time:")]
    return process.wait(90), "".join(complaints)
