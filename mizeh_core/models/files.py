"""Finding a local model's files: in a folder, in the user's cache, or on the Hugging Face hub."""

import logging
import os
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from mizeh_core.errors import MizehError

log = logging.getLogger(__name__)
DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ONNX_FILES = ("onnx/model_quint8_avx2.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_Fetch = Callable[[str], Path | None]


def _from_folder(folder: Path) -> _Fetch:
    return lambda name: folder / name if (folder / name).is_file() else None


def from_hub(repository: str) -> _Fetch:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    def fetch(name: str) -> Path | None:
        try:
            return Path(hf_hub_download(repository, name, token=False))
        # Offline, refused, missing or cut short: each is its own kind of error, and each means no file.
        except Exception as error:  # noqa: BLE001
            log.debug("No %s: %s", name, error)
            return None

    return fetch


def folder_named(setting: str) -> str:
    return str(Path(setting).expanduser().resolve())


def prepared_folder(source: str) -> Path:
    """A folder with `model.onnx` and `tokenizer.json`, made once from a folder or from the hub."""
    folder = (
        user_cache_path("mizeh", appauthor=False)
        / "models"
        / f"{Path(source).name}-{sha256(source.encode()).hexdigest()[:8]}"
    )
    if not (folder / "model.onnx").exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if not (folder / "model.onnx").exists():
                is_folder = Path(source).is_absolute()
                log.info("Preparing the model %s. This is done once.", source)
                _prepare(_from_folder(Path(source)) if is_folder else from_hub(source), folder)
    return folder


def _prepare(fetch: _Fetch, folder: Path) -> None:
    tokenizer = fetch("tokenizer.json")
    if not tokenizer:
        raise MizehError("its tokenizer.json could not be had")
    shutil.copyfile(tokenizer, folder / "tokenizer.json")
    if ready := next(filter(None, map(fetch, _ONNX_FILES)), None):
        shutil.copyfile(ready, folder / "model.part")
        (folder / "model.part").replace(folder / "model.onnx")
        return
    config, weights = fetch("config.json"), fetch("model.safetensors")
    if not config or not weights:
        raise MizehError("neither an ONNX file nor config.json and model.safetensors could be had")
    from mizeh_core.models.onnx_export import export_bert

    export_bert(config, weights, folder / "model.onnx")
