"""What speaks for or against a candidate: the question's words, a value of the wanted sort, its wording, its age."""

from collections.abc import Iterable, Sequence
from math import log1p

from mizeh_core.language.clock import DAY
from mizeh_core.notes.record import Said
from mizeh_core.notes.replies import only_asks
from mizeh_core.notes.values import denies, tells_of_change, value_note
from mizeh_core.search.likeness import USUAL_WORDS, add_likeness_features
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup, strongest
from mizeh_core.search.prose import is_prose
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, PLAIN_SORTS, TIME_SORTS, holds_sort, pick_value
from mizeh_core.search.weighing import best_first
from mizeh_core.values.money import is_about_money
from mizeh_core.values.times import When

KEPT = 24
# Candidates whose shares of the question differ by less than this hold as much of it.
_AS_MUCH = 0.2
# A time with no day, such as "at eight", is over once its message is this old.
_TALK_DAYS = 30
_SHORT_QUESTION, _BARE_REPLY_WORDS = 4, 2
_IMPLIED, _ON_THE_DAY = 0.85, 0.9


def _is_implied(lookup: Lookup, found: Candidate) -> bool:
    """An address need not say "address", nor a message of the day asked about say "did"."""
    wanted = lookup.plan["wanted"]
    if not lookup.query.is_loose:
        return False
    if lookup.is_of_few_days and found.features.get("period", 0.0) >= _ON_THE_DAY:
        return True
    is_price = wanted == "amount" and is_about_money(found.exchange) and holds_sort(found.text, wanted)
    is_plain = wanted in PLAIN_SORTS and holds_sort(found.text, wanted, surely=True)
    return (found.is_theirs or "continues" in found.features) and (is_price or is_plain)


def _word_features(lookup: Lookup, found: Candidate) -> dict[str, float]:
    query, concepts = lookup.query, lookup.query.concepts
    cover = query.coverage(found.strengths)
    is_of_occasion = lookup.is_of_few_days and lookup.plan["wanted"] not in ESSENTIAL_SORTS
    others = [i for i in range(len(concepts)) if i not in query.needed]
    optional = [found.strengths.get(i, 0.0) for i in others if concepts[i].weight]
    hints = [found.strengths.get(i, 0.0) for i in others if not concepts[i].weight]
    return {
        "cover": cover,
        "cover_terse": cover * lookup.needs_few_words,
        "own_cover": query.coverage(found.own),
        "own_label": query.coverage(found.own) * (found.item.is_document and lookup.plan["wanted"] in ESSENTIAL_SORTS),
        "weakest": min((found.strengths.get(i, 0.0) for i in query.needed), default=0.0),
        "optional": max(optional, default=0.0),
        "names_the_day": max(hints, default=0.0) * found.features.get("period", 0.0) * is_of_occasion,
        "hints": sum(hints) / len(hints) if hints else 0.0,
    }


def _is_misdated(lookup: Lookup, found: Candidate, when: When) -> bool:
    """Prose is not written on one day: its "today" is no date, and what it tells of did not happen next year."""
    is_ahead = when.day is not None and when.day > lookup.calendar.now.date()
    is_unanchored = when.day is not None and when.is_relative and not when.time
    return is_prose(found.text) and (is_unanchored or (lookup.manner.is_past and is_ahead))


def _value_features(lookup: Lookup, found: Candidate) -> dict[str, float]:
    wanted, calendar = lookup.plan["wanted"], lookup.calendar_at(found.item.time)
    value = found.value = found.value or pick_value(found.text, wanted, lookup.query, calendar)
    if value and value.when and found.item.is_document and _is_misdated(lookup, found, value.when):
        value = found.value = None
    if wanted in ESSENTIAL_SORTS:
        is_bare = value is not None and value.sort in ("digits", "number") and wanted == "amount"
        is_money = bool(found.item.is_document) or is_about_money(found.exchange)
        return {"essential_value": value.fit if value else 0.0, "maybe_no_money": float(is_bare and not is_money)}
    if wanted not in TIME_SORTS:
        return {"value" if wanted else "any_value": value.fit * lookup.needs_few_words if value else 0.0}
    if lookup.manner.is_past or not value:
        return {"past_date": value.fit if value else 0.0}
    day = (value.when.last_day or value.when.day) if value.when else None
    today = lookup.calendar.now.date()
    is_over = day < today if day else (today - calendar.now.date()).days > _TALK_DAYS
    return {"date": value.fit, "ahead": float(not is_over), "has_day": float(day is not None and wanted != "time")}


def _wording_features(lookup: Lookup, found: Candidate) -> dict[str, float]:
    denial = {"denies": float(lookup.manner.is_negated and denies(found.text))}
    if found.item.is_document:
        return {**denial, "size_document": log1p(len(found.text.split()) / USUAL_WORDS)}
    said = found.sentence
    told = [message.text or "" for message in found.lead_in if not only_asks(message.text or "")]
    with_lead_in = Said(found.item, "\n".join([*told, found.text]))
    has_matter = found.own or found.value or found.features["answers"]
    is_decided = float(value_note(with_lead_in).state == "done")
    return {
        **denial,
        "gives_name": float(lookup.plan["wanted"] == "name" and bool(said.find("gives_name"))),
        "size": log1p(len(said) / USUAL_WORDS),
        "tells_of_self": float(said.has("first_person") and found.is_theirs),
        "tells_when": float(
            lookup.manner.is_past and lookup.plan["wanted"] in TIME_SORTS and bool(said.find("time_told"))
        ),
        "ends_asking": float(found.text.rstrip().endswith("?")),
        "says_nothing": float(not has_matter and len(said) <= _BARE_REPLY_WORDS),
        "changed": float(bool(found.value and tells_of_change(with_lead_in.text)) and not lookup.manner.is_past),
        "decided": is_decided,
        "decided_as_asked": is_decided * lookup.manner.asks_decision,
        "tentative": float(found.note.state == "proposed"),
    }


def _is_near_last(lookup: Lookup, found: Candidate, last: Candidate | None) -> bool:
    if last is None or found.item.is_document != last.item.is_document:
        return False
    if found.item.is_document:
        return found.item.id == last.item.id
    # What was just quoted is no answer to the next question, unless it holds a value that is now asked for.
    is_new = found.item.id != last.item.id or lookup.plan["wanted"] in (*ESSENTIAL_SORTS, *TIME_SORTS)
    return is_new and found.item.chat_id == last.item.chat_id and abs(found.time - last.time) < DAY


def _mark_newest(lookup: Lookup, pool: Sequence[Candidate]) -> None:
    """Of the candidates that hold as much of the question as any."""
    telling = [found for found in pool if not found.asks and found.features["weakest"] >= PRESENT]
    if lookup.plan["wanted"]:
        telling = [found for found in telling if found.value] or telling
    top = max((found.features["cover"] for found in telling), default=0.0)
    equals = [found for found in telling if found.features["cover"] >= top - _AS_MUCH]
    newest = max((found.time for found in equals), default=0)
    for found in equals:
        found.features["newest_past" if lookup.manner.is_past else "newest"] = float(newest - found.time < DAY)


def add_features(
    lookup: Lookup, candidates: Iterable[Candidate], last: Candidate | None, kept: int = KEPT
) -> list[Candidate]:
    """The best few, scored, best first. `last` is what the previous answer quoted."""
    pool = list(candidates)
    for found in pool:
        if _is_near_last(lookup, found, last):
            found.features["continues" if lookup.plan["link"] == "continue" else "near_last"] = 1.0
        if _is_implied(lookup, found):
            found.strengths = strongest((found.strengths, 1.0), (dict.fromkeys(lookup.query.needed, 1.0), _IMPLIED))
        found.features |= _word_features(lookup, found)
    # Reading the values of every candidate is slow, and so it waits for the cut unless a value is asked for.
    for stage in (_value_features, _wording_features):
        if stage is _wording_features or not lookup.plan["wanted"]:
            pool = best_first(pool, "choice")[:kept]
        for found in pool:
            found.features |= stage(lookup, found)
    if len(lookup.manner.words) > _SHORT_QUESTION:
        add_likeness_features(lookup, pool)
    _mark_newest(lookup, pool)
    return best_first(pool, "choice")
