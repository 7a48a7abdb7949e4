"""A question on a topic."""

from dataclasses import replace

from mizeh_core.kinds.cards import from_cards
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.recent import latest
from mizeh_core.kinds.result import Found, Result
from mizeh_core.search.topical import Gathered, Ranking

_NAMING, _CLOSEST_QUOTES = 60, 3


def _result(gathered: Gathered) -> Result:
    evidence = gathered.collector.evidence()
    found: Found = "nothing" if not evidence else "closest" if gathered.is_closest else "answer"
    cited = gathered.collector.cited()
    return Result(found, quotes=gathered.quotes, evidence=evidence, cited=cited, document=gathered.document)


def search(inquiry: Inquiry) -> Result:
    plan, scope = inquiry.plan, inquiry.scope
    if plan["topic"] == plan["sort_words"] and (card := from_cards(inquiry, scope.people)):
        return card
    if scope.people:
        return _of_people(inquiry)
    if plan["names"]:
        return _of_stranger(inquiry)
    topical, query = inquiry.searcher.topical(scope), inquiry.searcher.query(plan)
    ranking = topical.relevant(topical.rank(query, scope.exact), query)
    if not ranking and plan["document"]:
        return _result(
            replace(topical.gather(topical.opening(plan["document"]), query), is_closest=bool(plan["topic"]))
        )
    if not ranking and plan["subject"] == "documents":
        return search(inquiry.changed(subject="any"))
    return _result(topical.gather(ranking, query))


def _of_people(inquiry: Inquiry) -> Result:
    """What they wrote of it; else what others wrote of it and of them; else, as the closest, their latest."""
    plan, scope, searcher = inquiry.plan, inquiry.scope, inquiry.searcher
    topical, query = searcher.topical(scope), searcher.query(plan)
    own = topical.relevant(topical.rank(query, scope.involving), query)
    speaks = topical.speaks_of_it(own, query)
    if plan["role"] not in ("from", "to"):
        named = searcher.query(plan, plan["names"])
        others = topical.naming(topical.relevant(topical.rank(named, scope.everyone), named), named)
        if any(topical.is_hit(item, named) for item in others) and not speaks:
            return _result(topical.gather(others, named))
        known = {item.message.id for item in own.messages}
        own.messages = sorted(
            [*own.messages, *(m for m in others.messages if m.message.id not in known)], key=lambda m: -m.score
        )
    if speaks:
        return _result(topical.gather(own, query))
    if plan["subject"] == "documents":
        return search(inquiry.changed(subject="any"))
    other = latest(inquiry.changed(subject="any", topic=[]))
    if not (plan["topic"] and other.quotes):
        return other
    return replace(other, found="closest", quotes=other.quotes[:_CLOSEST_QUOTES], has_more=False)


def _of_stranger(inquiry: Inquiry) -> Result:
    """Only what holds the whole name counts. Within those documents, the topic is looked for everywhere."""
    plan, everyone, searcher = inquiry.plan, inquiry.scope.everyone, inquiry.searcher
    topical, name = searcher.topical(inquiry.scope), searcher.words((), plan["names"])
    naming = topical.naming(topical.rank(name, everyone, _NAMING), name)
    if not plan["topic"] or not naming:
        return _result(topical.gather(naming, name))
    query, documents = searcher.query(plan, plan["names"]), tuple({chunk.document.id for chunk in naming.chunks})
    chunks = topical.rank(query, replace(everyone, documents=documents)).chunks if documents else []
    # The name's own hits come too: the children of an agreement carry their father's surname.
    messages = topical.naming(topical.rank(query, everyone, _NAMING), query).messages if naming.messages else []
    ranking = Ranking(messages, chunks)
    is_closest = not any(topical.is_hit(item, query) for item in ranking)
    return _result(replace(topical.gather(ranking, query), is_closest=is_closest))
