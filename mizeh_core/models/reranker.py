"""A local cross-encoder, which reads a question together with a text and scores how well the text answers it."""

from collections.abc import Sequence
from pathlib import Path

from mizeh_core.errors import MizehError
from mizeh_core.models.files import folder_named, load_model, prepared_folder
from mizeh_core.models.known_results import check_reranker
from mizeh_core.models.runtime import LazyModel, Mask, Matrix, TextModel
from mizeh_core.settings import Settings

DEFAULT_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_MOST_TOKENS = 160
# A pair runs by itself: an int8 model rounds a whole batch on one scale, so batch-mates would move its score.
_BATCH_TOKENS = 1


def _scores(output: Matrix, mask: Mask) -> Matrix:
    if output.shape != (len(mask), 1):
        raise MizehError("it does not give one score for a pair of texts")
    return output


class Reranker:
    def __init__(self, folder: Path) -> None:
        self._model = TextModel(folder, _scores, most_tokens=_MOST_TOKENS, batch_tokens=_BATCH_TOKENS)
        # The wrong sort of model fails here, where it can be done without, and not in the middle of a search.
        self("question", ["text"])

    def __call__(self, question: str, texts: Sequence[str]) -> list[float]:
        """A logit for each text: higher is better. The end of a long text is not read."""
        distinct = list(dict.fromkeys(texts))
        if not distinct:
            return []
        scores = dict(zip(distinct, self._model([(question, text) for text in distinct])[:, 0], strict=True))
        return [float(scores[text]) for text in texts]


class LazyReranker(LazyModel[Reranker]):
    """The reranker that the settings name, loaded when first needed."""

    def __init__(self, settings: Settings) -> None:
        chosen = settings.reranker
        super().__init__("MIZEH_RERANKER is none." if chosen == "none" else "", "Ranking without it.")
        self.name = DEFAULT_RERANKER if chosen == "local" else folder_named(chosen)

    def fetch(self) -> None:
        """Download, convert and check it now if that was never done, so that the first question does not wait."""
        with self._lock:
            if not self.problem:
                self._attempt(self._prepare)

    def _prepare(self) -> None:
        prepared_folder(self.name, self._open)

    def _open(self, folder: Path) -> Reranker:
        reranker = Reranker(folder)
        if self.name == DEFAULT_RERANKER:
            check_reranker(reranker)
        return reranker

    def _load(self) -> Reranker:
        return load_model(self.name, self._open)

    def _describe(self, error: Exception) -> str:
        return f"The reranker {self.name} is not available ({error}): see MIZEH_RERANKER."
