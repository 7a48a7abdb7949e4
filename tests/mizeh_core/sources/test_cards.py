import json

import pytest

from mizeh_core.archive.cards import all_cards, cards_of
from mizeh_core.errors import UnreadableError
from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.people.corrections import one_person
from mizeh_core.sources.cards import read_birthday
from mizeh_core.sources.contacts import read_contacts_csv, read_vcards
from tests.support import bring, files_holding

DETAILS = (
    "item1.EMAIL;type=INTERNET:noa@peleg.example",
    "EMAIL:noa@work.example",
    r"ADR;TYPE=HOME:;Flat 4;12 Alder Road\nBack door;Haifa;;3100001;",
    "BDAY;X-APPLE-OMIT-YEAR=1604:1604-08-09",
    r"ORG:Reed\, Stone;Sales",
    "TITLE;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=D7=A8=D7=95=D7=A4=D7=90=D7=94",
)
CARD = (
    ["noa@peleg.example", "noa@work.example"],
    ["12 Alder Road, Back door, Flat 4, Haifa, 3100001"],
    "--08-09",
    "Reed, Stone",
    "רופאה",
)


@pytest.fixture
def take(workspace, tmp_path):
    """Imports a file, and returns the details of every card."""

    def take(text, name="contacts.vcf", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        assert bring(workspace, tmp_path / name, **options).problems == []
        return [card[1:-1] for card in all_cards(workspace.archive)]

    return take


def vcard(*lines):
    return "\n".join(["BEGIN:VCARD", "VERSION:3.0", "FN:Noa Peleg", "TEL:+972505550131", *lines, "END:VCARD", ""])


def forget_noa(workspace):
    forget(workspace.indexer, find_target(workspace.archive, workspace.directory(), "person", "Noa Peleg"))


def test_importing_again_fills_a_card_in_and_updates_it(take, workspace):
    assert take(vcard()) == []
    assert take(vcard(*DETAILS)) == [CARD]
    assert take(vcard("EMAIL:noa@new.example")) == [(["noa@new.example"], *CARD[1:])]
    noa = one_person(workspace.directory(), "Noa Peleg")
    assert [card.job for card in cards_of(workspace.archive, noa.handle_ids)] == [CARD[-1]]
    assert cards_of(workspace.archive, [max(noa.handle_ids) + 1]) == []


def test_a_contact_listed_twice_has_the_details_of_both(take):
    assert take(vcard(DETAILS[0]) + vcard(*DETAILS[1:])) == [CARD]


def test_a_garbled_detail_costs_only_itself(take):
    assert take(vcard("ADR;ENCODING=QUOTED-PRINTABLE:;;=D7;;", *DETAILS)) == [CARD]


@pytest.mark.parametrize(
    ("header", "address"),
    [
        ("E-mail 1 - Value,Organization Name,Organization Title,Address 1 - Formatted", '"3 Elm St\nAcre"'),
        ("E-mail 1 - Value,Organization 1 - Name,Organization 1 - Title,Address 1 - Street,Address 1 - City", None),
        ("E-mail Address,Company,Job Title,Home Street,Home City", None),
    ],
)
def test_csv_columns_give_the_same_card(take, header, address):
    row = f"Noa,+972505550131,1997-08-09,a@b.example ::: c@d.example,Reed,Vet,{address or '3 Elm St,Acre'}"
    cards = take(f"First Name,Mobile Phone,Birthday,{header}\n{row}\n", "contacts.csv")
    assert cards == [(["a@b.example", "c@d.example"], ["3 Elm St, Acre"], "1997-08-09", "Reed", "Vet")]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        *((text, "1997-08-09") for text in ("19970809", "1997-08-09T00:00:00Z", "9/8/1997", "09.08.1997")),
        *((text, "--02-29") for text in ("--0229", "--02-29", "0000-02-29")),
        ("8/19/1997", "1997-08-19"),
        *((text, "") for text in ("1997", "1997-12", "--12", "1997-02-30", "0/0/00", "in spring")),
    ],
)
def test_birthdays(written, read):
    assert read_birthday(written, month_first=False) == read


def test_a_card_is_forgotten_and_comes_back_from_a_backup_that_undoes_no_update(take, workspace, home):
    take(vcard(*DETAILS))
    backup = "\n".join(map(json.dumps, export_rows(workspace.archive)))
    forget_noa(workspace)
    assert files_holding(home, "peleg.example") == []
    assert take(backup, "backup.jsonl") == take(vcard(*DETAILS)) == []
    assert take(backup, "backup.jsonl", restores=True) == [CARD]
    updated = take(vcard("TITLE:Surgeon"))
    assert take(backup, "backup.jsonl") == updated == [(*CARD[:-1], "Surgeon")]


@pytest.mark.parametrize(
    ("other", "region", "read"),
    [("6/25/1970", "IL", "04-09"), ("25.6.1970", "US", "09-04"), ("", "US", "04-09"), ("", "IL", "09-04")],
)
def test_a_lists_birthdays_share_one_order(other, region, read):
    born = {"Lena": "4/9/1988", "Omri": other}
    table = "Name,Birthday,Phone\n" + "".join(f"{name},{day},\n" for name, day in born.items())
    cards = "".join(f"BEGIN:VCARD\nFN:{name}\nBDAY:{day}\nEND:VCARD\n" for name, day in born.items())
    for contacts in (read_contacts_csv(table, region), read_vcards(cards, region)):
        assert contacts[0].card.birthday == f"1988-{read}"


def test_no_row_or_column_of_a_list_is_passed_over():
    table = "Name,Phone,Phone,Email\nLena,052-555-0101,052-555-0102,\n,,,omri@mail.test"
    assert [(one.name, len(one.phones)) for one in read_contacts_csv(table, "IL")] == [
        ("Lena", 2),
        ("omri@mail.test", 0),
    ]


def test_a_quote_left_open_does_not_swallow_the_rows_below():
    with pytest.raises(UnreadableError, match="row 1 opens a quote"):
        read_contacts_csv('Name,Phone,Notes\nLena,052-555-0101,"tall\nOmri,052-555-0102,\n', "IL")
