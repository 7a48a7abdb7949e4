"""A Whisper model's files: in a folder or on the hub, in CTranslate2's format or converted to it once."""

import logging
import shutil
from pathlib import Path

from filelock import FileLock

from mizeh_core.errors import MizehError
from mizeh_core.models.files import Fetch, cache_folder, fetching, size_on_hub

log = logging.getLogger(__name__)
_READY, _WEIGHTS = "model.bin", "model.safetensors"


def _folder(source: str) -> Path:
    is_ready_made = Path(source).is_absolute() and (Path(source) / _READY).exists()
    return Path(source) if is_ready_made else cache_folder(source)


def needs_download(source: str) -> bool:
    return not Path(source).is_absolute() and not (_folder(source) / _READY).exists()


def download_bytes(source: str) -> int:
    """0 if the hub does not say."""
    return size_on_hub(source, _READY) or size_on_hub(source, _WEIGHTS) or 0


def whisper_folder(source: str) -> Path:
    folder = _folder(source)
    if not (folder / _READY).exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if not (folder / _READY).exists():
                log.info("Preparing the model %s. This is done once.", source)
                with fetching(source, folder) as fetch:
                    _install(fetch, folder)
    return folder


def _required(fetch: Fetch, *names: str) -> Path:
    if file := next(filter(None, map(fetch, names)), None):
        return file
    raise MizehError(f"its {' or '.join(names)} could not be had")


def _install(fetch: Fetch, folder: Path) -> None:
    trial = folder / "trial"
    shutil.rmtree(trial, ignore_errors=True)
    trial.mkdir()
    files = {name: _required(fetch, name) for name in ("tokenizer.json", "config.json")}
    shutil.copyfile(files["tokenizer.json"], trial / "tokenizer.json")
    weights = _required(fetch, _READY, _WEIGHTS)
    if weights.name == _READY:
        for file in (files["config.json"], _required(fetch, "vocabulary.json", "vocabulary.txt"), weights):
            shutil.copyfile(file, trial / file.name)
    else:
        from mizeh_core.models.speech.conversion import convert_whisper

        generation = _required(fetch, "generation_config.json")
        convert_whisper(files | {generation.name: generation, _WEIGHTS: weights}, trial)
    # The model goes last, since it marks the folder as ready.
    for file in sorted(trial.iterdir(), key=lambda file: file.name == _READY):
        file.replace(folder / file.name)
    trial.rmdir()
