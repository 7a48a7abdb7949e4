import pytest

from tests.serving import Served


@pytest.fixture
def served(tmp_path, waha):
    process = Served(tmp_path / "serve.log")
    yield process
    process.kill()
