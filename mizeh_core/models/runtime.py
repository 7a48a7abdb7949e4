"""What the local text models share: running one on ONNX Runtime, and loading it when it is first needed."""

import logging
import os
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from mizeh_core.models.tokenizing import Tokens, shared_tokenizer

log = logging.getLogger(__name__)
Matrix = NDArray[np.float32]
Mask = NDArray[np.int64]
_Model = TypeVar("_Model")
_MOST_THREADS = 8
# The pause after a failed load doubles each time, between these.
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 10.0, 600.0
# Enough to load a model that is on the disk. A download goes on behind the answer.
_RETRY_WAIT_SECONDS = 5.0


class TextModel:
    """A folder's `model.onnx` and `tokenizer.json`. `to_rows` makes a batch's output into a row for each input."""

    def __init__(
        self, folder: Path, to_rows: Callable[[Matrix, Mask], Matrix], *, most_tokens: int, batch_tokens: int
    ) -> None:
        # Or it keeps a device id and reports to Microsoft, from before the call below can stop it.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Truncation

        self._tokenizer = shared_tokenizer(folder)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The models are small: a batch on each core is quicker than all cores on one batch.
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._inputs = {given.name for given in self._session.get_inputs()}
        self._truncation = Truncation(most_tokens)
        self._to_rows, self._batch_tokens = to_rows, batch_tokens

    def __call__(self, inputs: Sequence[str | tuple[str, str]]) -> Matrix:
        """A row for each text, or pair of texts."""
        encoded = [self._tokenizer.encode(given, self._truncation) for given in inputs]
        order = sorted(range(len(encoded)), key=lambda i: -len(encoded[i].ids))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            rows = np.concatenate(list(pool.map(self._run, self._batches([encoded[i] for i in order]))))
        return rows[np.argsort(order)]

    def _batches(self, longest_first: Sequence[Tokens]) -> Iterator[Sequence[Tokens]]:
        """Texts of a length go together, so little is spent on padding."""
        start = 0
        while start < len(longest_first):
            size = max(self._batch_tokens // len(longest_first[start].ids), 1)
            yield longest_first[start : start + size]
            start += size

    def _run(self, batch: Sequence[Tokens]) -> Matrix:
        ids, mask, types = np.zeros((3, len(batch), len(batch[0].ids)), np.int64)
        for i, text in enumerate(batch):
            length = len(text.ids)
            ids[i, :length], mask[i, :length], types[i, :length] = text.ids, 1, text.type_ids
        given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
        return self._to_rows(self._session.run(None, {name: given[name] for name in self._inputs})[0], mask)


class LazyModel(ABC, Generic[_Model]):
    """A model that Mizeh can do without."""

    def __init__(self, problem: str, fallback: str) -> None:
        self.problem = problem
        """Why there is no model."""
        self.is_off = bool(problem)
        """The settings ask for none."""
        self._fallback = fallback
        self._model: _Model | None = None
        self._lock = threading.Lock()
        self._retry_at, self._pause = 0.0, _FIRST_PAUSE_SECONDS

    def get(self) -> _Model | None:
        """With no model to be had, this warns once, and tries again now and then."""
        with self._lock:
            if self._model is not None or self.is_off:
                return self._model
            if not self.problem:
                self._model = self._attempt(self._load)
            elif time.monotonic() >= self._retry_at:
                self._retry_at = float("inf")
                retry = threading.Thread(target=self._retry, daemon=True)
                retry.start()
                retry.join(_RETRY_WAIT_SECONDS)
            return self._model

    def _retry(self) -> None:
        self._model = self._attempt(self._load)
        if self._model is not None:
            self.problem = ""

    def _attempt(self, step: Callable[[], _Model | None]) -> _Model | None:
        try:
            return step()
        # ONNX Runtime and the tokenizer raise bare exceptions for a damaged file.
        except Exception as error:  # noqa: BLE001
            if not self.problem:
                log.warning("%s %s", self._describe(error), self._fallback)
            self.problem = self._describe(error)
            self._retry_at = time.monotonic() + self._pause
            self._pause = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
            return None

    @abstractmethod
    def _load(self) -> _Model: ...

    @abstractmethod
    def _describe(self, error: Exception) -> str: ...
