import re
import stat
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from mizeh.cli.commands import app
from mizeh_core.errors import MizehError
from mizeh_core.models.setup import servers
from mizeh_core.settings import Settings
from tests.serving import Served
from tests.stand_ins.model import ModelServer, refusal
from tests.stand_ins.model_hosts import NOT_THERE, PULLED, LmStudioServer, OllamaServer, knowing
from tests.support import eventually, free_port, mizeh

KEY = "sk-secret-1234"


@pytest.fixture
def hosts(monkeypatch):
    """Stand-ins take the places of the three usual ports. Each model says that nothing is there."""
    with ExitStack() as stack:
        kinds = {"Ollama": OllamaServer, "LM Studio": LmStudioServer, "llama.cpp": ModelServer}
        running = {program: stack.enter_context(closing(kind())) for program, kind in kinds.items()}
        for server in running.values():
            server.script = [NOT_THERE]
        addresses = {program: server.url for program, server in running.items()}
        monkeypatch.setattr(servers, "local_addresses", lambda: addresses)
        yield SimpleNamespace(
            ollama=running["Ollama"], studio=running["LM Studio"], llama=running["llama.cpp"], addresses=addresses
        )


@pytest.fixture
def passing(monkeypatch):
    """For the steps around the test, which has tests of its own."""
    monkeypatch.setattr("mizeh.cli.connecting.tested", lambda chosen, full: "good")


def run(*words, typed=()):
    done = CliRunner().invoke(app, ["model", *words], input="".join(f"{line}\n" for line in typed))
    if done.exception and not isinstance(done.exception, MizehError | SystemExit):
        raise done.exception
    return SimpleNamespace(said=f"{done.output}{done.exception or ''}", worked=done.exit_code == 0)


def number_of(label):
    return re.search(rf"(\d+)\. {re.escape(label)}", run().said)[1]


def test_it_lists_the_models_that_call_tools_and_chooses_none(hosts, monkeypatch, home):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    said = run().said
    assert all(
        part in said for part in ("tiny:1b, in Ollama", "studio-8b, in LM Studio", "stub, in llama.cpp", "OpenRouter")
    )
    assert "far:latest, in Ollama's cloud, not on this machine" in said
    assert not any(name in said for name in ("mute:1b", "studio-plain", "studio-embed"))
    assert not (home / "settings.env").exists()


@pytest.mark.parametrize(("gigabytes", "name"), [(7.6, "qwen3.5:4b"), (15.5, "gemma4:12b"), (64, "gemma4:26b")])
def test_the_recommendation_follows_the_memory(monkeypatch, gigabytes, name):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=gigabytes * 2**30))
    assert servers.recommended().name == name


@pytest.mark.parametrize(
    ("variable", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":9", "http://127.0.0.1:9"),
        ("https://box", "https://box"),
    ],
)
def test_ollamas_variable_is_read_as_ollama_reads_it(monkeypatch, variable, address):
    monkeypatch.setenv("OLLAMA_HOST", variable)
    assert servers.local_addresses()["Ollama"] == address


def test_with_no_server_it_says_how_to_get_one(hosts):
    hosts.addresses.update(dict.fromkeys(hosts.addresses, f"http://127.0.0.1:{free_port()}"))
    assert "https://ollama.com/download" in run().said
    assert "--url" in run("tiny:1b").said


def test_with_a_yes_ollama_pulls_the_recommended_model_and_gives_it_room(hosts, passing):
    name = servers.recommended().name
    assert not run(typed=["1", "n"]).worked
    assert "/api/pull" not in [request.path for request in hosts.ollama.requests]
    assert "your text stays here" in run(typed=["0", "1", "y"]).said
    assert (hosts.ollama.created[0]["from"], hosts.ollama.created[0]["parameters"]) == (name, {"num_ctx": 16384})
    assert (Settings.load().model, Settings.load().model_url) == (f"{name}-mizeh", f"{hosts.ollama.url}/v1")


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ([{"error": "pull model manifest: file does not exist"}], "has no model called new:3b"),
        ([{"error": "write /models/blobs: no space left on device"}], "is full"),
        ([{"error": "max retries exceeded: unexpected EOF"}], "broke off"),
        ([], "broke off"),
    ],
)
def test_a_failed_pull_names_its_cause(hosts, ending, cause):
    assert "--yes" in run("new:3b").said
    hosts.ollama.pulling = [*PULLED[:2], *ending]
    assert cause in run("new:3b", "--yes").said
    assert Settings.load().model == "none"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (refusal(401, f"Incorrect API key provided: {KEY}"), "refused the key"),
        (refusal(429, "You exceeded your quota, check your plan and billing"), "has no credit"),
        (refusal(402, "Payment required"), "has no credit"),
        (refusal(404, "The model `big` does not exist"), "has no model called big"),
        (refusal(404, "No endpoints found that support tool use"), "cannot call tools"),
        (refusal(500, "tools param requires --jinja flag"), "cannot call tools"),
        (refusal(429, "Slow down"), "wait a minute"),
    ],
)
def test_a_refusal_names_its_cause_and_never_the_key(hosts, monkeypatch, reply, cause):
    monkeypatch.setenv("MIZEH_MODEL_KEY", KEY)
    hosts.llama.script = [reply]
    said = run("big", "--url", hosts.llama.url).said
    assert (cause in said, KEY in said, Settings.load().model) == (True, False, "none")


def test_no_server_and_no_tools_are_named(hosts):
    assert "No server answers" in run("big", "--url", f"http://127.0.0.1:{free_port()}").said
    assert "cannot call tools" in run("mute:1b").said


def test_a_key_is_saved_unseen_for_the_owner_alone_and_goes_to_no_other_server(hosts, passing, home):
    said = run(typed=[number_of("A model at another"), hosts.llama.url, "big", KEY]).said
    assert (KEY in said, Settings.load().model_key) == (False, KEY)
    assert stat.S_IMODE((home / "settings.env").stat().st_mode) == 0o600
    assert "context of 4,096" in run("studio-8b").said
    assert (Settings.load().model_url, Settings.load().model_key) == (f"{hosts.studio.url}/v1", "")


def test_for_a_model_elsewhere_it_says_what_leaves_and_keeps_chats_back(hosts, passing, filled):
    cloud = number_of("far:latest")
    assert "Ollama's cloud gets the question" in run(typed=[cloud, "", "n"]).said
    assert Settings.load().model == "none"
    assert "which is no chat" in run(typed=[cloud, "Nobody At All", "Platform Team", "y"]).said
    assert (Settings.load().model, Settings.load().model_exclude_chats) == ("far:latest", ("Platform Team",))
    status = mizeh("status").stdout
    assert all(
        part in status
        for part in ("far:latest at 127.0.0.1", "not on this machine", "Kept from the model: Platform Team")
    )


def test_saving_keeps_the_rest_of_the_file_and_warns_of_the_environment(hosts, passing, home, monkeypatch):
    home.mkdir()
    own = "# mine\nMIZEH_BUDGET=9000  # plenty\n"
    (home / "settings.env").write_text(f"{own}MIZEH_MODEL=old\n", "utf-8-sig")
    assert run("stub").worked
    assert (home / "settings.env").read_text("utf-8").startswith(f"{own}MIZEH_MODEL=stub\n")
    monkeypatch.setenv("MIZEH_MODEL", "stub")
    assert "MIZEH_MODEL is set in the environment" in run("none").said
    assert Settings.load(home, {}).model == "none"


def test_a_key_is_not_saved_while_the_environment_would_send_it_elsewhere(hosts, passing, monkeypatch):
    monkeypatch.setenv("MIZEH_MODEL_URL", f"{hosts.studio.url}/v1")
    said = run(typed=[number_of("A model at another"), hosts.llama.url, "big", KEY]).said
    assert ("MIZEH_MODEL_URL is set in the environment" in said, Settings.load().model_key) == (True, "")


def test_embeddings_at_the_old_models_server_do_not_move_to_the_new(hosts, passing, home, monkeypatch):
    home.mkdir()
    monkeypatch.setenv("MIZEH_EMBEDDINGS", "their-embedder")
    (home / "settings.env").write_text(f"MIZEH_MODEL_URL={hosts.studio.url}/v1\nMIZEH_MODEL_KEY={KEY}\n")
    run("stub")
    assert Settings.load().embeddings_server() == (f"{hosts.studio.url}/v1", KEY)


def test_a_model_that_finds_the_answers_passes_and_is_saved(hosts):
    hosts.llama.script = [knowing]
    said = run("stub").said
    assert len(re.findall(r"(?m)^(?:right|wrong|unsure|failed) +\d+\.\d s", said)) == 12
    assert int(re.search(r"With it: (\d+) of 12", said)[1]) > int(re.search(r"With no model: (\d+) of 12", said)[1])
    assert (Settings.load().model, run("--test").worked) == ("stub", True)


def test_a_model_that_does_worse_than_none_is_saved_only_if_the_owner_insists(hosts):
    hosts.llama.script = ["Zebras, 9999."]
    failed = run("stub")
    assert ("does worse than no model" in failed.said, failed.worked, Settings.load().model) == (True, False, "none")
    assert run(typed=[number_of("stub"), "y"]).worked
    assert (Settings.load().model, run("--test").worked) == ("stub", False)


def test_a_running_server_takes_up_the_change(hosts, passing, filled, tmp_path):
    served = Served(tmp_path / "serve.log").start(MIZEH_API_TOKEN="token")

    def asks_the_model():
        before, question = len(hosts.llama.bodies), {"text": "who has the tent now"}
        served.client.post("/ask", json=question, headers={"Authorization": "Bearer token"}).raise_for_status()
        return any("tools" in body for body in hosts.llama.bodies[before:])

    try:
        assert not asks_the_model()
        run("stub")
        eventually(asks_the_model)
        run("none")
        eventually(lambda: not asks_the_model())
    finally:
        served.kill()
