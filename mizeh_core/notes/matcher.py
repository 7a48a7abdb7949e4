"""The one matcher with which rules write notes. `language/cues.py` says how a pattern is written.

CUES = matcher("payments")  # notes/data/payments.yaml
CUES.has("repaid", text), CUES.states("repaid", text, unless="not_yet")
"""

from functools import cache

from mizeh_core.language.cues import Cues


@cache
def matcher(name: str) -> Cues:
    return Cues("mizeh_core.notes", name)
