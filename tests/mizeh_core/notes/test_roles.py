import pytest

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import messages_from
from mizeh_core.notes.roles import role_name, roles_in_document, roles_in_message
from tests.support import bring, write_chat


def chat_with(workspace, tmp_path, line):
    lines = ["01/06/2026, 09:00 - Orla Finn: hi", "01/06/2026, 09:01 - Tess Arden: hi", f"01/06/2026, 09:02 - {line}"]
    bring(workspace, write_chat(tmp_path, "Orla Finn", *lines), me="Tess Arden")
    return workspace.directory()


@pytest.mark.parametrize(
    ("line", "holder"),
    [
        ("Orla Finn: I'm the plumber", "Orla Finn"),
        ("Tess Arden: are you the plumber?", "Orla Finn"),
        ("Orla Finn: do you know a good plumber", ""),
        ("Tess Arden: I'm the plumber today", ""),
    ],
)
def test_a_trade_is_the_other_sides_only_where_it_is_said_of_them(workspace, tmp_path, line, holder):
    directory = chat_with(workspace, tmp_path, line)
    (note,) = roles_in_message(messages_from(workspace.archive, 1, 0, 0, 9)[-1], directory)
    assert (note.what, directory.name_of(note.who)) == (role_name(["plumber"]), holder)


def test_a_labelled_line_gives_a_role_to_a_full_name(workspace, tmp_path):
    directory = chat_with(workspace, tmp_path, "Orla Finn: hello")
    text = "Student: Tess Arden\nSupervisor: Prof. Orla Finn, Biology\nTutor: Orla"
    roles = {role_name([word]) for word in ("student", "supervisor", "tutor")}
    (note,) = roles_in_document(Document(1, "1", "file", "Letter", 0, None, None, None, ""), text, roles, directory)
    assert (note.what, directory.name_of(note.who)) == (role_name(["supervisor"]), "Orla Finn")
