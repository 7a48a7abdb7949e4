"""Models that turn texts into vectors: a local one on ONNX Runtime, or one at an OpenAI-compatible server."""

import logging
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from mizeh_core.errors import MizehError, ServiceError
from mizeh_core.language.lexicon import stop_words
from mizeh_core.language.text import split_words
from mizeh_core.models.files import DEFAULT_MODEL, prepared_folder
from mizeh_core.services import describe_model_error, stay_private
from mizeh_core.settings import Settings

log = logging.getLogger(__name__)
Matrix = NDArray[np.float32]
_MOST_TOKENS, _BATCH_TOKENS = 192, 512


class Embedder(Protocol):
    def __call__(self, texts: Sequence[str]) -> Matrix:
        """A row of length 1 for each text."""


def _unit_length(rows: Matrix) -> Matrix:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9), np.float32)


def _gist(text: str) -> str:
    """Words of grammar and punctuation are half of a chat's tokens, and so of the work. Recall is the same without."""
    content = {word.key: word.text for word in split_words(text) if word.key not in stop_words()}
    # A word by itself lands near every other lone word, so a short text stays whole.
    return " ".join(content.values()) if len(content) > 2 else text


class LocalEmbedder:
    """Averages the tokens' vectors, as the default model was trained to."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The model is small: a batch on each core is quicker than all cores on one batch.
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._inputs = {given.name for given in self._session.get_inputs()}
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._truncation = Truncation(_MOST_TOKENS)

    def _run(self, rows: Sequence[Sequence[int]]) -> Matrix:
        ids = np.zeros((len(rows), max(map(len, rows))), np.int64)
        mask = np.zeros_like(ids)
        for i, row in enumerate(rows):
            ids[i, : len(row)], mask[i, : len(row)] = row, 1
        given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        return _unit_length((tokens * mask[:, :, None].astype(np.float32)).sum(axis=1))

    def __call__(self, texts: Sequence[str]) -> Matrix:
        rows = [self._tokenizer.encode(_gist(text), padding=None, truncation=self._truncation).ids for text in texts]
        order = sorted(range(len(rows)), key=lambda i: -len(rows[i]))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
            vectors = np.concatenate(list(pool.map(self._run, _batches([rows[i] for i in order]))))
        return vectors[np.argsort(order)]


def _batches(longest_first: Sequence[Sequence[int]]) -> Iterator[Sequence[Sequence[int]]]:
    """Texts of a length go together, so little is spent on padding."""
    start = 0
    while start < len(longest_first):
        size = max(_BATCH_TOKENS // len(longest_first[start]), 1)
        yield longest_first[start : start + size]
        start += size


class ServerEmbedder:
    def __init__(self, settings: Settings) -> None:
        stay_private()
        from langchain_openai import OpenAIEmbeddings
        from pydantic import SecretStr

        url, key = settings.embeddings_server()
        # With the length check on, it would download a tokenizer and send OpenAI's token ids in place of text.
        self._client = OpenAIEmbeddings(
            model=settings.embeddings,
            base_url=url,
            api_key=SecretStr(key or "unused"),
            openai_proxy=None,
            timeout=settings.model_timeout,
            max_retries=1,
            check_embedding_ctx_length=False,
            chunk_size=32,
            model_kwargs={"encoding_format": "float"},
        )

    def __call__(self, texts: Sequence[str]) -> Matrix:
        try:
            rows = np.array(self._client.embed_documents(list(texts)), np.float32)
        # A server that is not quite OpenAI's can fail anywhere in the client.
        except Exception as error:
            raise ServiceError(
                f"The embedding server failed ({describe_model_error(error)}): check MIZEH_EMBEDDINGS_URL."
            ) from error
        if rows.ndim != 2 or len(rows) != len(texts) or not rows.size or not np.isfinite(rows).all():
            raise ServiceError("The embedding server did not send a vector for each text: check MIZEH_EMBEDDINGS.")
        return _unit_length(rows)


class LazyEmbedder:
    """The model that the settings name, loaded when first needed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        chosen = settings.embeddings
        is_folder = chosen.startswith((".", "~")) or Path(chosen).is_absolute()
        self._is_local = is_folder or chosen == "local"
        self.is_remote = not self._is_local and chosen != "none"
        self.name = (
            DEFAULT_MODEL if chosen == "local" else str(Path(chosen).expanduser().resolve()) if is_folder else chosen
        )
        self.problem = "MIZEH_EMBEDDINGS is none: set it to local." if chosen == "none" else ""
        """Why there is no model."""
        self._model: Embedder | None = None
        self._lock = threading.Lock()

    def get(self) -> Embedder | None:
        """With no model to be had, this warns once."""
        with self._lock:
            if self._model is None and not self.problem:
                try:
                    self._model = self._load()
                # ONNX Runtime and the tokenizer raise bare exceptions for a damaged file.
                except Exception as error:  # noqa: BLE001
                    self.problem = f"The embedding model {self.name} is not available ({error}): see MIZEH_EMBEDDINGS."
                    log.warning("%s Searching by words only.", self.problem)
            return self._model

    def _load(self) -> Embedder:
        if self._is_local:
            return LocalEmbedder(prepared_folder(self.name))
        if not (self._settings.embeddings_url or self._settings.model_url):
            raise MizehError("MIZEH_EMBEDDINGS_URL is not set")
        return ServerEmbedder(self._settings)
