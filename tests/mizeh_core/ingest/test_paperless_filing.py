"""Tags, types and custom fields, on replies and an export recorded from a real server."""

import json

import pytest

from mizeh_core.archive.documents import document_text, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.ingest.paperless import sync_paperless
from mizeh_core.sources.paperless_filing import FIELDS, names_in, read_filing
from tests.stand_ins.paperless import RECORDED
from tests.support import bring, evidence, files_holding, rows

POLICY, INVOICE, GARAGE, LEASE = 2, 6, 20, 121


@pytest.fixture(autouse=True)
def _recorded(paperless):
    paperless.load_recorded()


def sync(workspace, force=False):
    summary = sync_paperless(workspace.archive, workspace.settings, force=force)
    workspace.indexer.catch_up()
    return summary


def held(workspace, number):
    (document,) = (d for d in select_documents(workspace.archive, Filter()) if d.key == f"paperless:{number}")
    return document.labels, document.amount, document.currency, document_text(workspace.archive, document.id)


def named(paperless, table, name):
    return next(row for row in paperless.tables[table] if row["name"] == name)


def restore(workspace, path, saved, **options):
    path.write_text("\n".join(map(json.dumps, saved)))
    assert bring(workspace, path, **options).problems == []


@pytest.mark.parametrize("by_export", [True, False])
def test_export_and_api_file_a_document_alike(paperless, workspace, assistant, by_export):
    summary = bring(workspace, RECORDED / "manifest.json") if by_export else sync(workspace)
    assert summary.problems == summary.notes == []
    assert held(workspace, POLICY)[:3] == ("בית Utilities Tax 2026 Policy", "1800.00", "ILS")
    assert held(workspace, POLICY)[3].split("\n\n")[-1].split("\n") == [
        "סכום: 1800.00 ILS",
        "Due date: 2026-11-30",
        "Paid: yes",
        "Status: פעיל",
        "Policy number: HP-77812",
        "Instalments: 10",
        "Rate: 1.5",
        "Portal: https://example.org/policy",
        "Remarks: שורה אחת second line",
    ]
    assert held(workspace, INVOICE)[:3] == ("Tax 2026 חשבונית", "450.50", "ILS")
    assert held(workspace, GARAGE)[0] == "בית Utilities רכב משפחתי Policy"
    assert held(workspace, LEASE)[:3] == ("", "", "")
    assert "kumquat" in evidence(assistant.ask("רכב משפחתי"))
    before = [held(workspace, number) for number in paperless.documents]
    sync(workspace, force=True)
    assert [held(workspace, number) for number in paperless.documents] == before


def test_renaming_and_deleting_are_followed_though_no_document_changes(paperless, workspace, assistant):
    sync(workspace)
    named(paperless, "tags", "רכב משפחתי")["name"] = "Hatchback"
    paperless.requests.clear()
    sync(workspace)
    assert [request.query["id__in"] for request in paperless.requests if "id__in" in request.query] == [str(GARAGE)]
    assert "kumquat" in evidence(assistant.ask("hatchback"))
    paperless.documents[INVOICE] |= {"tags": [], "document_type": None, "custom_fields": []}
    named(paperless, "custom_fields", "Status")["extra_data"]["select_options"][0]["label"] = "Active"
    sync(workspace)
    assert held(workspace, INVOICE)[:3] == ("", "", "")
    assert "Status: Active" in held(workspace, POLICY)[3]


@pytest.mark.parametrize("is_refused", [True, False])
def test_hidden_names_give_a_warning_and_lose_nothing(paperless, workspace, is_refused):
    sync(workspace)
    labels, *_ = held(workspace, INVOICE)
    paperless.forbidden = set(paperless.tables) if is_refused else set()
    paperless.tables = {table: [] for table in paperless.tables}
    paperless.documents[INVOICE]["custom_fields"][0]["value"] = "-99.00"
    paperless.save(7, content="New", tags=[4], custom_fields=[{"field": 1, "value": "5.00"}])
    summary = sync(workspace)
    assert (len(summary.notes), summary.problems) == (3, [])
    assert held(workspace, INVOICE)[:3] == (labels, "-99.00", "ILS")
    assert held(workspace, 7) == ("", "", "", "New")


def test_a_document_with_broken_fields_costs_only_itself(paperless, workspace):
    paperless.save(7, custom_fields=["?"])
    summary = sync(workspace)
    assert (len(summary.problems), summary.counts["documents"]) == (1, 4)


def test_a_filing_is_forgotten_and_comes_back_from_a_backup(workspace, home, tmp_path):
    sync(workspace)
    before, saved = held(workspace, INVOICE), rows(workspace, "document")
    forget(workspace.indexer, find_target(workspace.archive, workspace.directory(), "document", "Invoice 1006"))
    assert files_holding(home, "חשבונית") == []
    restore(workspace, tmp_path / "backup.jsonl", saved, restores=True)
    assert held(workspace, INVOICE) == before


def test_what_an_earlier_release_stored_gains_its_filing_and_keeps_it(workspace, tmp_path):
    sync(workspace)
    filed = held(workspace, INVOICE)
    old = [{key: row[key] for key in row if key != "filing"} | {"text": "Old"} for row in rows(workspace, "document")]
    workspace.archive.execute("DELETE FROM filings")
    restore(workspace, tmp_path / "backup.jsonl", old)
    assert held(workspace, INVOICE) == ("", "", "", "Old")
    sync(workspace)
    restore(workspace, tmp_path / "backup.jsonl", old)
    assert held(workspace, INVOICE) == filed


@pytest.mark.parametrize(
    ("sums", "total"),
    [
        ({"Premium": "USD10.00"}, ("10.00", "USD")),
        ({"Premium": "10", "Fee": ""}, ("10", "")),
        ({"Premium": "10", "Fee": "2"}, ("", "")),
        ({"Subtotal": "10", "VAT amount": "2", "Amount": "12"}, ("12", "")),
        ({"Total before VAT": "10", "Total incl. VAT": "12"}, ("12", "")),
        ({"סכום המע״מ": "2", 'סה"כ': "12"}, ("12", "")),
        ({"Total": None, "VAT": "2"}, ("", "")),
        ({"Total A": "1", "Total B": "2"}, ("", "")),
    ],
)
def test_which_monetary_field_is_the_total(sums, total):
    names = names_in(FIELDS, [{"id": i, "name": name, "data_type": "monetary"} for i, name in enumerate(sums)])
    filing, _ = read_filing({FIELDS: [{"field": i, "value": value} for i, value in enumerate(sums.values())]}, names)
    assert (filing.amount, filing.currency) == total
