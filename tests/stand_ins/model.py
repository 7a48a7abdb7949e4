import json
import select
import threading
from zlib import crc32

from tests.stand_ins.base import StandIn

# The stand-in's embeddings know these words to mean the same, and nothing else.
SYNONYMS = {"מטרייה": "umbrella", "המטרייה": "umbrella", "parasol": "umbrella", "gamp": "umbrella"}


def call(name, arguments="{}", *, id="c1", **extra):
    """One tool call. Arguments that are not a dict go as they are."""
    written = json.dumps(arguments) if isinstance(arguments, dict) else arguments
    return {"id": id, "type": "function", "function": {"name": name, "arguments": written}, **extra}


def calls(*made, **extra):
    return {"content": None, "tool_calls": list(made), **extra}


def refusal(status, words):
    return status, {"error": {"message": words}}


class ModelServer(StandIn):
    """An OpenAI-compatible server. It gives the replies of `script` in order, and then the last for ever.

    A reply is a text, a message with an optional `finish_reason`, a status and a body, None to hang, or a function
    from the request's body to one of those.
    """

    def __init__(self):
        super().__init__()
        self.script, self.size, self.ollama_models = [""], 64, []
        self.settings = {"MIZEH_MODEL_URL": f"{self.url}/v1"}
        self._closed, self.was_hung_up_on = threading.Event(), threading.Event()

    def close(self):
        self._closed.set()
        super().close()

    @property
    def bodies(self):
        return [request.body for request in self.requests if request.path.endswith("/completions")]

    @property
    def sent(self):
        return json.dumps(self.bodies, ensure_ascii=False)

    @property
    def results(self):
        """What the look-ups of the last conversation gave."""
        return [message["content"] for message in self.bodies[-1]["messages"] if message["role"] == "tool"]

    def _hang(self, connection):
        while not self._closed.wait(0.02):
            if select.select([connection], [], [], 0)[0]:
                self.was_hung_up_on.set()
                return

    @property
    def embedded(self):
        return [
            text for request in self.requests if request.path.endswith("/embeddings") for text in request.body["input"]
        ]

    def _vector(self, text):
        vector = [0.0] * self.size
        for word in (word.strip("?.,") for word in text.lower().split()):
            known = SYNONYMS.get(word, word)
            vector[crc32(known.encode()) % self.size] += 5 if known in SYNONYMS.values() else 1
        return vector

    def respond(self, request):
        if request.path == "/v1/models":
            return 200, {"data": [{"id": "stub"}]}
        if request.path == "/api/tags":
            return (200, {"models": self.ollama_models}) if self.ollama_models else (404, {})
        if request.path == "/v1/embeddings":
            rows = [{"index": i, "embedding": self._vector(text)} for i, text in enumerate(request.body["input"])]
            return 200, {"object": "list", "model": "stub", "data": rows}
        reply = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        reply = reply(request.body) if callable(reply) else reply
        if reply is None:
            return self._hang(request.connection)
        if isinstance(reply, tuple):
            return reply
        message = {"role": "assistant", **({"content": reply} if isinstance(reply, str) else reply)}
        choice = {"index": 0, "finish_reason": message.pop("finish_reason", "stop"), "message": message}
        return 200, {"id": "1", "model": "stub", "choices": [choice]}
