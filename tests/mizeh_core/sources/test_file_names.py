"""The names of the files that messages carry."""

import pytest

from mizeh_core.sources.whatsapp.chat import read_chat
from tests.mizeh_core.ingest.test_histories import NAMES, TAVI, TEN
from tests.mizeh_core.sources.files import pdf, word
from tests.stand_ins.databases import Said, write_android
from tests.support import bring, rows, texts, write_chat

BARE = "DOC-20260514-WA0003."
RENT = "The rent is due on the first"


@pytest.mark.parametrize(
    ("written", "text", "name"),
    [
        ("Lease.pdf • \u200e3 pages \u200edocument omitted", None, "Lease.pdf"),
        ("Lease.docx \u200edocument omitted", None, "Lease.docx"),
        ("Lease • \u200e1 page \u200edocument omitted", None, "Lease"),
        ("Sign it\nLease.pdf • \u200e3 pages \u200edocument omitted", "Sign it", "Lease.pdf"),
        ("Lease.pdf • \u200e3 Seiten \u200eDokument weggelassen", None, "Lease.pdf"),
        ("חוזה.pdf • \u200f11 דפים \u200fמסמך הושמט", None, "חוזה.pdf"),
        ("found on example.com \u200eimage omitted", "found on example.com", ""),
    ],
)
def test_an_iphone_names_the_document_that_it_leaves_out(written, text, name):
    lead = "\u200f" if "\u200f" in written else "\u200e"
    (message,) = read_chat(f"{lead}[14/05/2026, 10:00:00] Noa: {written}\n", "Noa").messages
    assert (message.text, message.attachment.name) == (text, name)


@pytest.mark.parametrize("data", [pdf(RENT), word(RENT, "")], ids=["pdf", "word"])
@pytest.mark.parametrize("source", ["android", "iphone", "database", "loose"])
@pytest.mark.parametrize("name", [BARE, "Lease."])
def test_a_document_with_no_ending_is_read(workspace, assistant, tmp_path, data, source, name):
    folder = tmp_path / "phone"
    file = folder / ("Media" if source == "database" else "") / name
    file.parent.mkdir(parents=True)
    file.write_bytes(data)
    if source == "android":
        write_chat(folder, "Noa", f"14/05/2026, 10:00 - Noa: {name} (file attached)")
    if source == "iphone":
        write_chat(folder, "Noa", f"\u200e[14/05/2026, 10:00:00] Noa: \u200e<attached: {name}>")
    if source == "database":
        write_android(folder, [Said("A", TAVI, TAVI, TEN, None, "document", name)], NAMES)
    bring(workspace, folder)
    assistant.read_media()
    (document,) = rows(workspace, "document")
    assert RENT in document["text"]


def test_one_of_no_known_type_is_named_and_typed_words_are_no_file(workspace, tmp_path):
    lines = (f"14/05/2026, 10:00 - Noa: {name} (file attached)" for name in (BARE, "Here it is."))
    write_chat(tmp_path / "chat", "Noa", *lines).with_name(BARE).write_bytes(bytes(9))
    assert BARE in bring(workspace, tmp_path / "chat").notes[0]
    assert texts(workspace) == [None, "Here it is. (file attached)"]
