"""One Whisper model, on CTranslate2."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
from tokenizers import Tokenizer

from mizeh_core.models.speech.audio import RATE, Samples, audible_windows, halves, log_mel
from mizeh_core.models.speech.repetition import is_looping, without_loops

# Whisper's own thresholds: a window is taken for noise if it looks like no speech and its words are unlikely too.
_NO_SPEECH, _UNLIKELY = 0.6, -1.0
_SECOND_TRY = {"beam_size": 3, "repetition_penalty": 1.3, "no_repeat_ngram_size": 6}
# CTranslate2 stops at half of Whisper's 448 tokens, less the prompt in some releases.
_MOST_TOKENS = 220
# Nobody says that much in so short a time.
_SHORTEST_HALVED = 5 * RATE


class _Heard(NamedTuple):
    text: str
    is_cut_short: bool = False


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

    def words(self, window: Samples, encoded: Any, language: str) -> str:
        """A window with more words than the model can write at once is heard again in halves."""
        task = [f"<|{language}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        prompt = ["<|startoftranscript|>", *task, "<|notimestamps|>"]
        heard = self._generate(encoded, prompt, beam_size=1)
        if is_looping(heard.text):
            heard = self._generate(encoded, prompt, **_SECOND_TRY)
        if not heard.is_cut_short or len(window) < _SHORTEST_HALVED:
            return without_loops(heard.text)
        parts = (part for half in halves(window) for part in audible_windows(half))
        return " ".join(filter(None, (self.words(part, self.encode(part), language) for part in parts)))

    def _generate(self, encoded: Any, prompt: Sequence[str], **options: float) -> _Heard:
        (result,) = self._model.generate(encoded, [prompt], return_scores=True, return_no_speech_prob=True, **options)
        if result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNLIKELY:
            return _Heard("")
        tokens = result.sequences_ids[0]
        text: str = self._tokenizer.decode(tokens).strip()
        return _Heard(text, len(tokens) >= _MOST_TOKENS) if any(map(str.isalnum, text)) else _Heard("")
