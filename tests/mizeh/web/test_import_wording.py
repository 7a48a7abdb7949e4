import re
from string import Formatter

import pytest

from mizeh_core.datafiles import load_table

AREAS = ("databases", "drops", "faults", "files", "importing", "media", "outcomes", "steps")


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_the_page_names_no_flag_or_command_and_no_value_that_it_lacks(area):
    for key, texts in load_table("mizeh_core", f"reports/{area}").items():
        english = texts.get("page", texts["en"])
        assert fields(texts["he"]) == fields(english), key
        assert not re.search(r"`mizeh |\s--\w", f" {english} {texts['he']}"), key
