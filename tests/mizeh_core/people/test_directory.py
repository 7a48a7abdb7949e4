import pytest

from mizeh_core.people.corrections import merge, one_person, split, suggest_merges, teach_alias
from tests.support import bring, evidence, offered, write_chat


def contacts(folder, *cards):
    path = folder / "contacts.vcf"
    path.write_text("".join(f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nTEL:{phone}\nEND:VCARD\n" for name, phone in cards))
    return path


def group(folder, title, *senders):
    return write_chat(folder, title, *(f"14/05/2026, 10:{i:02} - {s}: {title} note {i}" for i, s in enumerate(senders)))


def matches(workspace, name):
    return workspace.directory().persons(workspace.directory().match(name).owners)


@pytest.mark.parametrize("step", [1, -1])
def test_a_number_gets_its_contacts_name_whichever_came_first(workspace, assistant, tmp_path, step):
    files = [contacts(tmp_path, ("Omri Tal", "050-555-0121")), group(tmp_path, "Band", "+972 50-555-0121", "A", "B")]
    for path in files[::step]:
        bring(workspace, path)
    assert "Omri Tal: Band note 0" in evidence(assistant.ask("מה עומרי כתב?"))


def test_numbers_tell_namesakes_apart_in_the_menu(workspace, assistant, tmp_path):
    cards = contacts(tmp_path, ("Omri Tal", "050-555-0121"), ("Omri Tal", "050-555-0122"))
    bring(workspace, cards, group(tmp_path, "Band", "+972 50-555-0121", "+972 50-555-0122", "Lena"))
    first, second = assistant.ask("What did Omri write?")["ambiguity"]["interpretations"]
    assert first["description"] != second["description"]


def test_twenty_davids_are_all_listed(workspace, assistant, tmp_path):
    davids = [f"David {letter}erman" for letter in "BCDFGHJKLMNPQRSTVWXZ"]
    bring(workspace, group(tmp_path, "Band", *davids))
    assert sorted(offered(assistant.ask("What did David write?"))) == davids


def test_the_title_of_a_one_to_one_chat_is_a_person_who_never_wrote(workspace, tmp_path):
    bring(workspace, group(tmp_path, "Omri Tal", "Shaked"), group(tmp_path, "Lena Roth", "Lena Roth", "Shaked"))
    assert [person.name for person in matches(workspace, "עומרי")] == ["Omri Tal"]


def test_a_similar_name_is_suggested_and_corrections_survive(workspace, tmp_path):
    files = [group(tmp_path, "Band", "Omri Tal", "Lena", "Gila"), group(tmp_path, "Choir", "עומרי טל", "Lena", "Hanan")]
    bring(workspace, *files)
    (pair,) = suggest_merges(workspace.directory())
    assert len(matches(workspace, "Omri")) == 2
    merge(workspace.archive, pair)
    split(workspace.archive, workspace.directory(), one_person(workspace.directory(), "Lena"), ["Choir"])
    teach_alias(workspace.archive, one_person(workspace.directory(), "Gila"), "Maestra")
    bring(workspace, *files)
    workspace.indexer.rebuild()
    assert [len(matches(workspace, name)) for name in ("Omri", "Lena", "Maestra")] == [1, 2, 1]
