import json
import os
import random
import resource
import shutil
import subprocess
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from mizeh import Assistant
from mizeh_core.archive.database import Archive
from mizeh_core.errors import MizehError
from mizeh_core.index.worker import is_worth_helping
from tests.support import COMMAND, NOW, ask, bring, eventually, evidence, mizeh, write_chat

QUESTIONS = ["Who mentioned w17x w230x?", "What did Lena write about w5x?", "How many messages did Omri send?"]


def write_chats(folder, messages):
    rng = random.Random(3)
    for chat in range(6):
        times = (datetime(2024, 1, 13) + timedelta(minutes=7 * n + chat) for n in range(messages // 6))
        words = (" ".join(f"w{rng.randrange(3000)}x" for _ in range(8)) for _ in iter(int, 1))
        lines = (f"{time:%d/%m/%Y, %H:%M} - {rng.choice(['Omri', 'Lena', 'Gila'])}: {next(words)}" for time in times)
        write_chat(folder, f"Group {chat}", *lines)
    return folder


def outcome(home):
    with Assistant.open(home) as assistant:
        answers = [assistant.ask(text, thread=text, now=NOW) for text in QUESTIONS]
    assert all(answer["evidence"] for answer in answers[:2])
    return mizeh("export", MIZEH_HOME=str(home)).stdout, answers


def kill_at_work(home, words, rng):
    """Kill it after a random number of the writes that it makes."""
    log = home / "archive.db-wal"

    def written():
        try:
            return log.stat().st_mtime_ns
        except FileNotFoundError:
            return None

    with subprocess.Popen([*COMMAND, *words], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        for _ in range(rng.randint(1, 4)):
            last = written()
            eventually(lambda last=last: written() != last or process.poll() is not None)
        process.kill()
    return process.returncode == -9


@pytest.mark.parametrize("command", ["import", "embed", "reindex"])
def test_a_killed_run_is_made_good_by_the_next(command, home, tmp_path, model, monkeypatch):
    chats, rng = write_chats(tmp_path / "chats", 3000 if command == "embed" else 18_000), random.Random(command)
    words = ["import", str(chats)] if command == "import" else [command]
    if command != "import":
        mizeh("import", chats)
        shutil.copytree(home, tmp_path / "calm")
    monkeypatch.setenv("MIZEH_EMBEDDINGS", "stub" if command == "embed" else "none")
    mizeh(*words, MIZEH_HOME=str(tmp_path / "calm"))
    kills = 0
    for _ in range(4):
        kills += kill_at_work(home, words, rng)
        with Archive(home) as archive:
            assert archive.value("PRAGMA integrity_check") == "ok"
    mizeh(*words)
    assert kills
    assert outcome(home) == outcome(tmp_path / "calm")


def test_a_large_import_with_its_helper_can_be_killed_too(home, tmp_path):
    chats = write_chats(tmp_path / "chats", 45_000)
    assert is_worth_helping([chats]) or os.cpu_count() == 1
    assert kill_at_work(home, ["import", str(chats)], random.Random(2))
    mizeh("import", chats)
    assert "Search by words: up to date" in mizeh("status").stdout
    for chat in sorted(chats.iterdir()):
        mizeh("import", chat, MIZEH_HOME=str(tmp_path / "calm"))
    assert outcome(home) == outcome(tmp_path / "calm")


def _cut_short(index):
    for path in (path for path in (index / "shard").rglob("*") if path.is_file()):
        os.truncate(path, min(path.stat().st_size // 2, 100))


def _garble(index):
    for path in (index / "shard").rglob("*.json"):
        path.write_bytes(b"?" * path.stat().st_size)


def _other_version(index):
    (index / "stamp").write_text((index / "stamp").read_text().replace("qdrant-edge 0", "qdrant-edge 99"))


@pytest.mark.parametrize("damage", [shutil.rmtree, _cut_short, _garble, _other_version])
def test_a_lost_or_damaged_index_is_rebuilt(filled, damage):
    damage(filled / "index")
    done = mizeh("ask", "--json", "מי כתב על ברלין?")
    assert "Rebuilding" in done.stderr
    assert "לברלין" in evidence(json.loads(done.stdout))


def test_a_write_that_does_not_fit_loses_nothing(filled, tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    chats = write_chats(tmp_path / "chats", 12_000)
    done = subprocess.run([*COMMAND, "import", chats], preexec_fn=little_room, capture_output=True, text=True)
    assert done.returncode == 1
    assert "disk is full" in done.stderr
    assert "לברלין" in evidence(ask("מי כתב על ברלין?"))
    mizeh("import", chats)
    assert mizeh("export").stdout.count('"chat": "Group') == 12_000


def test_the_index_is_not_written_on_a_full_disk(workspace, assistant, tmp_path, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
        with pytest.raises(MizehError, match="is full"):
            bring(workspace, write_chat(tmp_path, "Omri", "14/05/2026, 10:00 - Omri: the kayak is ready"))
    assert "kayak" in evidence(assistant.ask("kayak"))


def test_a_damaged_record_is_named(filled):
    (filled / "archive.db").write_bytes(b"?" * 5000)
    assert "damaged" in mizeh("status", status=1).stderr
