"""Ctrl-C, sent to the whole process group as a terminal sends it."""

import os
import signal
import sys

import httpx
import pytest

from mizeh_core.locks import file_lock
from tests.support import bring, eventually, mizeh, write_chat
from tests.terminal import interrupt, running

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups of this kind")


@pytest.mark.parametrize(
    ("command", "module"), [("chat", "typer"), ("chat", "numpy"), ("mcp", "pydantic"), ("web", "starlette")]
)
def test_while_modules_load(command, module):
    with running(command, *["--port", "0", "--no-browser"] * (command == "web"), flags=["-X", "importtime"]) as process:
        next(line for line in process.stderr if module in line)
        # A server that has started by the time that they are loaded ends with 0.
        assert interrupt(process) in [(130, ""), *[(0, "")] * (command == "web")]


@pytest.mark.parametrize(
    ("words", "line"),
    [(["chat", "--json"], '{"text": "hello"}'), (["mcp"], '{"jsonrpc": "2.0", "id": 1, "method": "ping"}')],
)
def test_while_waiting_for_a_line(filled, words, line):
    with running(*words) as process:
        print(line, file=process.stdin, flush=True)
        process.stdout.readline()
        assert interrupt(process) == (130, "")


def test_in_the_middle_of_an_export(workspace, tmp_path):
    bring(workspace, write_chat(tmp_path, "Omri", *(f"14/05/2026, 10:00 - Omri: line {n}" for n in range(5000))))
    with running("export") as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 130)


def test_an_import_with_its_worker_can_be_run_again(workspace, home, tmp_path):
    chat = write_chat(tmp_path, "Omri", *(f"14/05/2026, 10:00 - Omri: {n} {'kayak ' * 200}" for n in range(3000)))
    with file_lock(home, "indexing"), running("import", chat) as process:
        eventually(lambda: not workspace.archive.is_empty())
        status, complaints = interrupt(process)
    assert (status, "Traceback" in complaints) == (130, False)
    assert "3,000 already there" in mizeh("import", chat).stdout


@pytest.mark.parametrize("words", [["web", "--no-browser"], ["serve"]])
def test_a_server_whose_question_waits_for_a_model(filled, model, monkeypatch, words):
    monkeypatch.setenv("MIZEH_MODEL", "stub")
    monkeypatch.setenv("MIZEH_MODEL_TIMEOUT", "600")
    model.script = [None]
    with running(*words, "--port", "0") as process, httpx.Client(trust_env=False, timeout=90) as client:
        link = process.stdout.readline().split()[-1]
        client.get(link)
        with client.stream("POST", f"{link.partition('?')[0]}api/ask", json={"text": "מי טס לברלין"}):
            eventually(lambda: model.bodies)
            status, complaints = interrupt(process)
    assert (status, "Traceback" in complaints) == (0, False)
