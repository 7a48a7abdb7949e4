"""What a question says of a person that only the archive can check, before anyone is asked."""

from mizeh_core.archive.documents import select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.dialogue.plan import question_of
from mizeh_core.dialogue.records import Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.people.directory import Person
from mizeh_core.question.mention import Reading
from mizeh_core.search.scope import period_of

_OF_CHATS = ("promised", "waiting", "awaiting")
_PASSAGES_READ = 5


def without_correspondents(turn: Turn, request: Request, found: Reading) -> None:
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


def by_pursuit(turn: Turn, request: Request, found: Reading) -> None:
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
