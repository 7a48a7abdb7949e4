"""A numbered question: its options, described so that a person can choose at a glance, and its pages."""

from collections import Counter

from mizeh_core.archive.threads import cited_mark
from mizeh_core.dialogue.plan import own_plan
from mizeh_core.dialogue.records import AmbiguityType, Menu, Option, Request, new_menu, new_option
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.descriptions import GROUPS_SHOWN, describe
from mizeh_core.language.layout import Say, isolate, shorten
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of, split_words, strip_marks
from mizeh_core.people.activity import Activity, activity_of
from mizeh_core.people.directory import Person
from mizeh_core.question.mention import Mention, Reading
from mizeh_core.search.scope import Scope

PAGE = 10
_SHOWN_WHOLE = 25
"""A menu of up to this many options is easier to scroll than to page."""


def _how_read(say: Say, item: Mention, found: Reading) -> str:
    size = len(split_words(found["name"]))
    rest = " ".join(word.text for word in split_words(item["text"])[size:])
    letters = keys_of(item["text"])[0].removesuffix(keys_of(found["name"])[0])
    if letters or rest:
        first, second = (letters, found["name"]) if letters else (found["name"], rest)
        return say("option.reading", name=isolate(first), rest=isolate(second))
    return say("option.whole", name=isolate(found["name"]))


def make_menu(turn: Turn, request: Request, position: int, kind: AmbiguityType) -> Menu:
    say, item, directory = turn.say(request), request["mentions"][position], turn.directory
    offered = [
        (number, person)
        for number, found in enumerate(item["readings"])
        for person in directory.persons(found["people"])
    ]
    if kind == "missing_context" and item["kind"] == "pronoun":
        offered = [(0, person) for person in directory.persons(turn.memory["recent"])]
    activities = {person.id: activity_of(turn.workspace.archive, directory, person) for _, person in offered}
    topic, on_topic = (
        _who_mentions(turn, request, [person for _, person in offered]) if kind == "entity_match" else ("", set())
    )

    def likelihood(pair: tuple[int, Person]) -> tuple[object, ...]:
        number, activity = pair[1].id, activities[pair[1].id]
        return (
            pair[0],
            number not in on_topic,
            not (activity.has_direct_chat and activity.messages),
            -activity.latest,
            -activity.messages,
        )

    options: list[Option] = []
    groups = {chat.title: chat.id for chat in directory.chats.values() if chat.peer_id is None}
    namesakes = Counter(person.name for person in {person.id: person for _, person in offered}.values())
    for number, person in offered if kind == "missing_context" else sorted(offered, key=likelihood):
        parts = [_how_read(say, item, item["readings"][number])] if kind == "name_parsing" else []
        parts += [isolate(phone, "ltr") for phone in person.phones[:1] if namesakes[person.name] > 1]
        parts.append(describe(activities[person.id], say, turn.days(request)))
        parts += [say("option.topic", topic=isolate(shorten(topic, 40)))] if person.id in on_topic else []
        option = new_option(person.id, person.name, ", ".join(parts))
        options.append({**option, "reading": number, "cited": _marks(activities[person.id], groups)})
    _tell_twins_apart(options)
    return new_menu(kind, position, options, turn.seconds)


def _marks(activity: Activity, groups: dict[str, int]) -> list[str]:
    chats = [cited_mark("chat", groups[title]) for title in activity.groups[:GROUPS_SHOWN]]
    return [*chats, *(cited_mark("document", document.id) for document in activity.documents[:1])]


def marks_of(option: Option) -> list[str]:
    """What showing it gives away, so that `forget` can find the thread."""
    if not option["within"]:
        return [cited_mark("handle", option["person"]), *option["cited"]]
    chats, documents = option["within"]["chats"], option["within"]["documents"][:1]
    return [*(cited_mark("chat", chat) for chat in chats), *(cited_mark("document", one) for one in documents)]


def _who_mentions(turn: Turn, request: Request, people: list[Person]) -> tuple[str, set[int]]:
    if request["action"] != "ask":
        return "", set()
    plan = own_plan(turn, request)
    scope = Scope({**plan, "not_people": []}, turn.directory).of(people)
    return " ".join(plan["topic"]), turn.workspace.searcher.who_mentions(scope) if plan["topic"] else set()


def _tell_twins_apart(options: list[Option]) -> None:
    """When nothing else differs, the id that `mizeh people` shows does."""
    lines = Counter((option["interpretation"], strip_marks(option["description"])) for option in options)
    for option in options:
        if lines[option["interpretation"], strip_marks(option["description"])] > 1:
            option["description"] += f", #{option['person']}"


def shown_positions(menu: Menu) -> range:
    """Options keep their numbers from page to page, and any of them can be chosen."""
    start = menu["start"]
    return range(start, min(start + PAGE, len(menu["options"]))) if is_paged(menu) else range(len(menu["options"]))


def is_paged(menu: Menu) -> bool:
    return len(menu["options"]) > _SHOWN_WHOLE


def asks_for_more(s: Sentence) -> bool:
    covered = {i for span in s.find("reply_more") for i in span}
    rest = (i for i in range(len(s)) if i not in covered)
    return bool(covered) and all(s.is_stop(i) or s.is_a(i, "reply_filler", "command", "courtesy") for i in rest)


def next_page(menu: Menu) -> Menu:
    """After the last page comes the first."""
    return {**menu, "start": shown_positions(menu).stop % len(menu["options"]), "misses": 0}
