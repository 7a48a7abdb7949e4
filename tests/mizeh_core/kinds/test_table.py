import json

import pytest

from mizeh_core.kinds.table import KINDS
from mizeh_core.question.phrasings import kinds
from prompts.wording import texts
from tests.support import ROOT, mizeh


def test_every_kind_has_its_phrasings():
    assert set(KINDS) == set(kinds())


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_has_its_wording_and_its_row_in_the_docs(name):
    assert f"kind.{name}" in texts("en")
    assert f"| `{name}` | {KINDS[name].description} |" in (ROOT / "docs" / "asking.md").read_text(encoding="utf-8")


def test_both_languages_have_the_same_wording_keys():
    assert set(texts("en")) == set(texts("he"))


def test_explain_shows_the_reading(filled):
    shown = mizeh("ask", "--explain", "what did Michal write in March 2026").stdout
    assert all(part in shown for part in ("kind: recent", "people: Michal Rosen", "period: 2026-03-01"))
    assert "reading" not in json.loads(mizeh("ask", "--json", "what did Michal write").stdout)
