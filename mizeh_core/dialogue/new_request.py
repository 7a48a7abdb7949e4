"""Reading a message that is not the reply to an open question."""

from copy import deepcopy

from mizeh_core import limits
from mizeh_core.dialogue.choice_words import reply_sentence
from mizeh_core.dialogue.menu_reply import choice_in, choose, named_in
from mizeh_core.dialogue.records import Menu, Option, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.dates import period_at
from mizeh_core.language.layout import isolate
from mizeh_core.language.lexicon import phrase_at, relation_of
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of, language_of, one_line, printable
from mizeh_core.names import Grade
from mizeh_core.question.markup import Teaching, teachings
from mizeh_core.question.mention import Mention, span_of
from mizeh_core.question.mentions import find_mentions, mention_in
from mizeh_core.question.name_at import WordType, word_type

_LONGEST_ALIAS = 4


def open_request(turn: Turn, text: str) -> Request:
    text = one_line(printable(text))
    language = language_of(text[: limits.QUESTION_CHARACTERS], turn.memory.get("language", "en"))
    request = Request(text=text, language=language, time=turn.seconds, action="ask", mentions=[], notes=[], answered=[])
    if len(text) > limits.QUESTION_CHARACTERS:
        return _stop({**request, "text": ""}, turn.say(request)("long_question", count=limits.QUESTION_CHARACTERS))
    if not text or turn.workspace.archive.is_empty():
        return _stop(request, turn.say(request)("empty_archive" if text else "empty_question"))
    s = Sentence(text)
    if text.startswith("@"):
        return _binding(turn, request, s)
    taught = (_teaching(turn, request, found) for found in teachings(s))
    special = _correction(turn, text) or next(filter(None, taught), None) or _small_talk(turn, request, s)
    return special or {**request, "mentions": find_mentions(s, turn.directory, turn.calendar(request))}


def _stop(request: Request, note: str) -> Request:
    return {**request, "action": "stop", "notes": [note]}


def _small_talk(turn: Turn, request: Request, s: Sentence) -> Request | None:
    """These get a word in return, and leave the thread's focus as it was."""

    def is_all(*kinds: str) -> bool:
        return len({i for kind in kinds for span in s.find(kind) for i in span}) == len(s)

    if len(s) == 1 and s.key(0).isdecimal() and len(s.key(0)) < 3:
        key = "no_menu"
    elif is_all("thanks", "greeting") and not any(map(turn.directory.book.holds, s.keys)):
        key = "thanked" if is_all("thanks") and (len(s) or "?" not in s.text) else "help"
    else:
        return None
    return _stop(request, turn.say(request)(key))


def _binding(turn: Turn, request: Request, s: Sentence) -> Request:
    """`@Name` binds the thread, and a question may follow it. A bare `@` unbinds."""
    if not len(s):
        return {**request, "action": "unbind"}
    bound = mention_in(s, range(len(s)), turn.directory, groups=True)
    if (
        not bound
        or bound["kind"] == "relative"
        or (len(span_of(bound)) == 1 and len(s) == 2 and word_type(s.key(1)) is WordType.RARE)
    ):
        return _stop(request, turn.say(request)("unknown_person", name=isolate(s.written(range(min(len(s), 3))))))
    if span_of(bound).stop == len(s):
        return {
            **request,
            "action": "bind",
            "binds": True,
            "mentions": [bound],
            "language": turn.memory.get("language", request["language"]),
        }
    rest = [
        item
        for item in find_mentions(s, turn.directory, turn.calendar(request))
        if span_of(item).start >= span_of(bound).stop
    ]
    language = language_of(s.text[s.words[span_of(bound).stop].start :], request["language"])
    return {**request, "binds": True, "mentions": [bound, *rest], "language": language}


def _teaching(turn: Turn, request: Request, found: Teaching) -> Request | None:
    who, alias = _who_and_alias(turn, found)
    keys = keys_of(alias)
    is_relative = bool(relation_of(keys)) or "my" in keys[:1] or "שלי" in keys[-1:]
    if not 0 < len(keys) <= _LONGEST_ALIAS or (
        not is_relative and all(word_type(key) is WordType.STOP for key in keys)
    ):
        return None
    if phrase_at("not_alias", keys, 0) or period_at(keys, 0, turn.calendar(request)):
        return None
    if who is None or (who["kind"] != "pronoun" and who["readings"][0]["grade"] > Grade.LIKELY and not found.is_sure):
        is_name = is_relative and word_type(next(iter(keys_of(found.who)), "a")) is WordType.GIVEN
        return (
            _stop(request, turn.say(request)("unknown_person", name=isolate(found.who)))
            if is_name or (found.is_sure and found.alias)
            else None
        )
    # "Dana is Dana Levi" would take a name away from someone, so a plain statement may teach only a new word.
    if not found.is_sure and not is_relative and turn.directory.match(alias).owners and who["kind"] != "pronoun":
        return None
    return {**request, "action": "teach", "alias": alias, "mentions": [who]}


def _who_and_alias(turn: Turn, found: Teaching) -> tuple[Mention | None, str]:
    s = Sentence(found.who)
    if found.alias or not len(s):
        return named_in(turn, s, pronouns=True, strangers=False) if len(s) else None, found.alias
    for size in range(len(s) - 1, 0, -1):
        if who := named_in(turn, Sentence(s.written(range(size))), pronouns=True, strangers=False):
            return who, s.text[s.words[size + (s.key(size) == "as" and size + 1 < len(s))].start :].strip("\"' ")
    return None, ""


def _correction(turn: Turn, text: str) -> Request | None:
    """ "No, the other one" runs the last question again. So does another of its menu's numbers."""
    last, s = turn.memory.get("request"), reply_sentence(text)
    is_number = len(s) == 1 and s.key(0).isdecimal()
    if not last or not (is_number or phrase_at("correction", s.keys, 0)):
        return None
    for menu in [*reversed(last["answered"]), *_unasked_menus(turn, last)]:
        request = deepcopy(last)
        taken = request["mentions"][menu["mention"]]["readings"][0]["people"]
        others = tuple(i for i, option in enumerate(menu["options"]) if option["person"] not in taken)
        choice = choice_in(s, menu)
        is_other = choice.kind == "other" or (s.is_a(len(s) - 1, "reply_other") and len(others) == 1)
        picked = others if is_other else choice.options
        if picked and not set(picked).isdisjoint(others) and not (is_number and menu["time"] is None):
            choose(request, menu, picked, is_meant=len(picked) == 1 or (choice.is_meant and not is_other))
            return {**request, "notes": []}
    return None


def _unasked_menus(turn: Turn, request: Request) -> list[Menu]:
    """The menus that the thread's memory made needless."""
    asked = {menu["mention"] for menu in request["answered"]}
    return [
        Menu(type="entity_match", mention=position, options=options, time=None, misses=0)
        for position, item in enumerate(request["mentions"])
        if position not in asked
        and (
            options := [
                Option(person=p.id, reading=0, interpretation=p.name, description="")
                for p in turn.directory.persons(item["offered"])
            ]
        )
    ]
