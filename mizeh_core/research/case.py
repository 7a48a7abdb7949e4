"""A question as it is put to a model: who asks, what came before, a map of the archive, and the first look."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from mizeh_core.archive.messages import Message
from mizeh_core.errors import MizehError
from mizeh_core.kinds.table import run
from mizeh_core.language.layout import Say
from mizeh_core.language.text import Language
from mizeh_core.lookups import arguments
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.chats import chats
from mizeh_core.lookups.conversation import title_of
from mizeh_core.lookups.exchanges import Hit, Piece, exchanges_of
from mizeh_core.lookups.hits import ranked
from mizeh_core.lookups.places import place_of, short_id
from mizeh_core.lookups.sieve import Sieve
from mizeh_core.question.types import Plan
from mizeh_core.research.leads import Leads
from mizeh_core.research.pages import flat, label
from mizeh_core.research.results import Results
from mizeh_core.research.room import BEST_DOCUMENT, SMALL_LOOK, tokens_in
from mizeh_core.research.secrets import Secrets
from mizeh_core.search.scope import Scope

_MAP_TOKENS, _MAP_ITEMS = 900, 40
_FIRST_HITS, _PIECE_CHARACTERS = 20, 300
_LAST_SOURCES, _BEST_LEADS = 2, 2


def leans_on_last(plan: Plan) -> bool:
    return bool(plan["link"] or plan["steps_back"] or plan["kind"] == "context")


class EarlierTurn(NamedTuple):
    question: str
    answer: str


@dataclass(frozen=True)
class Case:
    access: Access
    """To what the model may see."""
    question: str
    language: Language
    plan: Plan
    leads: Leads
    history: Sequence[EarlierTurn]
    last_sources: Sequence[str]
    """The ids that the last answer rested on."""

    def _hits(self, ids: Sequence[str]) -> list[Hit]:
        """Those that the model may see."""
        hits: list[Hit] = []
        for item_id in ids:
            with suppress(MizehError):
                place = place_of(self.access.archive, item_id, self.access.readable())
                hits.append(place if isinstance(place, Message) else Piece(*place, place.start + _PIECE_CHARACTERS))
        return hits

    def _searched_widely(self) -> list[Hit]:
        """Code's search keeps to the people named, and the answer is often in what somebody else wrote of them."""
        access, plan = self.access, self.plan
        wording = plan["wording"] or plan["text"]
        sought: Plan = {**access.plan(), "topic": plan["topic"], "names": plan["names"], "wording": wording}
        scope = Scope({**sought, "people": plan["people"], "chats": plan["chats"]}, access.directory)
        search = partial(ranked, access, scope, Sieve(None, "", access.calendar), anyones=True)
        return access.searcher.with_index(search).found if plan["topic"] or plan["names"] else []

    def first_hits(self) -> list[Hit]:
        last = self._hits(self.last_sources[:_LAST_SOURCES]) if leans_on_last(self.plan) else []
        leads = self._hits(self.leads["ids"][:_FIRST_HITS])
        wider = self._searched_widely()[:_FIRST_HITS]
        return list(dict.fromkeys([*last, *leads[:_BEST_LEADS], *wider, *leads]))

    def _best_document(self, results: Results) -> list[str]:
        """Document expansion: a long contract is read whole if it fits, and else in the parts that code chose."""
        parts = [(hit, size) for item_id, size in self.leads["expanded"].items() for hit in self._hits([item_id])]
        pieces = [hit._replace(end=hit.start + size) for hit, size in parts if isinstance(hit, Piece)]
        return results.pages.write(exchanges_of(self.access, pieces, whole=False), BEST_DOCUMENT)

    def _people(self, tell: Say) -> list[str]:
        directory, plan = self.access.directory, self.plan
        people = [f"{label(person.name)} (p{person.id})" for person in directory.persons(plan["named"])]
        groups = [f"{label(title_of(directory, number))} (c{number})" for number in plan["chats"]]
        return [tell("means", names=", ".join([*people, *groups]))] if people or groups else []

    def _earlier(self, secrets: Secrets, tell: Say) -> list[str]:
        lines = []
        for turn in self.history:
            said = secrets.hidden([turn.question, *turn.answer.splitlines()])
            lines += [tell("turn", question=flat(said[0]), answer=flat("\n".join(said[1:])))]
        ids = [short_id(item_id) for item_id in self.last_sources if self._hits([item_id])]
        lines += [tell("last_sources", ids=" ".join(ids))] if ids and lines else []
        return [tell("history"), *lines, ""] if lines else []

    def _computed(self, results: Results, room: int, tell: Say) -> list[str]:
        """Worked out again, since what code gave the owner may take in chats that the model may not see."""
        if not self.leads["is_computed"]:
            return []
        access = self.access
        return [
            tell("computed", kind=self.plan["kind"]),
            *results.computed(run(access.inquiry(self.plan)), room).lines,
            "",
        ]

    def opening(self, results: Results, secrets: Secrets, tell: Say, room: int, *, with_map: bool) -> str:
        """`room` is for the first look."""
        access, hits = self.access, self.first_hits()
        likeliest = {*self.plan["chats"], *(hit.chat_id for hit in hits if isinstance(hit, Message))}
        likeliest |= set(Scope(self.plan, access.directory).direct_chats)
        page = chats(access, arguments.Named(limit=_MAP_ITEMS), likeliest)
        owner = label(access.directory.owner_name)
        computed = self._computed(results, room // 3, tell)
        first_look = results.pages.write(exchanges_of(access, hits), room - tokens_in("\n".join(computed)))
        first_look += self._best_document(results) if room > SMALL_LOOK else []
        lines = [
            tell("today", day=f"{access.calendar.now:%A %Y-%m-%d}")
            + (f" {tell('owner', name=owner)}" if owner else ""),
            "",
            *([*results.chats(page, _MAP_TOKENS).lines, ""] if with_map else []),
            *self._earlier(secrets, tell),
            *computed,
            tell("first_look" if first_look else "first_look.empty"),
            *first_look,
            "",
            *self._people(tell),
            tell("question", question=self.question, language=access.say("language")),
        ]
        return "\n".join(lines)
