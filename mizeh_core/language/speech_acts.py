"""What a message does: whether it asks for something."""

from mizeh_core.language.lexicon import phrase_at
from mizeh_core.language.sentence import Sentence


def asks_for_something(text: str) -> bool:
    """Whether a message is a question or a request."""
    # A link's question mark asks nothing.
    if any("?" in word and "://" not in word for word in text.split()):
        return True
    s = Sentence(text)
    opens = bool(phrase_at("asking_opener", s.keys, 0)) or (s.is_a(0, "question") and len(s) > 1 and "!" not in text)
    return opens or bool(s.find("asking"))
