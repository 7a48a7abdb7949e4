import os
from contextlib import closing

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as property_settings

from mizeh import Assistant
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace
from tests.stand_ins.model import ModelServer
from tests.stand_ins.paperless import PaperlessServer
from tests.stand_ins.speech import SpeechServer
from tests.stand_ins.waha import WahaServer
from tests.support import ARCHIVE, bring

property_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
property_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's archive or settings."""
    for name in [name for name in os.environ if name.startswith("MIZEH_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MIZEH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("MIZEH_TIMEZONE", "Asia/Jerusalem")
    monkeypatch.setenv("MIZEH_EMBEDDINGS", "none")
    monkeypatch.setenv("MIZEH_RERANKER", "none")
    return tmp_path / "home"


@pytest.fixture
def workspace():
    with Workspace(Settings.load()) as opened:
        yield opened


@pytest.fixture
def assistant(workspace):
    with Assistant(workspace) as opened:
        yield opened


@pytest.fixture
def filled(home):
    """The data folder, holding the archive of the replayed conversations."""
    with Workspace(Settings.load()) as opened:
        bring(opened, ARCHIVE)
    return home


def _served(server, monkeypatch):
    with closing(server):
        for name, value in server.settings.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def waha(request, monkeypatch):
    yield from _served(WahaServer(getattr(request, "param", "GOWS")), monkeypatch)


@pytest.fixture
def paperless(monkeypatch):
    yield from _served(PaperlessServer(), monkeypatch)


@pytest.fixture
def model(monkeypatch):
    yield from _served(ModelServer(), monkeypatch)


@pytest.fixture
def speech(monkeypatch):
    yield from _served(SpeechServer(), monkeypatch)


@pytest.fixture
def qdrant(monkeypatch):
    from tests.stand_ins.qdrant import QdrantServer

    yield from _served(QdrantServer(), monkeypatch)
