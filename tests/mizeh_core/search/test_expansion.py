from dataclasses import replace

import pytest

from mizeh import Assistant
from mizeh_core.settings import Settings
from tests.support import bring, evidence, write_chat

CLAUSES = [f"{n}. The parties note ordinary matter number {n}, which changes nothing of substance." for n in range(400)]


@pytest.mark.parametrize("budget", [2000, 50_000])
def test_a_document_comes_whole_or_with_its_opening_and_the_hits_neighbours(tmp_path, budget):
    text = "\n".join(["Agreement between Omri and Lena", *CLAUSES[:300], "The harpsichord stays.", *CLAUSES[300:]])
    (tmp_path / "deal.txt").write_text(text)
    with Assistant.open(settings=replace(Settings.load(), budget=budget)) as assistant:
        bring(assistant.workspace, tmp_path / "deal.txt")
        pieces = [item["text"] for item in assistant.ask("What about the harpsichord?")["evidence"]]
    assert sum(map(len, pieces)) <= budget
    assert all(piece in text for piece in pieces)
    assert all(part in "".join(pieces) for part in ("between Omri and Lena", "harpsichord", "number 299", "number 301"))
    assert all(clause in "".join(pieces) for clause in CLAUSES) == (budget > len(text))


def test_a_message_brings_its_reply_and_nothing_of_another_chat(workspace, assistant, tmp_path):
    asked = write_chat(
        tmp_path, "Omri", "14/05/2026, 10:00 - Me: Where is the kayak?", "14/05/2026, 10:02 - Omri: Shed"
    )
    bring(workspace, asked, write_chat(tmp_path, "Lena", "14/05/2026, 10:01 - Lena: Lunch soon"))
    reply = assistant.ask("kayak")
    assert "Shed" in reply["text"]
    assert "Lunch" not in evidence(reply)


def test_the_end_of_a_long_message_can_be_found(workspace, assistant, tmp_path):
    bring(workspace, write_chat(tmp_path, "Omri", f"14/05/2026, 10:00 - Omri: {' '.join(CLAUSES)} The code is kayak."))
    assert "The code is kayak" in assistant.ask("kayak")["text"]
