"""Writing the chosen model into settings.env, and leaving the rest of that file as it is."""

import os
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv import set_key

from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.settings import SETTINGS_FILE, Settings

_SAVED = ("model", "model_url", "model_key", "model_exclude_chats", "model_was")


def _variables(settings: Settings) -> dict[str, str]:
    values = {name: getattr(settings, name) for name in _SAVED}
    return {f"MIZEH_{name.upper()}": ",".join(v) if isinstance(v, tuple) else v for name, v in values.items()}


def _write(path: Path, values: Mapping[str, str]) -> None:
    """All at once, or a running process could read one server's address with another's key."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.write_text(path.read_text("utf-8-sig") if path.exists() else "", "utf-8")
        for variable, value in values.items():
            set_key(draft, variable, value, quote_mode="auto")
        draft.chmod(0o600)
        draft.replace(path)


def in_environment() -> list[str]:
    """The variables of the model that settings.env has no say in."""
    return [variable for name in _SAVED if (variable := f"MIZEH_{name.upper()}") in os.environ]


def overriding(chosen: Settings) -> list[str]:
    """The variables in the environment that say otherwise than the choice."""
    in_force, meant = _variables(Settings.load(chosen.home)), _variables(chosen)
    return [variable for variable in in_environment() if in_force[variable] != meant[variable]]


def save_model(chosen: Settings) -> list[str]:
    """Returns the variables in the environment that override what was saved. A key from there is not saved."""
    in_file, wanted = Settings.load(chosen.home, {}), _variables(chosen)
    saved = _variables(in_file)
    overridden = overriding(chosen)
    # While the environment names another server, a newly saved key would go there.
    if "MIZEH_MODEL_URL" in overridden or chosen.model_key == os.environ.get("MIZEH_MODEL_KEY", "").strip():
        wanted["MIZEH_MODEL_KEY"] = in_file.model_key if in_file.model_url == chosen.model_url else ""
    changes = {variable: value for variable, value in wanted.items() if value != saved[variable]}
    # Embeddings follow the model's server unless they have their own, and the whole archive must not move with it.
    if "MIZEH_MODEL_URL" in changes and LazyEmbedder(Settings.load(chosen.home)).is_remote and in_file.model_url:
        url, key = in_file.embeddings_server()
        changes |= {"MIZEH_EMBEDDINGS_URL": url, **({"MIZEH_EMBEDDINGS_KEY": key} if key else {})}
    _write((chosen.home / SETTINGS_FILE).resolve(), changes)
    return overridden
