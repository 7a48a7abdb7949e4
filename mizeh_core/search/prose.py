"""A sentence of a document's prose, with as much beside it as a reader needs."""

from mizeh_core.language.lexicon import words
from mizeh_core.language.text import keys_of, sentence_spans
from mizeh_core.search.expansion import QUOTE_CHARACTERS

Span = tuple[int, int]
_LEAST_WORDS, _OPENING_WORDS = 6, 2
_UNFINISHED = (";", ":")


def is_prose(sentence: str) -> bool:
    """As a line of a bill or a form is not."""
    return len(sentence.split()) >= _LEAST_WORDS and sentence.rstrip('"”)').endswith((".", *_UNFINISHED))


def _before(text: str, start: int) -> int:
    """Where the paragraph's previous sentence starts."""
    reach = max(start - QUOTE_CHARACTERS, text.rfind("\n", 0, start) + 1)
    return next((reach + first for first, _ in reversed(sentence_spans(text[reach:start]))), start)


def _after(text: str, end: int) -> int:
    """Where the paragraph's next sentence ends."""
    rest = text[end : end + QUOTE_CHARACTERS].partition("\n")[0]
    return next((end + last for _, last in sentence_spans(rest)), end)


def passage(text: str, sentence: Span, *, has_room: bool) -> Span:
    """What names its "he" or "this", and what finishes it. With room, also what follows: a question's words often
    stand in one sentence and its answer in the next."""
    start, end = sentence
    if not is_prose(text[start:end]):
        return sentence
    leans_back = not words("refers_back").isdisjoint(keys_of(text[start:end])[:_OPENING_WORDS])
    if leans_back and has_room and end - _before(text, start) < QUOTE_CHARACTERS:
        start = _before(text, start)
    if (has_room or text[:end].endswith(_UNFINISHED)) and _after(text, end) - start < QUOTE_CHARACTERS:
        end = _after(text, end)
    return start, end
