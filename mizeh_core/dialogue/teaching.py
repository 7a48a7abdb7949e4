"""Statements that teach a name: "call him Skipper", "my mother is Ruth"."""

from mizeh_core.dialogue.menu_reply import named_in
from mizeh_core.dialogue.records import Request, stopped
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate
from mizeh_core.language.lexicon import phrase_at, relation_of
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of, plain_quotes
from mizeh_core.names import Grade
from mizeh_core.names.trades import role_words
from mizeh_core.question.markup import Teaching, teachings
from mizeh_core.question.mention import Mention
from mizeh_core.question.name_at import WordType, word_type
from mizeh_core.values.dates import period_at

_LONGEST_ALIAS = 4


def teaching(turn: Turn, request: Request) -> Request | None:
    readings = (_read(turn, request, found) for found in teachings(Sentence(request["text"])))
    return next(filter(None, readings), None)


def _is_plainly_meant(text: str, found: Teaching, who: Mention, alias: str) -> bool:
    """ "Call Dana now" and "the driver is Dana" have the shape of teaching, and are not."""
    keys = keys_of(alias)
    if Sentence(text).find("teaching_marker") or f'"{alias}"' in plain_quotes(text):
        return True
    noun = " ".join(key for key in keys if key not in ("my", "שלי"))
    if relation_of(keys) or (len(noun.split()) < len(keys) and role_words(noun)):
        return True
    is_name_like = alias[0].isupper() or word_type(keys[0]) in (WordType.GIVEN, WordType.RARE)
    return found.is_sure and (who["kind"] == "pronoun" or is_name_like)


def _read(turn: Turn, request: Request, found: Teaching) -> Request | None:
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
            stopped(request, turn.say(request)("unknown_person", name=isolate(found.who)))
            if is_name or (found.is_sure and found.alias)
            else None
        )
    # "Dana is Dana Levi" would take a name away from someone, so a plain statement may teach only a new word.
    if not found.is_sure and not is_relative and turn.directory.match(alias).owners and who["kind"] != "pronoun":
        return None
    needs_yes = not _is_plainly_meant(request["text"], found, who, alias)
    return {**request, "action": "teach", "alias": alias, "mentions": [who], "needs_yes": needs_yes}


def _who_and_alias(turn: Turn, found: Teaching) -> tuple[Mention | None, str]:
    s = Sentence(found.who)
    if found.alias or not len(s):
        return named_in(turn, s, pronouns=True, strangers=False) if len(s) else None, found.alias
    for size in range(len(s) - 1, 0, -1):
        if who := named_in(turn, Sentence(s.written(range(size))), pronouns=True, strangers=False):
            return who, s.text[s.words[size + (s.key(size) == "as" and size + 1 < len(s))].start :].strip("\"' ")
    return None, ""
