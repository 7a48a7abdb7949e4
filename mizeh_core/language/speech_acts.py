"""What a question to Mizeh, or a model's answer, does. The cues are in data/acts.yaml."""

from mizeh_core.language.cues import Cues

_ACTS = Cues("mizeh_core.language", "acts")


def does(act: str, text: str | None) -> bool:
    return _ACTS.has(act, text)
