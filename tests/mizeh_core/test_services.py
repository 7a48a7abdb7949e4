import threading
from contextlib import closing
from dataclasses import replace

import pytest

from mizeh_core.index.qdrant_server import ServerIndex, connect
from mizeh_core.models.chat import ChatModel
from mizeh_core.models.embedders import ServerEmbedder
from mizeh_core.services import is_nearby
from mizeh_core.settings import Settings
from tests.stand_ins.base import StandIn
from tests.stand_ins.model import ModelServer
from tests.support import ask, evidence, mizeh


class Counting(StandIn):
    def respond(self, request):
        return 200, {"result": {"count": 8}, "status": "ok", "time": 0}


@pytest.fixture
def proxy(monkeypatch):
    with closing(ModelServer()) as server:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY", "OPENAI_PROXY"):
            monkeypatch.setenv(name, server.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "")
        yield server


def test_a_local_model_is_not_reached_through_a_proxy(proxy, model):
    model.script = ["hello"]
    settings = replace(Settings.load(), model="stub", embeddings="stub")
    with closing(ChatModel(settings)) as chat:
        assert chat.reply([("user", "hi")], [], threading.Event()).text == "hello"
    assert len(ServerEmbedder(settings)(["hi"])) == 1
    assert proxy.requests == []


def test_nor_is_a_local_qdrant(proxy):
    with closing(Counting()) as qdrant:
        assert ServerIndex(connect(replace(Settings.load(), qdrant_url=qdrant.url)), lambda: "a").count() == 7
    assert proxy.requests == []


def test_nor_are_waha_and_paperless(proxy, waha, paperless):
    mizeh("sync")
    assert waha.requests
    assert paperless.requests
    assert proxy.requests == []


@pytest.mark.parametrize(
    "host",
    ["localhost", "LOCALHOST.", "a.localhost", "127.8.0.1", "127.1", "[::1]", "0.0.0.0", "192.168.1.5", "ollama"],
)
def test_this_machine_and_its_network_are_nearby(host):
    assert is_nearby(f"http://{host}:8000/v1")


@pytest.mark.parametrize("host", ["api.example.com", "localhost.example.com", "127.0.0.1.example.com", "8.8.8.8"])
def test_other_hosts_may_need_the_proxy(host):
    assert not is_nearby(f"https://{host}/v1")


def test_variables_of_the_retired_tracer_change_nothing(filled):
    assert "לברלין" in evidence(ask("מי כתב על ברלין?", LANGCHAIN_TRACING="true", LANGCHAIN_HANDLER="langchain"))
