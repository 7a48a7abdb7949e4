"""Settling "the group" or "the bill" from the question and the thread, and asking where they leave several."""

from mizeh_core.archive.messages import message_by_id
from mizeh_core.dialogue import scope_options
from mizeh_core.dialogue.plan import make_plan
from mizeh_core.dialogue.records import Menu, Option, Request, new_menu
from mizeh_core.dialogue.scope_options import Series, concepts_in, label_of, needed_words
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.table import KINDS
from mizeh_core.question.types import TOPIC_SEARCH, Plan, Unspecified
from mizeh_core.question.unspecified import GROUP, sorts_in

MOST_OPTIONS = 8
"""More would not fit on a phone. A word still finds the rest."""


def settle_scope(turn: Turn, request: Request) -> Menu | None:
    """Sets the request's `within` if only one fits or the thread supplies one."""
    if request["scope_menu"] or request["question"]["is_given"]:
        return None
    request["within"] = None
    thing = request["question"]["unspecified"]
    options = options_for(turn, request) if thing else []
    if not thing or len(options) < 2:
        request["within"] = options[0]["within"] if options else None
        return None
    menu = new_menu("missing_context", -1, options[:MOST_OPTIONS], turn.seconds)
    return {**menu, "sort": thing["sort"], "words": thing["written"], "unlisted": len(options[MOST_OPTIONS:])}


def options_for(turn: Turn, request: Request) -> list[Option]:
    """Newest first. Empty where the search needs no limit."""
    thing, plan = request["question"]["unspecified"], make_plan(turn, request)
    if not thing or plan["chats"] or plan["stranger"] or KINDS[request["question"]["kind"]].use != "question":
        return []
    if thing["sort"] != GROUP:
        return [scope_options.series_option(turn, request, series) for series in _series(turn, request, plan, thing)]
    if plan["people"] and thing["may_be_direct_chat"]:
        return []
    groups = scope_options.groups_that_fit(turn, plan)
    # A group that the thread has named is the one, even if it was silent then.
    named = [chat for chat in turn.memory["groups"] if chat in turn.directory.chats]
    meant = [*(chat for chat in _quoted_chats(turn) if chat in groups), *named][:1] or list(groups)
    return [scope_options.group_option(turn, request, chat, groups.get(chat, turn.seconds)) for chat in meant]


def _quoted_chats(turn: Turn) -> list[int]:
    """Where the last answer was found, if it was to a question of fact."""
    last, shown = turn.memory["plan"], turn.memory["shown"]
    match shown[0].split(":") if last and last["kind"] == TOPIC_SEARCH and shown else None:
        case ["message", number] if message := message_by_id(turn.workspace.archive, int(number)):
            return [message.chat_id]
    return []


def _series(turn: Turn, request: Request, plan: Plan, thing: Unspecified) -> list[Series]:
    question = request["question"]
    is_of_one_paper = KINDS[question["kind"]].takes_paper and question["subject"] != "messages"
    if not is_of_one_paper or plan["people"] or plan["document"]:
        return []
    every = scope_options.series_of_sort(turn, thing["sort"])
    if len(every) < 2:
        return []
    searcher = turn.workspace.searcher
    others = needed_words([word for word in question["topic"] if word not in thing["noun"]], plan)
    query = searcher.with_index(lambda: searcher.words(others))
    if any(concepts_in(query, label_of(turn, series)) for series in every):
        return []
    fitting = scope_options.that_differ(turn, every, query)
    if fitting and (supplied := _from_thread(turn, every)):
        return [supplied]
    # With one left, the question's own words lead the search to it, and a chat may know better.
    return scope_options.of_period(fitting, plan) if len(fitting) > 1 else []


def _from_thread(turn: Turn, every: list[Series]) -> Series | None:
    """The one that was just quoted, that the last question's person or topic points at, or that was named before."""
    memory, searcher = turn.memory, turn.workspace.searcher
    focus, last = memory["focus"], memory["plan"]
    people = turn.directory.persons(number for group in focus["people"] for number in group)
    senders = {handle for person in people for handle in person.handle_ids}
    topic = [word for word in needed_words(last["topic"], last) if not sorts_in(word)] if last else []
    query = searcher.words(topic)

    def holding(document: int | None) -> list[Series]:
        return [series for series in every if any(one.id == document for one in series)]

    pointed_at = [
        holding(focus["document"]),
        [series for series in every if series[0].handle_id in senders],
        [series for series in every if concepts_in(query, label_of(turn, series))],
        *map(holding, memory["papers"]),
    ]
    return next((found[0] for found in pointed_at if len(found) == 1), None)
