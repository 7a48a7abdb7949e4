"""Each look-up's result as a model reads it, with what was left out and how to get it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from mizeh_core.answers.sources import Read, Source
from mizeh_core.kinds.result import Result
from mizeh_core.language.clock import to_time
from mizeh_core.language.layout import Say
from mizeh_core.language.regions import written_phone
from mizeh_core.language.text import strip_marks
from mizeh_core.lookups import arguments
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.calculate import Calculation
from mizeh_core.lookups.chats import ChatsPage
from mizeh_core.lookups.exchanges import Page
from mizeh_core.lookups.people import DescribedPerson, PeoplePage
from mizeh_core.lookups.places import short_id
from mizeh_core.lookups.search import SearchHit, SearchPage
from mizeh_core.lookups.table import LookUp
from mizeh_core.research.pages import PageWriter, day_of, flat, label
from mizeh_core.research.room import tokens_in
from mizeh_core.research.secrets import Secrets
from mizeh_core.search.evidence import Quote

_ENTRY_CHARACTERS, _MOST_IDS = 300, 12
_MONTH = len("2026-06")


class Told(NamedTuple):
    lines: list[str]
    found: int


def within(lines: Sequence[str], room: int) -> list[str]:
    kept = []
    for line in lines:
        if (room := room - tokens_in(line) - 1) < 0:
            break
        kept.append(line)
    return kept


def _card(person: DescribedPerson, region: str) -> str:
    fields = {
        "also": person["names"][1:],
        "role": person["roles"],
        "phone": [written_phone(phone, region) for phone in person["phones"]],
        "email": person["emails"],
        "address": person["addresses"],
        "birthday": [person["birthday"].removeprefix("--")] if person["birthday"] else [],
    }
    return "; ".join([person["name"], *(f"{name} {', '.join(values)}" for name, values in fields.items() if values)])


class Results:
    """Writes them, and keeps what was read."""

    def __init__(self, access: Access, secrets: Secrets, tell: Say) -> None:
        self.read, self._secrets, self._tell = Read(), secrets, tell
        self._region = access.directory.region
        self.pages = PageWriter(access, secrets, self.read)

    def write(self, row: LookUp, given: Any, result: Any, room: int) -> Told:
        writers: dict[str, Callable[[Any, Any, int], Told]] = {
            "search": self._search,
            "context": self._page,
            "document": self._page,
            "people": self._people,
            "chats": lambda _, page, room: self.chats(page, room),
            "calculate": self._calculation,
        }
        return self.computed(result, room) if row.kind else writers[row.name](given, result, room)

    def _keys(self, page: SearchPage, hit: SearchHit) -> list[str]:
        """Of a message, or of the line at which a piece of a document starts."""
        if hit["kind"] == "message":
            return [short_id(hit["id"])]
        name = short_id(hit["id"])
        own = (one for one in page["exchanges"] if one["kind"] == "document" and short_id(one["id"]) == name)
        lines = (line for one in own for line in one["lines"] if line["is_hit"] and line["text"].strip())
        return [f"{name}:{line['number']}" for line in lines if line["text"].strip() in hit["text"]] or [name]

    def _search(self, given: arguments.SearchArguments, page: SearchPage, room: int) -> Told:
        tell, keys = self._tell, [self._keys(page, hit)[0] for hit in page["hits"]]
        known = [key for key in dict.fromkeys(keys) if self.pages.is_shown(key)]
        is_list = not (given.text or given.has)
        lines = self.pages.write(page["exchanges"], room, is_list=is_list, newest=given.newest)
        reached = next(
            (at for at, key in enumerate(keys) if ":" in key or key[0] == "m" if not self.pages.is_shown(key)),
            len(keys),
        )
        left = page["total"] - given.offset - reached
        notes = [tell("matches.cut" if page["is_total_cut"] else "matches", count=page["total"])]
        notes += [tell("skimmed")] * is_list
        notes += [tell("unmatched", words=", ".join(page["unmatched"]))] if page["unmatched"] else []
        notes += [tell("shown_before", ids=" ".join(known[:_MOST_IDS]))] if known and not is_list else []
        closing = [tell("left_out", count=left, offset=given.offset + max(reached, 1))] if left > 0 else []
        return Told([" ".join(notes), *lines, *closing], page["total"])

    def _page(self, given: arguments.Arguments, page: Page, room: int) -> Told:
        tell, lines = self._tell, self.pages.write([page], room, is_focus=True, is_list=page["kind"] == "chat")
        if page["kind"] == "document":
            name = short_id(page["id"])
            numbers = [line["number"] for line in page["lines"] if line["text"].strip()]
            last = max((n for n in numbers if self.pages.is_shown(f"{name}:{n}")), default=page["lines"][-1]["number"])
            is_over = not page["later"] and last >= max(numbers, default=0)
            ending = tell("document_ends") if is_over else tell("document_goes_on", line=last + 1)
            return Told([*(lines or [tell("all_shown")]), ending], len(page["lines"]))
        keys = [short_id(message["id"]) for message in page["messages"]]
        shown = [key for key in keys if self.pages.is_shown(key)]
        begins, ends = not page["earlier"] and shown[0] == keys[0], not page["later"] and shown[-1] == keys[-1]
        opening = tell("chat_begins") if begins else tell("earlier", id=shown[0])
        closing = tell("chat_ends") if ends else tell("later", id=shown[-1])
        return Told([*lines, f"{tell('skimmed')} {opening} {closing}"], len(keys))

    def _people(self, given: arguments.Named, page: PeoplePage, room: int) -> Told:
        def line(person: DescribedPerson) -> str:
            groups = f"; in {', '.join(map(label, person['groups']))}" if person["groups"] else ""
            return flat(f"p{person['id']} {_card(person, self._region)}; {person['messages']} messages{groups}")

        lines = within(list(map(line, page["people"])), room)
        for person in page["people"][: len(lines)]:
            key = f"p{person['id']}"
            self.read.sources[key] = Source(key, f"person:{person['id']}", _card(person, self._region), person["name"])
        left = page["total"] - given.offset - len(lines)
        closing = [self._tell("left_out", count=left, offset=given.offset + len(lines))] if left > 0 else []
        return Told([*lines, *closing] or [self._tell("nobody")], page["total"])

    def chats(self, page: ChatsPage, room: int) -> Told:
        chats = [
            f"{short_id(chat['id'])} {label(chat['title'])}{' (group)' * chat['is_group']}, "
            f"{chat['first'][:_MONTH]} to {chat['last'][:_MONTH]}"
            for chat in page["chats"]
        ]
        documents = [
            ", ".join(filter(None, [f"{short_id(one['id'])} {label(one['title'])}", (one["time"] or "")[:_MONTH]]))
            for one in page["documents"]
        ]
        chats = within(chats, room * 3 // 4 if documents else room)
        documents = within(documents, room - tokens_in("\n".join(chats)))
        lines = [
            self._tell("chats", shown=len(chats), count=page["total_chats"]),
            *chats,
            self._tell("documents", shown=len(documents), count=page["total_documents"]),
            *documents,
        ]
        return Told(lines, page["total_chats"] + page["total_documents"])

    def _calculation(self, given: arguments.Calculate, calculation: Calculation, room: int) -> Told:
        self.read.calculations.append(calculation)
        return Told([calculation["result"]], 1)

    def _entries(self, quotes: Sequence[Quote]) -> Iterator[tuple[Source, str]]:
        for quote in (one for lead in quotes for one in (*lead.before, lead, *lead.after)):
            key, time = short_id(quote.id), None if quote.time is None else to_time(quote.time)
            source = Source(
                f"{key}:0" if quote.is_document else key, quote.id, quote.text, quote.where, quote.who, time
            )
            frame = ", ".join(
                filter(None, [label(quote.who), label(quote.where), day_of(time.isoformat() if time else None)])
            )
            words = flat(self._secrets.hidden([quote.text], quote.where)[0])[:_ENTRY_CHARACTERS]
            yield source, " ".join(filter(None, [key, flat(quote.label), f"({frame}):", words]))

    def computed(self, result: Result, room: int) -> Told:
        """What a kind of question gave."""
        worked_out = list(map(strip_marks, filter(None, [result.headline, *result.lines, *result.caveats])))
        entries = list(self._entries(result.quotes))
        lines = within([*map(flat, self._secrets.hidden(worked_out)), *(line for _, line in entries)], room)
        for source, _ in entries[: max(len(lines) - len(worked_out), 0)]:
            self.read.sources.setdefault(source.key, source)
        if result.found == "answer":
            self.read.worked_out += [*worked_out, *(strip_marks(quote.label) for quote in result.quotes if quote.label)]
        is_cut = result.has_more or len(lines) < len(worked_out) + len(entries)
        closing = [self._tell("more_entries")] * is_cut
        return Told(
            [*lines, *closing] or [self._tell("matches", count=0)], len(result.quotes) or int(bool(result.headline))
        )
