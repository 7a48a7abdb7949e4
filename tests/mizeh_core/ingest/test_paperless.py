import json
from dataclasses import replace

import pytest

from mizeh_core.errors import ServiceError
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.ingest.paperless import sync_paperless
from mizeh_core.people.corrections import one_person, teach_alias
from tests.support import bring, rows


@pytest.fixture(autouse=True)
def _documents(paperless):
    paperless.correspondents[4] = "Yoram Heating"
    paperless.save(57, title="Boiler", content="Annual check", correspondent=4, notes=[{"id": 1, "note": "paid cash"}])
    paperless.save(58, title="Parking permit", content="Zone five")


def sync(workspace, force=False, **settings):
    return sync_paperless(workspace.archive, replace(workspace.settings, **settings), force=force)


def held(workspace, field="text"):
    return {row["key"]: row[field] for row in rows(workspace, "document")}


def test_correspondents_become_people_and_citations_link(paperless, workspace, assistant):
    sync(workspace, paperless_public_url="https://papers.test")
    reply = assistant.ask("What did Yoram send?")
    assert reply["evidence"][0]["text"] == "Annual check\n\npaid cash"
    assert "https://papers.test/documents/57/" in reply["text"]
    assert {request.method for request in paperless.requests} == {"GET"}


def test_only_changes_are_fetched_and_deletions_are_followed(paperless, workspace):
    paperless.save(59, content="unchanged")
    sync(workspace)
    paperless.save(57, content="Valve replaced", notes=[])
    del paperless.documents[58]
    paperless.requests.clear()
    sync(workspace)
    assert held(workspace) == {"paperless:57": "Valve replaced", "paperless:59": "unchanged"}
    assert [request.query["id__in"] for request in paperless.requests if "id__in" in request.query] == ["57", "58"]


def test_a_renamed_correspondent_keeps_their_alias(paperless, workspace):
    sync(workspace)
    teach_alias(workspace.archive, one_person(workspace.directory(), "Yoram Heating"), "the boiler man")
    paperless.correspondents[4] = "Yoram Segal"
    sync(workspace)
    assert [row["names"] for row in rows(workspace, "person")] == [["Yoram Segal", "the boiler man"]]


def test_a_deleted_correspondent_is_no_longer_the_sender(paperless, workspace):
    sync(workspace)
    paperless.delete_correspondent(4)
    sync(workspace)
    assert (held(workspace, "sender")["paperless:57"], rows(workspace, "person")) == (None, [])


def test_unshared_correspondents_give_a_warning_at_every_sync(paperless, workspace):
    sync(workspace)
    paperless.correspondents.clear()
    for _ in range(2):
        assert "hides 1 of the correspondents" in sync(workspace).notes[0]
    assert held(workspace, "sender")["paperless:57"] == "Yoram Heating"


def test_the_server_loads_a_page_at_a_time_and_next_to_nothing_when_idle(paperless, workspace):
    for number in range(100, 1200):
        paperless.save(number)
    sync(workspace)
    assert max(paperless.rows_loaded) == 1000
    paperless.rows_loaded.clear()
    assert sync(workspace).counts["repeated"] == 1102
    assert sum(paperless.rows_loaded) < 5
    del paperless.documents[500]
    assert sync(workspace).counts["removed"] == 1


def test_a_deletion_during_the_listing_removes_no_other_document(paperless, workspace):
    paperless.save(59)
    sync(workspace)
    paperless.largest_page = 1
    is_whole_listing = {"modified__gte", "id__in"}.isdisjoint
    paperless.after_page = lambda query: (
        "page" in query and is_whole_listing(query) and paperless.documents.pop(57, None)
    )
    sync(workspace, force=True)
    assert "paperless:58" in held(workspace)
    sync(workspace)
    assert sorted(held(workspace)) == ["paperless:58", "paperless:59"]


def test_force_finds_text_that_changed_unannounced(paperless, workspace):
    sync(workspace)
    paperless.documents[58]["content"] = "Zone six"
    sync(workspace)
    assert held(workspace)["paperless:58"] == "Zone five"
    sync(workspace, force=True)
    assert held(workspace)["paperless:58"] == "Zone six"


def test_a_suddenly_empty_list_removes_nothing(paperless, workspace):
    sync(workspace)
    paperless.documents.clear()
    assert "kept" in sync(workspace, force=True).notes[0]
    assert len(held(workspace)) == 2


def test_a_sync_that_is_cut_short_carries_on(paperless, workspace):
    for number in range(100, 220):
        paperless.save(number, content=f"page {number}")
    paperless.largest_page, paperless.fails_at = 30, 200
    with pytest.raises(ServiceError, match="500"):
        sync(workspace)
    paperless.fails_at = None
    assert sync(workspace).counts["documents"] == 22
    assert len(held(workspace)) == 122


def test_export_and_api_give_one_document(paperless, workspace, tmp_path):
    manifest = [{"model": "documents.document", "pk": 58, "fields": paperless.documents[58]}]
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    bring(workspace, tmp_path / "manifest.json")
    paperless.save(58, content="Zone six")
    sync(workspace)
    bring(workspace, tmp_path / "manifest.json")
    assert held(workspace)["paperless:58"] == "Zone six"
    assert len(held(workspace)) == 2


def test_an_old_server_and_a_token_that_cannot_see_names_lose_nothing(paperless, workspace):
    sync(workspace)
    paperless.accepts_version_9 = paperless.shows_correspondents = False
    assert "correspondents" in sync(workspace, force=True).notes[0]
    assert held(workspace, "sender")["paperless:57"] == "Yoram Heating"


def test_a_forgotten_document_stays_forgotten(workspace):
    sync(workspace)
    forget(workspace.indexer, find_target(workspace.archive, workspace.directory(), None, "Boiler"))
    sync(workspace, force=True)
    assert list(held(workspace)) == ["paperless:58"]


def test_a_refusal_names_the_setting(paperless, workspace):
    with pytest.raises(ServiceError, match="MIZEH_PAPERLESS_TOKEN"):
        sync(workspace, paperless_token="wrong")
    paperless.shows_login = True
    with pytest.raises(ServiceError, match=r"login.*MIZEH_PAPERLESS_URL"):
        sync(workspace)
