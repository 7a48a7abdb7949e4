from datetime import date

import pytest

from mizeh import Assistant
from mizeh_core.sample import sample_workspace
from tests.support import offered


@pytest.mark.parametrize("today", [date(2026, 12, 31), date(2028, 2, 29), date(2035, 7, 4)], ids=str)
def test_the_sample_shows_its_stories_on_any_day(today):
    with sample_workspace(today=today) as workspace, Assistant(workspace) as assistant:

        def ask(text):
            return assistant.ask(text, thread=text, now=f"{today}T09:00")

        assert offered(ask("מה דורון שאל אותי?")) == ["Doron Yaskovich", "דורון אלוני"]
        code = ask("מה הקוד לדלת?")
        assert code["headline"] == "7305"
        assert "4418" in code["text"]
        assert ask("How much did I pay for electricity in the last 12 months?")["headline"] == "₪2,918.10"
        week = ask("What is coming up in the next 7 days?")["text"]
        assert all(plan in week for plan in ("vet", "Birthday dinner", "389.90", "אסיפת דיירים"))
