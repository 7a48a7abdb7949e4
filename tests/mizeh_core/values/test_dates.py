from datetime import date

import pytest

from tests.support import NOW


@pytest.mark.parametrize(
    ("words", "since", "until"),
    [
        ("yesterday", "2026-06-14", "2026-06-14"),
        ("בשבוע שעבר", "2026-06-07", "2026-06-13"),
        ("in March", "2026-03-01", "2026-03-31"),
        ("in December", "2025-12-01", "2025-12-31"),
        ("במאי 2025", "2025-05-01", "2025-05-31"),
        ("on 3/4", "2026-04-03", "2026-04-03"),
        ("since Sunday", "2026-06-14", None),
    ],
)
def test_a_period_is_read_from_a_monday_in_israel_and_stated(filled, assistant, words, since, until):
    reply = assistant.ask(f"What did Doron Yaskovich write {words}?", now=NOW)
    (intent,) = reply["intents"]
    assert intent["since"][:10] == since
    assert (intent["until"] or NOW)[:10] == (until or NOW[:10])
    assert f"{date.fromisoformat(since):%a %-d %b}" in reply["text"]
