import pickle
from string import Formatter

import pytest

from mizeh_core.datafiles import load_table
from mizeh_core.errors import MizehError
from mizeh_core.reports import Report, on_page
from tests.support import ROOT

AREAS = sorted(path.stem for path in (ROOT / "mizeh_core/data/reports").iterdir())


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_the_page_can_say_every_report_in_both_languages_and_names_no_flag(area):
    for key, texts in load_table("mizeh_core", f"reports/{area}").items():
        page = texts.get("page", texts["en"])
        assert blanks(texts["he"]) <= blanks(page) | blanks(texts["en"]) | {"count"}, key
        assert " --" not in page + texts["he"], key


def test_a_report_keeps_its_hebrew_through_an_error_and_another_process():
    error = pickle.loads(pickle.dumps(MizehError(Report("page.interrupted"))))
    assert str(error) == on_page(error, "en") != on_page(error, "he")
