"""Choosing among candidates: each sign counts for its weight, and the reranker has a say on the best few."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import exp, log1p

from mizeh_core.archive.documents import Document
from mizeh_core.datafiles import load_table
from mizeh_core.language.clock import DAY
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of, without_finals
from mizeh_core.models.reranker import LazyReranker, Reranker
from mizeh_core.search.exchanges import only_asks
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup, strongest
from mizeh_core.search.prose import is_prose
from mizeh_core.search.query import bm25
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, PLAIN_SORTS, TIME_SORTS, holds_sort, pick_value
from mizeh_core.values.times import When

KEPT, RERANKED = 24, 10
# The reranker's scores run from about -10 to 10. It cannot overturn a lead of this size.
_RERANK_SCALE, _SAFE_LEAD = 5.0, 6.0
_AS_GOOD = 0.1
_TERSE_WORDS, _USUAL_WORDS = 3, 12
_TALK_DAYS, _SHORT_QUESTION, _RUN_LETTERS = 30, 4, 3
_IMPLIED, _ON_THE_DAY = 0.85, 0.9
_FIGURE_SORTS = ("amount", "quantity", "duration", "date")


@cache
def weights(name: str) -> dict[str, float]:
    return {sign: float(weight) for sign, weight in load_table("mizeh_core.search", "weights")[name].items()}


def total(signs: dict[str, float], name: str) -> float:
    table = weights(name)
    return sum([table[sign] * size for sign, size in signs.items() if sign in table])


def chance(signs: dict[str, float], name: str) -> float:
    return 1 / (1 + exp(-total(signs, name)))


def _is_implied(lookup: Lookup, found: Candidate) -> bool:
    """An address need not say "address", nor a message of the day asked about say "did"."""
    wanted = lookup.plan["wanted"]
    if not lookup.query.is_loose:
        return False
    if lookup.is_of_few_days and found.signs.get("period", 0.0) >= _ON_THE_DAY:
        return True
    is_price = wanted == "amount" and Sentence(found.exchange).has("money") and holds_sort(found.text, wanted)
    is_plain = wanted in PLAIN_SORTS and holds_sort(found.text, wanted, surely=True)
    return (found.signs.get("person") == 1 or "continues" in found.signs) and (is_price or is_plain)


def _word_signs(lookup: Lookup, found: Candidate) -> dict[str, float]:
    query, concepts = lookup.query, lookup.query.concepts
    cover, is_terse = query.coverage(found.strengths), len(query.needed) <= _TERSE_WORDS
    is_of_occasion = lookup.is_of_few_days and lookup.plan["wanted"] not in ESSENTIAL_SORTS
    others = [i for i in range(len(concepts)) if i not in query.needed]
    optional = [found.strengths.get(i, 0.0) for i in others if concepts[i].weight]
    hints = [found.strengths.get(i, 0.0) for i in others if not concepts[i].weight]
    return {
        "cover": cover,
        "cover_terse": cover * is_terse,
        "own_cover": query.coverage(found.own),
        "own_label": query.coverage(found.own) * (found.item.is_document and lookup.plan["wanted"] in ESSENTIAL_SORTS),
        "weakest": min((found.strengths.get(i, 0.0) for i in query.needed), default=0.0),
        "optional": max(optional, default=0.0),
        "names_the_day": max(hints, default=0.0) * found.signs.get("period", 0.0) * is_of_occasion,
        "hints": sum(hints) / len(hints) if hints else 0.0,
    }


def _is_misdated(lookup: Lookup, found: Candidate, when: When) -> bool:
    """Prose is not written on one day: its "today" is no date, and what it tells of did not happen next year."""
    is_ahead = when.day is not None and when.day > lookup.calendar.now.date()
    is_unanchored = when.day is not None and when.is_relative and not when.time
    return is_prose(found.text) and (is_unanchored or (lookup.is_past and is_ahead))


def _value_signs(lookup: Lookup, found: Candidate) -> dict[str, float]:
    wanted, calendar = lookup.plan["wanted"], lookup.calendar_at(found.item.time)
    value = found.value = found.value or pick_value(found.text, wanted, lookup.query, calendar)
    if value and value.when and found.item.is_document and _is_misdated(lookup, found, value.when):
        value = found.value = None
    is_terse = len(lookup.query.needed) <= _TERSE_WORDS
    if wanted in ESSENTIAL_SORTS:
        is_bare = value is not None and value.sort in ("digits", "number") and wanted == "amount"
        is_money = bool(found.item.is_document) or Sentence(found.exchange).has("money")
        return {"essential_value": value.fit if value else 0.0, "maybe_no_money": float(is_bare and not is_money)}
    if wanted not in TIME_SORTS:
        return {"value" if wanted else "any_value": value.fit * is_terse if value else 0.0}
    if lookup.is_past or not value:
        return {"past_date": value.fit if value else 0.0}
    day = (value.when.last_day or value.when.day) if value.when else None
    today = lookup.calendar.now.date()
    is_over = day < today if day else (today - calendar.now.date()).days > _TALK_DAYS
    return {"date": value.fit, "ahead": float(not is_over), "has_day": float(day is not None and wanted != "time")}


def _wording_signs(lookup: Lookup, found: Candidate) -> dict[str, float]:
    if found.item.is_document:
        return {"size_document": log1p(len(found.text.split()) / _USUAL_WORDS)}
    said = Sentence(found.text)
    told = [message.text or "" for message in found.lead_in if not only_asks(message.text or "")]
    s = Sentence("\n".join([*told, found.text])) if told else said
    is_decided = float(bool(s.find("decided")))
    return {
        "gives_name": float(lookup.plan["wanted"] == "name" and bool(said.find("gives_name"))),
        "size": log1p(len(said) / _USUAL_WORDS),
        "tells_of_self": float(said.has("first_person") and found.signs.get("person") == 1),
        "tells_when": float(lookup.is_past and lookup.plan["wanted"] in TIME_SORTS and bool(said.find("time_told"))),
        "ends_asking": float(found.text.rstrip().endswith("?")),
        "says_nothing": float(not (found.own or found.value or found.signs["answers"]) and len(said) <= 2),
        "changed": float(bool(found.value and s.find("changed")) and not lookup.is_past),
        "decided": is_decided,
        "decided_as_asked": is_decided * bool(lookup.sentence.find("decided")),
        "tentative": float(bool(said.find("tentative"))),
    }


@lru_cache(maxsize=50_000)
def _runs_in(key: str) -> frozenset[str]:
    word = f" {without_finals(key)} "
    return frozenset(word[i : i + _RUN_LETTERS] for i in range(len(word) - _RUN_LETTERS + 1))


def _letter_runs(keys: Iterable[str]) -> set[str]:
    return set().union(*map(_runs_in, keys))


def _add_likeness_signs(lookup: Lookup, pool: Sequence[Candidate]) -> None:
    """What tells the sentences of a long question's subject apart: its rare words, their order and their letters."""
    asked = lookup.sentence
    runs = _letter_runs(key for i, key in enumerate(asked.keys) if not asked.is_stop(i))
    pairs, keys = set(pairwise(asked.keys)), [keys_of(found.text) for found in pool]
    scores = [
        bm25(lookup.query.hits(found.text)[0], len(said) / _USUAL_WORDS / 2)
        for found, said in zip(pool, keys, strict=True)
    ]
    for found, said, score in zip(pool, keys, scores, strict=True):
        source = "document" if found.item.is_document else "message"
        found.signs[f"rare_words_{source}"] = score / (max(scores) or 1)
        found.signs[f"letters_{source}"] = len(runs & _letter_runs(said)) / max(len(runs), 1)
        found.signs[f"pairs_{source}"] = len(pairs.intersection(pairwise(said))) / max(len(pairs), 1)
        found.signs[f"figure_{source}"] = float(
            lookup.plan["wanted"] in _FIGURE_SORTS and any(key[0].isdecimal() for key in said)
        )


def _is_near_last(lookup: Lookup, found: Candidate, last: Candidate | None) -> bool:
    if last is None or found.item.is_document != last.item.is_document:
        return False
    if found.item.is_document:
        return found.item.id == last.item.id
    # What was just quoted is no answer to the next question, unless it holds a value that is now asked for.
    is_new = found.item.id != last.item.id or lookup.plan["wanted"] in (*ESSENTIAL_SORTS, *TIME_SORTS)
    return is_new and found.item.chat_id == last.item.chat_id and abs(found.time - last.time) < DAY


def add_signs(
    lookup: Lookup, candidates: Iterable[Candidate], last: Candidate | None, kept: int = KEPT
) -> list[Candidate]:
    """The best few, scored, best first. `last` is what the previous answer quoted."""
    pool = list(candidates)
    for found in pool:
        if _is_near_last(lookup, found, last):
            found.signs["continues" if lookup.plan["link"] == "continue" else "near_last"] = 1.0
        if _is_implied(lookup, found):
            found.strengths = strongest((found.strengths, 1.0), (dict.fromkeys(lookup.query.needed, 1.0), _IMPLIED))
        found.signs |= _word_signs(lookup, found)
    # Reading the values of every candidate is slow, and so it waits for the cut unless a value is asked for.
    for stage in (_value_signs, _wording_signs):
        if stage is _wording_signs or not lookup.plan["wanted"]:
            pool = best_first(pool, "choice")[:kept]
        for found in pool:
            found.signs |= stage(lookup, found)
    if len(lookup.sentence) > _SHORT_QUESTION:
        _add_likeness_signs(lookup, pool)
    _mark_newest(lookup, pool)
    return best_first(pool, "choice")


def _mark_newest(lookup: Lookup, pool: Sequence[Candidate]) -> None:
    """Of the candidates that hold as much of the question as any."""
    telling = [found for found in pool if not found.signs.get("asks") and found.signs["weakest"] >= PRESENT]
    telling = [found for found in telling if found.value] or telling if lookup.plan["wanted"] else telling
    top = max((found.signs["cover"] for found in telling), default=0.0)
    equals = [found for found in telling if found.signs["cover"] >= top - 2 * _AS_GOOD]
    newest = max((found.time for found in equals), default=0)
    for found in equals:
        found.signs["newest_past" if lookup.is_past else "newest"] = float(newest - found.time < DAY)


def best_first(pool: list[Candidate], name: str) -> list[Candidate]:
    for found in pool:
        found.score = total(found.signs, name)
    return sorted(pool, key=lambda found: (-found.score, -found.time, found.start))


def _passage(lookup: Lookup, found: Candidate) -> str:
    directory, item = lookup.scope.directory, found.item
    if isinstance(item, Document):
        return f"{item.title}: {found.text}" if any(map(str.isalpha, item.title.removesuffix(".txt"))) else found.text
    said = [*((m.handle_id, m.text or "") for m in found.lead_in), (item.handle_id, found.text)]
    # The message itself must survive the cut at the model's length.
    return " ".join(f"{directory.name_of(who)}: {text if text is found.text else text[-120:]}" for who, text in said)


def add_rerank_signs(lookup: Lookup, candidates: Sequence[Candidate], reranker: Reranker) -> None:
    scores = reranker(lookup.plan["text"], [_passage(lookup, found) for found in candidates])
    is_terse = len(lookup.query.needed) <= _TERSE_WORDS
    for found, score in zip(candidates, scores, strict=True):
        found.signs["rerank_terse" if is_terse else "rerank"] = score / _RERANK_SCALE
        found.signs["rerank_best"] = max(scores) / _RERANK_SCALE


def rerank(lookup: Lookup, pool: list[Candidate], model: LazyReranker) -> list[Candidate]:
    """The model is not loaded for a short question whose words all stand in one candidate far ahead of the rest."""
    is_settled = bool(pool) and pool[0].signs["weakest"] == 1 and pool[0].value is not None
    is_settled &= all(pool[0].score - other.score > _SAFE_LEAD for other in pool[1:2])
    reranker = model.get() if pool and not is_settled else None
    if reranker is None:
        return pool
    best = pool[:RERANKED]
    add_rerank_signs(lookup, best, reranker)
    best = best_first(best, "reranked")
    for found in pool[RERANKED:]:
        found.score = min(found.score, best[-1].score)
    return best + pool[RERANKED:]
