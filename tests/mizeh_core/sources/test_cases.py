"""Files as phones write them, each beside what it must be read as."""

import json
from pathlib import Path

import pytest

from tests.support import bring, rows

HERE = Path(__file__).parent


def cases(folder):
    return pytest.mark.parametrize("case", sorted((HERE / folder).iterdir()), ids=lambda case: case.name)


def read(case):
    (source,) = (path for path in case.iterdir() if path.name != "expected.json")
    return source, json.loads((case / "expected.json").read_text(encoding="utf-8"))


@cases("cases")
def test_a_chat_reads_as_expected_however_often_it_is_imported(case, workspace):
    source, expected = read(case)
    if "error_mentions" in expected:
        (problem,) = bring(workspace, source, kind="chat").problems
        assert all(word.lower() in problem.lower() for word in expected["error_mentions"])
        return
    assert bring(workspace, source, source).problems == []
    found = rows(workspace, "message")
    wanted = sorted(expected["messages"], key=lambda message: message["time"])
    assert [{key: row[key] for key in ("time", "sender", "text")} for row in found] == wanted
    assert expected["chat"] in (None, found[0]["chat"])


@cases("contacts")
def test_contacts_read_as_expected(case, workspace):
    source, expected = read(case)
    bring(workspace, source, source)
    assert [{key: row[key] for key in ("names", "phones")} for row in rows(workspace, "person")] == expected["contacts"]
