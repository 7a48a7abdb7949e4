"""Settling each mention from the question and the thread. Code decides whether to ask, never a model."""

from copy import deepcopy

from mizeh_core.archive.documents import select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.dialogue.menus import make_menu
from mizeh_core.dialogue.plan import question_of
from mizeh_core.dialogue.records import Menu, Request
from mizeh_core.dialogue.scope import settle_scope
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.table import KINDS
from mizeh_core.names import NameBook
from mizeh_core.people.directory import Person
from mizeh_core.question.mention import Mention, Reading, span_of
from mizeh_core.question.types import TOPIC_SEARCH
from mizeh_core.search.scope import period_of

_OF_CHATS = ("promised", "waiting", "awaiting")
_PASSAGES_READ = 5


def resolve(turn: Turn, given: Request) -> tuple[Request, Menu | None]:
    """The request as far as it can be settled, and the first thing that must be asked."""
    request = deepcopy(given)
    # "Remind me to call Dana" cannot be done, whichever Dana it is.
    if KINDS[request["question"]["kind"]].use == "talk":
        return request, None
    for position, item in enumerate(request["mentions"]):
        # People can be merged or forgotten while a question waits.
        for found in item["readings"]:
            found["people"] = [person.id for person in turn.directory.persons(found["people"])]
        if item["kind"] == "person" and not any(found["people"] for found in item["readings"]):
            item["kind"] = "stranger"
        if not item["is_settled"] and (menu := _settle(turn, request, position)):
            return request, menu
        item["is_settled"] = True
        if request["action"] == "ask":
            item["readings"][0]["people"] = turn.directory.with_twins(item["readings"][0]["people"])
    if request["action"] == "ask":
        request["question"] = question_of(turn, request)
        return request, settle_scope(turn, request)
    return request, None


def _settle(turn: Turn, request: Request, position: int) -> Menu | None:
    item = request["mentions"][position]
    if item["kind"] == "pronoun":
        _follow_pronoun(turn, request, item)
    # The "they" of "what did they say in the group".
    if item["kind"] == "pronoun" and request["question"]["has_plural_pronoun"] and request["question"]["means_group"]:
        return None
    if item["kind"] == "relative" and _has_topic(turn, request):
        request["question"] = {**question_of(turn, request), "kind": TOPIC_SEARCH}
        return None
    if item["kind"] == "relative" or (item["kind"] == "pronoun" and not item["is_optional"]):
        return make_menu(turn, request, position, "missing_context")
    if item["kind"] != "person" or item["is_settled"]:
        return None
    if len(item["readings"]) > 1:
        _keep_supported(turn, request, position)
    if len(item["readings"]) > 1:
        return make_menu(turn, request, position, "name_parsing")
    _narrow(turn, request, item)
    for narrow in (_by_origin, _without_correspondents) if request["action"] == "ask" else ():
        if len(item["readings"][0]["people"]) > 1 and not item["is_settled"]:
            narrow(turn, request, item["readings"][0])
    return (
        make_menu(turn, request, position, "entity_match")
        if len(item["readings"][0]["people"]) > 1 and not item["is_settled"]
        else None
    )


def _has_topic(turn: Turn, request: Request) -> bool:
    """Then a relative whom nobody is saved as need not be asked about: the answer says who wrote it."""
    if request["action"] != "ask" or request["binds"]:
        return False
    question = question_of(turn, request)
    return question["kind"] in (TOPIC_SEARCH, "promised") and bool(set(question["topic"]) - set(question["sort_words"]))


def _follow_pronoun(turn: Turn, request: Request, item: Mention) -> None:
    found, question = item["readings"][0], request["question"]
    is_plural = question["has_plural_pronoun"]
    taken = {number for other in request["mentions"] for number in other["readings"][0]["people"]}
    for focus in (turn.memory["focus"], turn.memory["bound"]):
        groups = [people for people in focus["people"] if taken.isdisjoint(people)]
        people = turn.directory.persons(number for group in (groups if is_plural else groups[-1:]) for number in group)
        if is_plural and focus["chats"]:
            item.update({"kind": "group", "chats": focus["chats"]})
        elif people and (request["action"] == "ask" or len(people) == 1):
            item["kind"], found["people"], found["name"] = "person", [person.id for person in people], people[0].name
        elif request["action"] == "ask" and focus["stranger"]:
            item["kind"], found["name"] = "stranger", focus["stranger"]
        elif question["pronoun_may_be_thing"] and focus["document"]:
            item["kind"] = "document"
        else:
            continue
        item["is_settled"] = True
        return


def _keep_supported(turn: Turn, request: Request, position: int) -> None:
    """A reading with a date stands only for those who wrote something then."""
    item, archive = request["mentions"][position], turn.workspace.archive
    supported: list[Reading] = []
    for found in item["readings"]:
        trial = deepcopy(request)
        trial["mentions"][position]["readings"] = [found]
        question = question_of(turn, trial)
        people = turn.directory.persons(found["people"])
        if question["since"] is not None and len({other["stop"] for other in item["readings"]}) > 1:
            since, until = period_of(question)
            theirs = [(person, Filter(authors=person.handle_ids, since=since, until=until)) for person in people]
            people = [
                person
                for person, then in theirs
                if next(select_messages(archive, then, page=1), None) or select_documents(archive, then)
            ]
        # Each person is offered once, if the readings can do without the repeat.
        fresh = [person for person in people if not any(person.id in other["people"] for other in supported)]
        supported += [{**found, "people": [person.id for person in fresh or people]}] if people else []
    item["readings"] = supported or item["readings"][:1]


def _narrow(turn: Turn, request: Request, item: Mention) -> None:
    """By the group that the question names, then by whom the thread was last about."""
    found, memory = item["readings"][0], turn.memory
    stranger = memory["focus"]["stranger"]
    if (
        request["action"] == "ask"
        and " " in stranger
        and len(span_of(item)) == 1
        and NameBook([(stranger.split()[0], 0)]).match(found["name"]).owners
    ):
        item.update({"kind": "stranger", "offered": found["people"]})
        found.update({"name": stranger, "people": []})
        return
    if len(found["people"]) < 2:
        return
    item["offered"] = item["offered"] or found["people"]
    chats = {chat for other in request["mentions"] for chat in other["chats"]} or set(memory["bound"]["chats"])
    is_open = found["people"] == item["offered"]
    found["people"] = turn.directory.members(found["people"], chats) or found["people"]
    # A new binding or an alias is asked about afresh, and so is a name whose options were just narrowed down.
    if is_open and request["action"] == "ask" and not (request["binds"] and item is request["mentions"][0]):
        for earlier in [*memory["settled"], *memory["bound"]["people"]]:
            if chosen := [person.id for person in turn.directory.persons(earlier) if person.id in found["people"]]:
                found["people"], item["is_settled"] = chosen, True
                return


def _without_correspondents(turn: Turn, request: Request, found: Reading) -> None:
    """A paper promises and answers nothing, and whoever sent none in a period wrote nothing then.

    What someone "said" on a topic may well be in their paper, so there they remain a rival.
    """
    question, people = question_of(turn, request), turn.directory.persons(found["people"])
    if question["subject"] == "documents" or not any(person.has_chats for person in people):
        return
    is_of_chats = question["kind"] in _OF_CHATS
    since, until = period_of(question)

    def is_silent(person: Person) -> bool:
        then = Filter(authors=person.handle_ids, since=since, until=until)
        is_dated = question["sense"] == "written" and bool(question["since"])
        return is_of_chats or (is_dated and not select_documents(turn.workspace.archive, then))

    found["people"] = [p.id for p in people if not (p.is_only_a_correspondent and is_silent(p))]


def _by_origin(turn: Turn, request: Request, found: Reading) -> None:
    """ "Dana from climbing" is the one Dana in whose chats that is talked of. The words are then no topic."""
    searcher, stop = turn.workspace.searcher, found["start"] + len(found["name"].split())
    origin = next((origin for origin in request["question"]["origins"] if origin["start"] == stop), None)
    if origin is None:
        return
    query = searcher.words(origin["words"])

    def is_of_it(person: Person) -> bool:
        chats = tuple(handle.chat_id for handle in person.handles if handle.chat_id)
        return bool(
            chats and query.weights() and searcher.matching(Filter(chats=chats), query, limit=_PASSAGES_READ)[0]
        )

    fitting = searcher.with_index(lambda: list(filter(is_of_it, turn.directory.persons(found["people"]))))
    if len(fitting) == 1:
        found["people"], found["stop"] = [fitting[0].id], max(found["stop"], origin["stop"])
