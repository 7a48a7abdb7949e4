"""A search's answer as a result: the value first, or the closest thing, or a plain word that there is nothing."""

from dataclasses import replace

from mizeh_core.archive.messages import Message
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.quotations import conversation_of, earlier_line, quote_of, value_text, with_passage, worth_quoting
from mizeh_core.kinds.recent import latest
from mizeh_core.kinds.result import Result
from mizeh_core.language.layout import isolate, listing
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.search.answering import Finding, by_conversation
from mizeh_core.search.evidence import Quote, marks_of_item
from mizeh_core.search.gathering import gather
from mizeh_core.search.lookup import Candidate, Lookup
from mizeh_core.search.query import Concept
from mizeh_core.search.sureness import is_near, is_terse, missing
from mizeh_core.search.wanted_values import SUITS

_CLOSEST_QUOTES, _FEATURES_EXPLAINED = 2, 8
# A rival that is this close in score makes a headline a guess.
_CLEAR_LEAD = 0.4
_BESIDE_CHARACTERS, _SHORT_TEXT = 20, 80
_SECRETS = ("code", "number")


def result_of(inquiry: Inquiry, answer: Finding) -> Result:
    is_found = answer.is_sure and answer.candidates
    if not is_found and not any(is_near(answer.lookup, found) for found in answer.candidates[:_CLOSEST_QUOTES]):
        return _nothing(inquiry, answer)
    return _sure(inquiry, answer) if answer.is_sure or not inquiry.plan["topic"] else _closest(inquiry, answer)


def _nothing(inquiry: Inquiry, answer: Finding) -> Result:
    """What someone wrote last is the closest to what they did not write."""
    plan = inquiry.plan
    if inquiry.scope.people and not plan["wanted"] and not plan["steps_back"]:
        other = latest(inquiry.changed(topic=[]))
        if other.quotes:
            closest = replace(other, found="closest", quotes=other.quotes[:_CLOSEST_QUOTES], has_more=False)
            return closest if plan["topic"] else other
    lacking = [answer.lookup.query.concepts[i].word for i in answer.lookup.query.needed]
    return Result("nothing", lines=[inquiry.say("nothing_about", topic=isolate(" ".join(lacking)))] * bool(lacking))


def _result(inquiry: Inquiry, answer: Finding, quoted: list[Candidate], has_more: bool) -> Result:
    gather(inquiry.collector, answer.lookup, answer.ranking, [*quoted, *answer.others[-1:]])
    quotes = [quote_of(inquiry, answer.lookup, found) for found in quoted]
    document = quoted[0].item.id if quoted and quoted[0].item.is_document else None
    best = answer.candidates[0]
    features = sorted(best.features.items(), key=lambda feature: -abs(feature[1]))[:_FEATURES_EXPLAINED]
    reasons = ", ".join(f"{name} {size:.2f}" for name, size in features if size)
    return inquiry.result(
        "answer" if quotes else "nothing",
        quotes=quotes,
        document=document,
        has_more=has_more,
        reasons=reasons,
        is_from_a_bill=best.is_bill_field,
    )


def _can_lead(lookup: Lookup, best: Candidate) -> bool:
    """A long text has many numbers, and one is the count asked for only if the thing counted stands beside it."""
    value, wanted = best.value, lookup.plan["wanted"]
    if not (wanted and value and value.is_clear and value.fit >= SUITS):
        return False
    beside = best.text[max(value.start - _BESIDE_CHARACTERS, 0) : value.end + _BESIDE_CHARACTERS]
    return wanted != "quantity" or len(best.text) < _SHORT_TEXT or bool(lookup.strengths(beside))


def _sure(inquiry: Inquiry, answer: Finding) -> Result:
    quoted, has_more = worth_quoting(inquiry, answer)
    if inquiry.plan["cursor"] or not quoted:
        return _result(inquiry, answer, quoted, has_more)
    quoted = with_passage(answer.lookup, quoted)
    result, best = _result(inquiry, answer, quoted, has_more), answer.candidates[0]
    result.quotes[0].note = earlier_line(inquiry, best, answer.others)
    if result.quotes[0].note:
        result.quotes[0].cited += [mark for other in answer.others for mark in marks_of_item(other.item)]
    rivals = [found for found in quoted[1:] if best.score - found.score < _CLEAR_LEAD]
    if any(not (found.value and best.value and found.value.identity == best.value.identity) for found in rivals):
        return result
    if _can_lead(answer.lookup, best) and (headline := value_text(inquiry, best)):
        return replace(result, headline=headline)
    return replace(result, leads_with_quote=not best.asks or bool(inquiry.scope.people))


def _doubt(inquiry: Inquiry, best: Candidate, lacking: list[Concept], writer: str) -> str:
    say, names = inquiry.say, [person.name for person in inquiry.scope.people]
    if lacking:
        return say("closest.topic", topic=isolate(" ".join(concept.word for concept in lacking)))
    if names and best.may_be_anothers and writer not in ("", *names):
        return say("closest.person", name=listing(say, names[:1]), other=isolate(writer))
    return say("closest")


def _show_conversations(inquiry: Inquiry, answer: Finding, quotes: list[Quote], quoted: list[Candidate]) -> None:
    """A quotation that an earlier conversation has shown stands alone."""
    shown = set[str]()
    for quote, found in zip(quotes, quoted, strict=True):
        if isinstance(found.item, Message) and found.is_a_line and quote.id not in shown:
            lines = conversation_of(inquiry, answer, found.item, is_alone=len(quoted) == 1)
            quote.conversation = [line for line in lines if line.id not in shown]
            shown.update(line.id for line in quote.conversation)


def _closest(inquiry: Inquiry, answer: Finding) -> Result:
    answer = by_conversation(answer)
    lookup, best = answer.lookup, answer.candidates[0]
    quoted, has_more = worth_quoting(inquiry, answer)
    result = _result(inquiry, answer, quoted, has_more)
    if not quoted:
        return result
    lacking = sorted(missing(lookup, best), key=lookup.query.concepts.index) if is_terse(lookup) else []
    # Another person's code is no help, and could be taken for the answer.
    if inquiry.plan["wanted"] in _SECRETS and any(is_given_name(concept.word) for concept in lacking):
        for quote, found in zip(result.quotes, quoted, strict=True):
            quote.text = quote.text.replace(found.value.text, "…") if found.value else quote.text
    else:
        _show_conversations(inquiry, answer, result.quotes, quoted)
    line = _doubt(inquiry, best, lacking, result.quotes[0].who)
    return replace(result, found="closest", lines=[line], cited=inquiry.collector.cited())
