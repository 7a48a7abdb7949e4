"""Models that turn texts into vectors: a local one on ONNX Runtime, or one at an OpenAI-compatible server."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from mizeh_core.errors import MizehError, ServiceError
from mizeh_core.language.lexicon import stop_words
from mizeh_core.language.text import split_words
from mizeh_core.models.files import DEFAULT_MODEL, folder_named, load_model
from mizeh_core.models.known_results import check_embedder
from mizeh_core.models.runtime import LazyModel, Mask, TextModel
from mizeh_core.models.runtime import Matrix as Matrix
from mizeh_core.services import describe_model_error, model_clients, stay_private
from mizeh_core.settings import Settings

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


def _averaged(tokens: Matrix, mask: Mask) -> Matrix:
    return _unit_length((tokens * mask[:, :, None].astype(np.float32)).sum(axis=1))


class LocalEmbedder:
    """Averages the tokens' vectors, as the default model was trained to."""

    def __init__(self, folder: Path) -> None:
        self._model = TextModel(folder, _averaged, most_tokens=_MOST_TOKENS, batch_tokens=_BATCH_TOKENS)

    def __call__(self, texts: Sequence[str]) -> Matrix:
        return self._model([_gist(text) for text in texts])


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
            **model_clients(url),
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


class LazyEmbedder(LazyModel[Embedder]):
    """The model that the settings name, loaded when first needed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        chosen = settings.embeddings
        is_folder = chosen.startswith((".", "~")) or Path(chosen).is_absolute()
        self._is_local = is_folder or chosen == "local"
        self.is_remote = not self._is_local and chosen != "none"
        self.name = DEFAULT_MODEL if chosen == "local" else folder_named(chosen) if is_folder else chosen
        problem = "MIZEH_EMBEDDINGS is none: set it to local." if chosen == "none" else ""
        super().__init__(problem, "Searching by words only.")

    def _describe(self, error: Exception) -> str:
        return f"The embedding model {self.name} is not available ({error}): see MIZEH_EMBEDDINGS."

    def _open(self, folder: Path) -> Embedder:
        embedder = LocalEmbedder(folder)
        if self.name == DEFAULT_MODEL:
            check_embedder(embedder)
        return embedder

    def _load(self) -> Embedder:
        if self._is_local:
            return load_model(self.name, self._open)
        if not (self._settings.embeddings_url or self._settings.model_url):
            raise MizehError("MIZEH_EMBEDDINGS_URL is not set")
        if self._settings.model_exclude_chats and self._settings.embeddings_server()[0] == self._settings.model_url:
            raise MizehError("its server would be sent the chats that MIZEH_MODEL_EXCLUDE_CHATS keeps from it")
        return ServerEmbedder(self._settings)
