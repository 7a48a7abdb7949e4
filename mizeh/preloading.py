"""Loading the local models while LangGraph is imported. Each takes about as long as the other."""

import threading
from datetime import datetime

from mizeh_core.dialogue.new_request import open_request
from mizeh_core.dialogue.records import blank_memory
from mizeh_core.dialogue.turn import Turn
from mizeh_core.question.types import TOPIC_SEARCH
from mizeh_core.workspace import Workspace
from prompts.wording import wording


def _is_search(workspace: Workspace, text: str, now: datetime) -> bool:
    """Read with no thread behind it, so a follow-up may load its models later."""
    question = open_request(Turn(workspace, now, blank_memory(), wording), text)["question"]
    return question["kind"] == TOPIC_SEARCH and bool(question["topic"])


def preload_models(workspace: Workspace, text: str) -> None:
    """It returns at once. A question that is no search on a topic loads nothing."""
    embedder, reranker = workspace.embedder, workspace.reranker
    has_vectors = not embedder.problem and not embedder.is_remote and workspace.archive.meta("embeddings")
    if not (has_vectors and _is_search(workspace, text, workspace.settings.now())):
        return

    def load() -> None:
        embedder.get()
        reranker.get()

    # It is no daemon: a process that ends while ONNX Runtime is loading crashes.
    threading.Thread(target=load, name="preload").start()
