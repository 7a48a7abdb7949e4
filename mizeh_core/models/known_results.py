"""A few results that the default models must give.

A file can load and still compute nonsense, as an int8 one does on a processor that it was not made for. The bounds
leave room for any sound conversion.
"""

from collections.abc import Callable, Sequence

from mizeh_core.errors import MizehError
from mizeh_core.models.runtime import Matrix

_HEBREW = (
    "שכחתי את המטרייה באוטו",
    "שכר הדירה עולה בינואר",
)
_ENGLISH = ("I forgot the umbrella in the car", "The rent goes up in January")
# Measured: about 0.9 for a translation, and 0.1 for the other sentence.
_LEAST_SAME_COSINE, _MOST_OTHER_COSINE = 0.75, 0.3

_QUESTIONS = (
    "What is the code for the gate?",
    "מתי נוחתת הטיסה?",
)
_ANSWERS = (
    "The code for the gate is 4471",
    "הטיסה נוחתת בשמונה בערב",
)
# Measured: 7.4 and 3.7 for the answers, and about -6 for the other text.
_LEAST_ANSWER_SCORE, _MOST_OTHER_SCORE = 1.0, -3.0


def _require_pairs(table: Sequence[Sequence[float]], *, least_own: float, most_other: float) -> None:
    for row, scores in enumerate(table):
        if not all(score > least_own if row == column else score < most_other for column, score in enumerate(scores)):
            raise MizehError("it gives wrong results for texts whose results are known")


def check_embedder(embed: Callable[[Sequence[str]], Matrix]) -> None:
    cosines = embed(_HEBREW) @ embed(_ENGLISH).T
    _require_pairs(cosines.tolist(), least_own=_LEAST_SAME_COSINE, most_other=_MOST_OTHER_COSINE)


def check_reranker(score: Callable[[str, Sequence[str]], list[float]]) -> None:
    scores = [score(question, _ANSWERS) for question in _QUESTIONS]
    _require_pairs(scores, least_own=_LEAST_ANSWER_SCORE, most_other=_MOST_OTHER_SCORE)
