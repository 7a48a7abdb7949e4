"""Each conversation in a YAML file here is a test, replayed on the `archive` beside its file."""

from contextlib import ExitStack
from functools import cache

import pytest

from mizeh import Assistant
from mizeh.replay import first_difference, read_conversations
from mizeh_core.sample import sample_workspace

_opened = ExitStack()


@cache
def _assistant(archive):
    return _opened.enter_context(Assistant(_opened.enter_context(sample_workspace(archive))))


class Replay(pytest.Item):
    def __init__(self, *, conversation, **details):
        super().__init__(**details)
        self.conversation = conversation

    def runtest(self):
        assistant = _assistant(self.path.parent / "archive")
        for resume in (False, True):
            # What a conversation teaches is for every thread, and must not reach the next test.
            assistant.workspace.archive.execute("DELETE FROM aliases")
            if found := first_difference(self.conversation, assistant, thread=f"{self.nodeid}{resume}", resume=resume):
                pytest.fail(f"with {'resumes' if resume else 'plain messages'}, {found}", pytrace=False)

    def reportinfo(self):
        return self.path, None, self.name


class Conversations(pytest.File):
    def collect(self):
        for conversation in read_conversations(self.path):
            yield Replay.from_parent(self, name=conversation.name, conversation=conversation)


def pytest_collect_file(parent, file_path):
    return Conversations.from_parent(parent, path=file_path) if file_path.suffix == ".yaml" else None


def pytest_sessionfinish():
    _opened.close()
