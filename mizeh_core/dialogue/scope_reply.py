"""Reading the reply to "which group?" or "which bill?": a number, or a word in either language."""

from collections.abc import Iterable
from copy import deepcopy
from functools import cache, cached_property
from typing import NamedTuple

from mizeh_core.archive.documents import documents_by_id
from mizeh_core.dialogue.choice_words import ReplyKind, read_choice
from mizeh_core.dialogue.records import Menu, Option, Request, Within
from mizeh_core.dialogue.scope import options_for
from mizeh_core.dialogue.scope_options import concepts_in, label_of, text_of
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.clock import to_iso, to_seconds
from mizeh_core.language.lexicon import phrase_at
from mizeh_core.language.sentence import Sentence
from mizeh_core.question.groups import groups_named
from mizeh_core.question.periods import read_period
from mizeh_core.question.unspecified import GROUP, paper_words, same_subject
from mizeh_core.question.wanted import read_wanted
from mizeh_core.search.query import Query
from mizeh_core.values.dates import Period

_CHOICE_WORDS = ("reply_filler", "reply_not", "reply_and", "reply_all", "reply_other", "reply_last", "correction")


class ScopeChoice(NamedTuple):
    kind: ReplyKind
    options: tuple[Option, ...] = ()
    is_settled: bool = False
    """False when the reply only narrows the options down."""
    period: Period | None = None
    """Of "the gas one from March"."""


def _scopes(options: Iterable[Option]) -> list[Within]:
    return [option["within"] for option in options if option["within"]]


class _OptionWords:
    """Which options a word fits: by title or sender, by a word for the same subject, or by what a document says."""

    def __init__(self, turn: Turn, options: list[Option]) -> None:
        self._turn = turn
        self._scopes = _scopes(options)
        self._series = [
            list(documents_by_id(turn.workspace.archive, one["documents"]).values()) for one in self._scopes
        ]
        pairs = zip(options, self._series, strict=True)
        self._labels = [f"{option['interpretation']} {label_of(turn, series)}" for option, series in pairs]
        self.named = cache(self._named)

    @cached_property
    def _texts(self) -> list[str]:
        return [text_of(self._turn, series) for series in self._series]

    def _named(self, word: str) -> set[int]:
        turn, searcher = self._turn, self._turn.workspace.searcher
        if word.isdecimal() or Sentence(word).is_stop(0):
            return set()
        query, kindred = searcher.with_index(lambda: (searcher.words([word]), searcher.words(same_subject(word))))
        chats = set(groups_named(word, turn.directory))
        titled = {i for i, within in enumerate(self._scopes) if chats.intersection(within["chats"])}
        titled |= _holding(query, self._labels)
        return titled or _holding(kindred, self._labels) or _holding(query, self._texts)


def _holding(query: Query, texts: list[str]) -> set[int]:
    return {position for position, text in enumerate(texts) if concepts_in(query, text)}


def pick(turn: Turn, request: Request, menu: Menu, reply: Sentence) -> ScopeChoice:
    options = menu["options"]
    if menu["unlisted"]:
        listed = [option["within"] for option in options]
        options = [*options, *(option for option in options_for(turn, request) if option["within"] not in listed)]
    period = read_period(reply, set(), turn.calendar(request))[0]
    set_aside = {*paper_words(reply), *(period.words if period else ())}
    kept = [i for i in range(len(reply)) if i not in set_aside and not reply.is_a(i, "group")]
    s = Sentence("".join(reply.gap(i) + reply.words[i].text for i in kept) + reply.gap(len(reply)))
    words = _OptionWords(turn, options)
    choice = read_choice(s, words.named, [""] * len(options))
    content = [i for i in range(len(s)) if s.key(i).isalpha() and not s.is_stop(i) and not s.is_a(i, *_CHOICE_WORDS)]
    # "Internet password" has a word of an option, and is a question of its own.
    wants_value = bool(read_wanted(s, frozenset(content)).sort)
    is_own_question = len(content) > 1 and (wants_value or choice.kind == "miss")
    if is_own_question and choice.kind in ("choice", "miss"):
        return ScopeChoice("question")
    is_unlisted_number = any(key.isdecimal() and int(key) > len(menu["options"]) for key in s.keys if len(key) < 3)
    if is_unlisted_number and choice.kind == "choice":
        return ScopeChoice("miss")
    # Several groups can be read together. Several bills have no one answer.
    is_settled = len(choice.options) == 1 or (choice.is_meant and menu["sort"] == GROUP)
    return ScopeChoice(choice.kind, tuple(options[i] for i in choice.options), is_settled, period)


def with_choice(request: Request, menu: Menu, picked: ScopeChoice) -> Request:
    chosen, question = _scopes(picked.options), request["question"].copy()
    if picked.period:
        since, until = picked.period.since, picked.period.until
        question["since"] = since.isoformat() if since else None
        question["until"] = to_iso(to_seconds(until) - 1) if until else None
    within = Within(
        chats=[chat for one in chosen for chat in one["chats"]],
        documents=[document for one in chosen for document in one["documents"]],
        subject=[word for one in chosen for word in one["subject"]],
    )
    return {**request, "question": question, "within": within, "scope_menu": menu, "notes": []}


def another_scope(turn: Turn, last: Request, s: Sentence) -> Request | None:
    """After the answer: another of the menu's numbers, "no, the other one" or "and the car?"."""
    menu = last["scope_menu"]
    opener = phrase_at("follow_up", s.keys, 0)
    is_number = len(s) == 1 and s.key(0).isdecimal() and "[" not in s.text
    leans = opener or phrase_at("correction", s.keys, 0) or s.key(0).startswith("ו")
    if not menu or not (is_number or leans):
        return None
    rest = Sentence(s.written(range(opener, len(s)))) if 0 < opener < len(s) and not s.has("reply_not") else s
    picked = pick(turn, last, {**menu, "unlisted": 0}, rest)
    others = tuple(option for option in menu["options"] if option["within"] != last["within"])
    if picked.kind == "other" and len(others) == 1:
        picked = ScopeChoice("choice", others, is_settled=True)
    is_new = picked.is_settled and any(option in others for option in picked.options)
    return with_choice(deepcopy(last), menu, picked) if is_new else None
