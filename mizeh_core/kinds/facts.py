"""A search on a topic, and what is tried after it: what came of a promise, and a role that names nobody."""

from dataclasses import replace

from mizeh_core.archive.messages import message_by_id, messages_from
from mizeh_core.kinds.bills import total_in_place_of
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.kinds.upcoming import search_or_day
from mizeh_core.language.layout import isolate
from mizeh_core.language.speech_acts import does
from mizeh_core.language.text import fold
from mizeh_core.notes.acts import promises
from mizeh_core.question.own_roles import own_roles

_LATER_READ = 60


def _with_outcome(inquiry: Inquiry, result: Result) -> Result:
    """A promise does not answer "did he do it?". Its writer's last word on the matter leads."""
    sort, _, number = result.quotes[0].id.partition(":")
    promise = message_by_id(inquiry.archive, int(number)) if sort == "message" else None
    if not promise or not promises(promise.text):
        return result
    query = inquiry.searcher.words(inquiry.plan["topic"])
    later = [
        message
        for message in messages_from(inquiry.archive, promise.chat_id, promise.time, promise.id, _LATER_READ)
        if message.id != promise.id and message.handle_id == promise.handle_id and query.hits(message.text or "")[0]
    ]
    if not later:
        return result
    told = [later[-1], promise]
    for message in told:
        inquiry.collector.add_message(message)
    return inquiry.result(result.found, quotes=list(map(inquiry.collector.quote_message, told)), lines=result.lines)


def _without_role(inquiry: Inquiry, result: Result) -> Result:
    """Nobody calls himself "your brother", so the rest of the question is looked for in what anyone wrote."""
    plan, s = inquiry.plan, inquiry.sentence
    role = [s.key(i) for span in own_roles(s) for i in span]
    named = [word for word in plan["topic"] if fold(word) in role]
    rest = [word for word in plan["topic"] if word not in named]
    if not named or set(rest) <= {*plan["sort_words"], *inquiry.light_words}:
        return result
    anyones = search(inquiry.changed(topic=rest))
    if anyones.found != "answer" or not anyones.quotes:
        return result
    line = inquiry.say("role.unknown", role=isolate(" ".join(named)))
    return replace(anyones, found="closest", headline=None, leads_with_quote=False, lines=[line])


def fact(inquiry: Inquiry) -> Result:
    result = search_or_day(inquiry)
    if result.found != "answer":
        return _without_role(inquiry, result)
    if added_up := total_in_place_of(inquiry, result):
        return added_up
    is_of_outcome = does("asks_if_done", inquiry.plan["text"]) and not (
        inquiry.plan["cursor"] or inquiry.plan["wanted"]
    )
    return _with_outcome(inquiry.changed(), result) if is_of_outcome and result.quotes else result
