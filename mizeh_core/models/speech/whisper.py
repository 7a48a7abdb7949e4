"""One Whisper model, on CTranslate2."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
from tokenizers import Tokenizer

from mizeh_core.models.speech.audio import Samples, log_mel
from mizeh_core.models.speech.repetition import is_looping, without_loops

# Whisper's own thresholds: a window is taken for noise if it looks like no speech and its words are unlikely too.
_NO_SPEECH, _UNLIKELY = 0.6, -1.0
_SECOND_TRY = {"beam_size": 3, "repetition_penalty": 1.3, "no_repeat_ngram_size": 6}


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def encode(self, window: Samples) -> Any:
        return self._model.encode(ctranslate2.StorageView.from_array(log_mel(window, self._model.n_mels)))

    def languages(self, encoded: Any) -> dict[str, float]:
        """Each language's code and its probability, the likeliest first."""
        if not self._model.is_multilingual:
            return {"en": 1.0}
        return {token.strip("<|>"): share for token, share in self._model.detect_language(encoded)[0]}

    def words(self, encoded: Any, language: str) -> str:
        task = [f"<|{language}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        prompt = ["<|startoftranscript|>", *task, "<|notimestamps|>"]
        text = self._generate(encoded, prompt, beam_size=1)
        return without_loops(self._generate(encoded, prompt, **_SECOND_TRY)) if is_looping(text) else text

    def _generate(self, encoded: Any, prompt: Sequence[str], **options: float) -> str:
        (result,) = self._model.generate(encoded, [prompt], return_scores=True, return_no_speech_prob=True, **options)
        if result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNLIKELY:
            return ""
        text: str = self._tokenizer.decode(result.sequences_ids[0]).strip()
        return text if any(map(str.isalnum, text)) else ""
