"""The speech model that the settings name, fetched only with the owner's leave and loaded when first needed."""

import logging
import threading
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from mizeh_core.errors import MizehError, ServiceError, sentence_of
from mizeh_core.limits import MEGABYTE
from mizeh_core.models.files import folder_named
from mizeh_core.models.speech.files import download_bytes, needs_download, whisper_folder
from mizeh_core.models.speech.server import transcribe_at_server
from mizeh_core.reports import Report
from mizeh_core.settings import Settings

if TYPE_CHECKING:
    from mizeh_core.models.speech.whisper import Whisper

log = logging.getLogger(__name__)
STOCK_MODEL, HEBREW_MODEL = "openai/whisper-small", "ivrit-ai/whisper-large-v3-turbo-ct2"
_EXTRA = ("ctranslate2", "soundfile", "soxr")
_MEGABYTES = {STOCK_MODEL: 970, HEBREW_MODEL: 1_620}
# Stock Whisper takes some Hebrew for Yiddish or Arabic, so a fair chance of Hebrew beats all but a likelier English.
_FAIR_CHANCE = 0.15
Consent = Callable[[str, int], bool]
"""Takes a model's name and its size in megabytes, and says whether to download it."""


def no_download(model: str, megabytes: int) -> bool:
    return False


class HebrewModelMissingError(ServiceError):
    """Recordings in other languages can still be transcribed."""


def spoken_language(chances: dict[str, float]) -> str:
    is_hebrew = chances.get("he", 0) > max(_FAIR_CHANCE, chances["en"])
    return "he" if is_hebrew else max(chances, key=chances.__getitem__)


class Transcriber:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._is_default = settings, settings.speech == "local"
        self._models: dict[str, Whisper] = {}
        self._lock = threading.Lock()

    def prepare(self, consent: Consent = no_download) -> None:
        """Raises ServiceError, saying why, if nothing can be transcribed."""
        if self._settings.speech == "none":
            raise ServiceError(Report("media.speech_off"))
        if self._settings.speech_url:
            if self._is_default:
                raise ServiceError(Report("media.name_model"))
        elif all(map(find_spec, _EXTRA)):
            self._model(self._first_source(), consent)
        else:
            raise ServiceError(Report("media.no_extra"))

    def fetch(self, consent: Consent) -> None:
        """Get every model that could be needed."""
        self.prepare(consent)
        if self._is_default:
            self._hebrew_model(consent)

    def transcribe(self, data: bytes, suffix: str = "", consent: Consent = no_download) -> str:
        """Empty if nothing is said. UnreadableError is the recording's fault, and ServiceError is not."""
        self.prepare(consent)
        if self._settings.speech_url:
            return transcribe_at_server(self._settings, data, suffix)
        from mizeh_core.models.speech.audio import audible_windows, decode_audio

        model, texts, language = self._model(self._first_source(), consent), [], ""
        for window in audible_windows(decode_audio(data)):
            encoded = model.encode(window)
            if not language:
                language = spoken_language(model.languages(encoded))
                if language == "he" and self._is_default:
                    model = self._hebrew_model(consent)
                    encoded = model.encode(window)
            texts.append(model.words(window, encoded, language))
        return " ".join(filter(None, texts))

    def _hebrew_model(self, consent: Consent) -> "Whisper":
        try:
            return self._model(HEBREW_MODEL, consent)
        except ServiceError as error:
            raise HebrewModelMissingError(sentence_of(error)) from error

    def _first_source(self) -> str:
        chosen = STOCK_MODEL if self._is_default else self._settings.speech
        is_folder = chosen.startswith(("~", ".")) or Path(chosen).is_absolute() or Path(chosen).is_dir()
        return folder_named(chosen) if is_folder else chosen

    def _model(self, source: str, consent: Consent) -> "Whisper":
        from mizeh_core.models.speech.whisper import Whisper

        with self._lock:
            if source not in self._models:
                if needs_download(source):
                    self._get_leave(source, consent)
                try:
                    self._models[source] = Whisper(whisper_folder(source))
                # CTranslate2, safetensors and the tokenizer raise bare exceptions for a damaged file.
                except Exception as error:
                    cause = error if isinstance(error, MizehError) else f"it is unfit: {error!r}"
                    raise ServiceError(Report("media.no_model", model=source, cause=cause)) from error
            return self._models[source]

    def _get_leave(self, source: str, consent: Consent) -> None:
        """Naming a model in the settings is a yes."""
        if not self._is_default:
            if size := download_bytes(source):
                log.info("MIZEH_SPEECH names %s, a download of %s MB.", source, f"{size // MEGABYTE:,}")
        elif not consent(source, _MEGABYTES[source]):
            raise ServiceError(Report("media.needs_download", model=source, megabytes=_MEGABYTES[source]))
