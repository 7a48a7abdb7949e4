"""What many tests do: write a chat, import it, run the command, wait."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.files import import_paths
from mizeh_core.sources.discovery import Reader

ROOT = Path(__file__).parent.parent
ARCHIVE = ROOT / "tests" / "conversations" / "archive"
COMMAND = [sys.executable, "-m", "mizeh"]
NOW = "2026-06-15T12:00:00"


def write_chat(folder, title, *lines):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"WhatsApp Chat with {title}.txt"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def bring(workspace, *paths, me=None, **options):
    summary = import_paths(workspace.archive, Reader(workspace.settings, **options), paths, me=me)
    workspace.indexer.catch_up()
    return summary


def rows(workspace, kind):
    return [row for row in export_rows(workspace.archive) if row["kind"] == kind]


def texts(workspace):
    return [row["text"] for row in rows(workspace, "message")]


def evidence(reply):
    return "\n".join(item["text"] for item in reply["evidence"])


def offered(reply):
    return [option["interpretation"] for option in reply["ambiguity"]["interpretations"]]


def mizeh(*words, stdin="", status=0, **settings):
    """Run the command in a process of its own."""
    command, environment = [*COMMAND, *map(str, words)], os.environ | settings
    done = subprocess.run(command, input=stdin, env=environment, capture_output=True, encoding="utf-8", timeout=300)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def ask(text, *flags, **settings):
    return json.loads(mizeh("ask", "--json", text, *flags, **settings).stdout)


def eventually(condition, seconds=90):
    """The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def files_holding(home, text):
    return [path.name for path in home.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]
