import time

import pytest

from mizeh_core import limits
from mizeh_core.language.text import strip_marks
from tests.mizeh_core.sources.files import pdf
from tests.stand_ins.speech import spoken
from tests.stand_ins.waha import ENGINES, ME
from tests.support import ask, eventually, evidence, mizeh, rows

GWEN = "972505550177@c.us"


def attachments(workspace):
    return [row["attachment"] for row in rows(workspace, "message") if row.get("attachment")]


@pytest.mark.parametrize("waha", ENGINES, indirect=True)
def test_live_notes_and_documents_are_read_in_the_background(waha, speech, served, workspace):
    note = waha.holding(waha.voice_note(GWEN, name="Gwen"), spoken("The ferry leaves at nine"))
    lease = waha.holding(waha.document(GWEN, "lease.pdf"), pdf("The deposit is 9,000"))
    expired = waha.voice_note(GWEN)
    old = waha.holding(waha.voice_note(GWEN, at=time.time() - 30 * 86_400), spoken("Long ago"))
    served.start().deliver(*map(waha.event, [old, note, lease, expired]))
    eventually(lambda: sum(bool(one.get("derivation") or one.get("problem")) for one in attachments(workspace)) == 3)
    assert served.stop() == 0
    assert "leaves at nine" in evidence(ask("when does the ferry leave"))
    assert [row["text"] for row in rows(workspace, "document")] == ["The deposit is 9,000"]
    assert mizeh("media").stdout == "Read 1 voice note.\n"
    assert not waha.sent


def test_a_file_over_the_limit_is_left(waha, speech, served, workspace):
    huge = waha.holding(waha.voice_note(GWEN), bytes(limits.LIVE_FILE_BYTES + 1))
    served.start().deliver(waha.event(huge))
    (problem,) = eventually(lambda: [one["problem"] for one in attachments(workspace) if one.get("problem")])
    assert ("20 MB" in problem, speech.requests) == (True, [])


def test_the_owner_can_ask_by_voice_note(filled, waha, speech, served, workspace):
    question = waha.event(waha.holding(waha.voice_note(ME, own=True), spoken("What did Doron ask me?")))
    served.start().deliver(question, question)
    served.settle()
    heard, menu = (strip_marks(sent["text"]) for sent in waha.sent)
    assert "I heard: “What did Doron ask me?”" in heard
    assert "1. Doron Yaskovich" in menu
    served.deliver(waha.event(waha.message(ME, "1", own=True)))
    served.deliver(waha.event(waha.holding(waha.voice_note(ME, own=True), b"damaged")))
    served.settle()
    later = "\n".join(sent["text"] for sent in waha.sent[2:])
    assert ("לברלין" in later, "refused it" in later, len(waha.sent)) == (True, True, 4)
    assert not [one for one in attachments(workspace) if one.get("location", "").startswith("waha:")]
