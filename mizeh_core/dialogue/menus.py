"""The options of a numbered question, described so that a person can choose at a glance."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mizeh_core.dialogue.plan import make_plan, search_request
from mizeh_core.dialogue.records import AmbiguityType, Menu, Option, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.clock import to_time
from mizeh_core.language.layout import Say, isolate, shorten
from mizeh_core.language.text import keys_of, split_words, strip_marks
from mizeh_core.people.activity import Activity, activity_of
from mizeh_core.people.directory import Person
from mizeh_core.question.mention import Mention, Reading

_GROUPS_SHOWN = 2


def describe(turn: Turn, say: Say, activity: Activity) -> str:
    return ", ".join(_facts(turn, say, activity)) or say("option.contact")


def _facts(turn: Turn, say: Say, activity: Activity) -> Iterator[str]:
    if activity.messages or activity.has_direct_chat:
        yield say("option.whatsapp")
        if activity.groups:
            yield from [say("option.direct")] if activity.has_direct_chat else []
            yield say(
                "option.groups",
                groups=", ".join(isolate(shorten(title, 40)) for title in activity.groups[:_GROUPS_SHOWN]),
            )
        yield say("option.messages", count=activity.messages) if activity.messages else say("option.silent")
    if activity.last_message is not None:
        day = to_time(activity.last_message).date()
        yield say(
            "option.last",
            when={0: say("today"), 1: say("yesterday")}.get((turn.now.date() - day).days, day.isoformat()),
        )
    for document in activity.documents[:1]:
        yield say("option.paperless" if document.source == "paperless" else "option.document")
        yield isolate(shorten(document.title, 50))
        yield from [say("option.more", count=len(activity.documents) - 1)] if activity.documents[1:] else []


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
        offered = [(0, person) for person in directory.persons(turn.memory.get("recent", []))]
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

    options = []
    namesakes = Counter(person.name for person in {person.id: person for _, person in offered}.values())
    for number, person in offered if kind == "missing_context" else sorted(offered, key=likelihood):
        parts = [_how_read(say, item, item["readings"][number])] if kind == "name_parsing" else []
        parts += [isolate(phone, "ltr") for phone in person.phones[:1] if namesakes[person.name] > 1]
        parts.append(describe(turn, say, activities[person.id]))
        parts += [say("option.topic", topic=isolate(shorten(topic, 40)))] if person.id in on_topic else []
        options.append(
            Option(person=person.id, reading=number, interpretation=person.name, description=", ".join(parts))
        )
    _tell_twins_apart(options)
    return Menu(type=kind, mention=position, options=options, time=turn.seconds, misses=0)


def _who_mentions(turn: Turn, request: Request, people: list[Person]) -> tuple[str, set[int]]:
    if request["action"] != "ask":
        return "", set()
    wanted = replace(search_request(turn, make_plan(turn, request), request["text"]), namesakes=[])
    return " ".join(wanted.topic), turn.workspace.searcher.who_mentions(wanted, people) if wanted.topic else set()


def _tell_twins_apart(options: list[Option]) -> None:
    """When nothing else differs, the id that `mizeh people` shows does."""
    lines = Counter((option["interpretation"], strip_marks(option["description"])) for option in options)
    for option in options:
        if lines[option["interpretation"], strip_marks(option["description"])] > 1:
            option["description"] += f", #{option['person']}"
