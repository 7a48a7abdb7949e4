"""The answer with no model: counts, or the few best quotations with who, where and when."""

from collections.abc import Iterator, Sequence

from mizeh_core.answers.explaining import explanation, what_was_searched
from mizeh_core.dialogue.menus import describe
from mizeh_core.dialogue.records import Plan
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import MOST_CHARACTERS, Say, isolate, shorten
from mizeh_core.people.activity import activity_of
from mizeh_core.search.evidence import Findings, Quote

_REPLY_CHARACTERS = 200


def length(lines: Sequence[str]) -> int:
    """With each line's end and its direction mark."""
    return sum(len(line) + 2 for line in lines)


def source_line(number: int, who: str, where: str, time: str | None, *, is_document: bool) -> str:
    when = (time or "")[: 10 if is_document else 16].replace("T", " ")
    return f"[{number}] " + " · ".join(
        [*(isolate(shorten(part, 60)) for part in (who, where) if part), *filter(None, [when])]
    )


def _words(say: Say, text: str, size: int) -> str:
    lines = " / ".join(line for line in text.split("\n") if line.strip())
    return f'"{isolate(shorten(lines, size))}"' if lines else say("no_text")


def _quotation(say: Say, number: int, quote: Quote, *, with_source: bool) -> list[str]:
    source = source_line(number, quote["who"], quote["where"], quote["time"], is_document=quote["is_document"])
    lines = ["", source] if with_source else []
    lines.append(_words(say, quote["text"], 420))
    if reply := quote.get("reply"):
        lines.append(f"↳ {isolate(shorten(reply['who'], 60))}: {_words(say, reply['text'], _REPLY_CHARACTERS)}")
    return lines


def _counts(say: Say, findings: Findings) -> Iterator[str]:
    for name, count in findings["counts"]:
        amount = say(f"count.{findings['counted']}", count=count)
        amount = say("at_least", amount=amount) if findings.get("is_lower_bound") else amount
        yield f"{isolate(name)}: {amount}" if name else amount


def quoted_answer(turn: Turn, say: Say, plan: Plan, findings: Findings, notes: Sequence[str]) -> list[str]:
    """The lines of the answer, after the notes, short enough for a phone."""
    lines = [*notes, explanation(turn, say, plan)]
    for person in turn.directory.persons(plan["people"])[:3] if plan["kind"] == "who" else ():
        facts = [
            describe(turn, say, activity_of(turn.workspace.archive, turn.directory, person)),
            *(isolate(p, "ltr") for p in person.phones[:2]),
        ]
        lines.append(f"{isolate(person.name)}: {', '.join(facts)}")
    if findings.get("counts"):
        return [*lines, *list(_counts(say, findings))[:20]]
    if not findings["evidence"]:
        return (
            lines
            if plan["kind"] == "who" and plan["people"]
            else [*notes, say("nothing"), *what_was_searched(turn, say, plan)]
        )
    lines += [say("closest")] if findings.get("is_closest") else []
    room, number, quotes = MOST_CHARACTERS - length([say("more"), ""]) - 20, 0, findings["quotes"]
    for previous, quote, following in zip([None, *quotes], quotes, [*quotes[1:], None], strict=False):
        is_new = not _same_document(previous, quote)
        block = _quotation(say, number + is_new, quote, with_source=is_new)
        block += [quote["url"]] if quote["url"] and not _same_document(following, quote) else []
        if length([*lines, *block]) > room:
            return [*lines, "", say("more")]
        lines, number = lines + block, number + is_new
    return [*lines, "", say("more")] if findings.get("has_more") else lines


def _same_document(other: Quote | None, quote: Quote) -> bool:
    return (
        other is not None
        and quote["is_document"]
        and (other["where"], other["time"]) == (quote["where"], quote["time"])
    )
