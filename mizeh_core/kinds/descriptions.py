"""A person at a glance: where they write, how much and how recently."""

from collections.abc import Iterator

from mizeh_core.language.clock import to_time
from mizeh_core.language.layout import Say, isolate, shorten
from mizeh_core.people.activity import Activity
from mizeh_core.values.dates.day_names import DayNames

GROUPS_SHOWN = 2


def describe(activity: Activity, say: Say, days: DayNames) -> str:
    return ", ".join(_facts(activity, say, days)) or say("option.contact")


def _facts(activity: Activity, say: Say, days: DayNames) -> Iterator[str]:
    if activity.messages or activity.has_direct_chat:
        yield say("option.whatsapp")
        if activity.groups:
            yield from [say("option.direct")] if activity.has_direct_chat else []
            titles = (isolate(shorten(title, 40)) for title in activity.groups[:GROUPS_SHOWN])
            yield say("option.groups", groups=", ".join(titles))
        yield say("option.messages", count=activity.messages) if activity.messages else say("option.silent")
    if activity.last_message is not None:
        day = to_time(activity.last_message).date()
        near = {0: say("today"), 1: say("yesterday")}
        yield say("option.last", when=near.get((days.calendar.now.date() - day).days) or days.day(day))
    for document in activity.documents[:1]:
        yield say("option.paperless" if document.source == "paperless" else "option.document")
        yield isolate(shorten(document.title, 50))
        yield from [say("option.more", count=len(activity.documents) - 1)] if activity.documents[1:] else []
