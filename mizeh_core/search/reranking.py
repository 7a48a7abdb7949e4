"""The reranker's say on the best few candidates."""

from collections.abc import Sequence

from mizeh_core.archive.documents import Document
from mizeh_core.models.reranker import LazyReranker, Reranker
from mizeh_core.search.lookup import Candidate, Lookup
from mizeh_core.search.weighing import best_first

RERANKED = 10
# The reranker's scores run from about -10 to 10. It cannot overturn a lead of this size.
_RERANK_SCALE, _SAFE_LEAD = 5.0, 6.0
# The message itself must survive the cut at the model's length, so only the end of what led to it is given.
_LEAD_IN_CHARACTERS = 120


def _passage(lookup: Lookup, found: Candidate) -> str:
    directory, item = lookup.scope.directory, found.item
    if isinstance(item, Document):
        return f"{item.title}: {found.text}" if any(map(str.isalpha, item.title.removesuffix(".txt"))) else found.text
    lead_in = ((message.handle_id, (message.text or "")[-_LEAD_IN_CHARACTERS:]) for message in found.lead_in)
    return " ".join(f"{directory.name_of(who)}: {text}" for who, text in (*lead_in, (item.handle_id, found.text)))


def add_reranker_scores(lookup: Lookup, candidates: Sequence[Candidate], reranker: Reranker) -> None:
    scores = reranker(lookup.plan["text"], [_passage(lookup, found) for found in candidates])
    for found, score in zip(candidates, scores, strict=True):
        found.features["rerank_terse" if lookup.needs_few_words else "rerank"] = score / _RERANK_SCALE
        found.features["rerank_best"] = max(scores) / _RERANK_SCALE


def rerank(lookup: Lookup, pool: list[Candidate], model: LazyReranker) -> list[Candidate]:
    """The model is not loaded for a short question whose words all stand in one candidate far ahead of the rest."""
    is_settled = bool(pool) and pool[0].features["weakest"] == 1 and pool[0].value is not None
    is_settled &= all(pool[0].score - other.score > _SAFE_LEAD for other in pool[1:2])
    reranker = model.get() if pool and not is_settled else None
    if reranker is None:
        return pool
    best = pool[:RERANKED]
    add_reranker_scores(lookup, best, reranker)
    best = best_first(best, "reranked")
    for found in pool[RERANKED:]:
        found.score = min(found.score, best[-1].score)
    return best + pool[RERANKED:]
