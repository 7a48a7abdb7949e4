"""Finding a local model's files: in a folder, in the user's cache, or on the Hugging Face hub."""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from platformdirs import user_cache_path

from mizeh_core.errors import MizehError
from mizeh_core.models.tokenizing import DERIVED_FILES

log = logging.getLogger(__name__)
DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ONNX_FILES = ("onnx/model_quint8_avx2.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
Fetch = Callable[[str], Path | None]
_Check = Callable[[Path], object]
_Model = TypeVar("_Model")


def from_folder(folder: Path) -> Fetch:
    return lambda name: folder / name if (folder / name).is_file() else None


def size_on_hub(repository: str, name: str) -> int | None:
    """None for a file that it does not serve. It is asked once, where a download would try again and again."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    try:
        return get_hf_file_metadata(hf_hub_url(repository, name), token=False).size or 0
    except Exception as error:  # noqa: BLE001
        log.debug("The hub does not serve %s: %s", name, error)
        return None


def from_hub(repository: str, downloads: Path) -> Fetch:
    """A file that another program has in the hub's shared cache is taken from there, and none is added to it."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetch(name: str) -> Path | None:
        size, shared = size_on_hub(repository, name), try_to_load_from_cache(repository, name)
        if isinstance(shared, str) and size in (None, 0, Path(shared).stat().st_size):
            return Path(shared)
        try:
            return None if size is None else Path(hf_hub_download(repository, name, token=False, local_dir=downloads))
        # Offline, refused, missing or cut short: each is its own kind of error, and each means no file.
        except Exception as error:  # noqa: BLE001
            log.debug("No %s: %s", name, error)
            return None

    return fetch


@contextmanager
def fetching(source: str, folder: Path) -> Iterator[Fetch]:
    """Downloads are deleted once the model in `folder` is made of them. After a failure they serve the next try."""
    downloads = folder / "downloads"
    yield from_folder(Path(source)) if Path(source).is_absolute() else from_hub(source, downloads)
    shutil.rmtree(downloads, ignore_errors=True)


def folder_named(setting: str) -> str:
    return str(Path(setting).expanduser().resolve())


def cache_folder(source: str) -> Path:
    name = f"{Path(source).name}-{sha256(source.encode()).hexdigest()[:8]}"
    return user_cache_path("mizeh", appauthor=False) / "models" / name


def prepared_folder(source: str, check: _Check = lambda _: None, *, again: bool = False) -> Path:
    """A folder with `model.onnx` and `tokenizer.json`, made once from a folder or from the hub.

    `check` raises for a folder whose model is unfit. What was there stays until a model has passed.
    """
    folder = cache_folder(source)
    if again or not (folder / "model.onnx").exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if again or not (folder / "model.onnx").exists():
                log.info("Preparing the model %s. This is done once.", source)
                with fetching(source, folder) as fetch:
                    _install(fetch, folder, check)
    return folder


def load_model(source: str, load: Callable[[Path], _Model]) -> _Model:
    """A copy in the cache that fails to load is made anew."""
    is_cached = (cache_folder(source) / "model.onnx").exists()
    if is_cached:
        try:
            return load(cache_folder(source))
        except Exception as error:  # noqa: BLE001
            log.debug("The cached copy of %s is unfit: %s", source, error)
    return load(prepared_folder(source, load, again=is_cached))


def _install(fetch: Fetch, folder: Path, check: _Check) -> None:
    trial = folder / "trial"
    shutil.rmtree(trial, ignore_errors=True)
    trial.mkdir()
    try:
        _prepare(fetch, trial, check)
        for name in DERIVED_FILES:
            (folder / name).unlink(missing_ok=True)
        # The model goes last, since it marks the folder as ready.
        for file in sorted(trial.iterdir(), key=lambda file: file.name == "model.onnx"):
            file.replace(folder / file.name)
    finally:
        shutil.rmtree(trial, ignore_errors=True)


def _prepare(fetch: Fetch, folder: Path, check: _Check) -> None:
    """The publisher's ONNX file if it passes, or else our own conversion of the weights."""
    tokenizer = fetch("tokenizer.json")
    if not tokenizer:
        raise MizehError("its tokenizer.json could not be had")
    shutil.copyfile(tokenizer, folder / "tokenizer.json")
    problem = "neither an ONNX file nor config.json and model.safetensors could be had"
    if ready := next(filter(None, map(fetch, _ONNX_FILES)), None):
        shutil.copyfile(ready, folder / "model.onnx")
        try:
            check(folder)
            return
        # ONNX Runtime raises bare exceptions.
        except Exception as error:  # noqa: BLE001
            problem = f"its ONNX file is unfit: {error}"
            log.debug("Converting the weights, since %s", problem)
    config, weights = fetch("config.json"), fetch("model.safetensors")
    if not config or not weights:
        raise MizehError(problem)
    from mizeh_core.models.onnx_export import export_bert

    export_bert(config, weights, folder / "model.onnx")
    check(folder)
