import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from langgraph_sdk import get_sync_client

from tests.stand_ins.model import call, calls
from tests.support import ROOT, eventually, free_port

QUIET = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "true", "LANGSMITH_TRACING": "false"}


@pytest.fixture
def studio(tmp_path, model):
    pytest.importorskip("langgraph_api", reason="it needs the studio extra")
    # The server keeps its threads in the folder that it runs in.
    for name in ("langgraph.json", "graph"):
        (tmp_path / name).symlink_to(ROOT / name)
    port, log = free_port(), tmp_path / "studio.log"
    command = [Path(sys.executable).with_name("langgraph"), "dev", "--no-browser", "--no-reload", "--port", str(port)]
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            cwd=tmp_path,
            env=os.environ | QUIET | {"MIZEH_MODEL": "stub"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )

    def is_up():
        assert process.poll() is None, log.read_text()
        try:
            return httpx.get(f"http://127.0.0.1:{port}/ok", trust_env=False).is_success
        except httpx.TransportError:
            return False

    try:
        eventually(is_up, 240)
        yield get_sync_client(url=f"http://127.0.0.1:{port}", api_key=None)
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def test_the_dev_server_pauses_resumes_and_researches_on_the_sample_archive(studio, home, model):
    (name,) = json.loads((ROOT / "langgraph.json").read_text())["graphs"]
    question = {"messages": [{"role": "user", "content": "מה דורון שאל אותי?"}]}
    for answer in ({"command": {"resume": "1"}}, {"input": {"messages": [{"role": "user", "content": "1"}]}}):
        thread = studio.threads.create()["thread_id"]
        paused = studio.runs.wait(thread, name, input=question)
        assert "דורון אלוני" in paused["messages"][-1]["content"]
        assert studio.threads.get(thread)["status"] == "interrupted"
        answered = studio.runs.wait(thread, name, **answer)
        assert "האוהל" in answered["messages"][-1]["content"]
        assert answered["reply"]["intents"][0]["people"] == ["Doron Yaskovich"]
    edges = {(edge["source"], edge["target"]) for edge in studio.assistants.get_graph(name)["edges"]}
    assert {("read_reply", "match_senders"), ("match_senders", "clarify"), ("__start__", "read_reply")} <= edges
    assert {"research:think", "research:look"} < {
        node["id"] for node in studio.assistants.get_graph(name, xray=True)["nodes"]
    }

    model.script = [calls(call("search", {"text": "האוהל"})), "2,300"]
    thread, question = studio.threads.create()["thread_id"], {"role": "user", "content": "how much were the posters"}
    modes = {"stream_mode": ["values", "updates", "custom", "messages-tuple"], "stream_subgraphs": True}
    parts = list(studio.runs.stream(thread, name, input={"messages": [question]}, **modes))
    assert {"step": "Searching for “האוהל”"} in [part.data for part in parts]
    reply = [part.data for part in parts if part.event == "values"][-1]["reply"]
    assert (reply["headline"], len(reply["steps"]), "[1] " in reply["text"]) == ("2,300", 1, True)
    assert "האוהל" not in json.dumps(studio.threads.get_history(thread), ensure_ascii=False)
    assert not home.exists()
