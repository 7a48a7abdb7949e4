from datetime import datetime

import pytest

from mizeh_core.question.types import blank_plan
from mizeh_core.search.finder import Finder
from mizeh_core.search.scope import Scope
from mizeh_core.values.dates import Calendar
from tests.support import NOW, bring, write_chat


@pytest.fixture
def chats(workspace, tmp_path):
    def write(**lines):
        bring(workspace, *(write_chat(tmp_path, title, *said) for title, said in lines.items()), me="Me")

    return write


@pytest.fixture
def finder(workspace):
    def make(topic, **parts):
        plan = {**blank_plan(), "text": topic, "topic": topic.split(), **parts}
        return Finder(workspace.searcher, Scope(plan, workspace.directory()), Calendar(datetime.fromisoformat(NOW)))

    return make
