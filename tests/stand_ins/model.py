import json
import threading
from zlib import crc32

from tests.stand_ins.base import StandIn

# The stand-in's embeddings know these words to mean the same, and nothing else.
SYNONYMS = {"מטרייה": "umbrella", "המטרייה": "umbrella", "parasol": "umbrella", "gamp": "umbrella"}


class ModelServer(StandIn):
    """An OpenAI-compatible server. `reply` is its text, or a status and a body, or None to hang.

    `replies` go from a phrase of the system prompt to the text for such a prompt, in place of `reply`.
    """

    def __init__(self):
        super().__init__()
        self.reply, self.can_stream, self.size = "", True, 64
        self.replies, self.takes_temperature = {}, True
        self.settings = {"MIZEH_MODEL_URL": f"{self.url}/v1"}
        self._closed = threading.Event()

    def close(self):
        self._closed.set()
        super().close()

    @property
    def prompts(self):
        return [request.body["messages"] for request in self.requests if request.path.endswith("/completions")]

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
        if request.path == "/v1/embeddings":
            rows = [{"index": i, "embedding": self._vector(text)} for i, text in enumerate(request.body["input"])]
            return 200, {"object": "list", "model": "stub", "data": rows}
        if "temperature" in request.body and not self.takes_temperature:
            return 400, {"error": {"message": "Only the default value is supported.", "param": "temperature"}}
        system = request.body["messages"][0]["content"]
        reply = next((text for phrase, text in self.replies.items() if phrase in system), self.reply)
        if reply is None:
            self._closed.wait()
            return None
        if isinstance(reply, tuple):
            return reply
        if request.body.get("stream") and self.can_stream:
            deltas = [{"role": "assistant", "content": reply[i : i + 7]} for i in range(0, len(reply), 7)]
            chunks = [json.dumps({"id": "1", "choices": [{"index": 0, "delta": delta}]}) for delta in deltas]
            return 200, (f"data: {chunk}\n\n".encode() for chunk in [*chunks, "[DONE]"])
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": reply}}
        return 200, {"id": "1", "model": "stub", "choices": [choice]}
