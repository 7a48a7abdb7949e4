"""Ollama, LM Studio and llama.cpp, each with the routes by which it lists its models."""

import json
import re

from mizeh.trial.running import trial_cases
from tests.stand_ins.model import ModelServer, call, calls

NOT_THERE = "NOT_FOUND It is not in your chats."
PULLED = [
    {"status": "pulling manifest"},
    {"status": "pulling a1", "digest": "a1", "total": 100},
    {"status": "pulling a1", "digest": "a1", "total": 100, "completed": 100},
    {"status": "success"},
]


def knowing(body):
    """A model that finds each answer by a search for its deciding line."""
    sent = "\n".join(str(message.get("content")) for message in body["messages"])
    case = next((case for case in trial_cases(full=False) if f": {case['say']}" in sent), None)
    if case is None or case.get("absent") or case["type"] == "computed":
        return NOT_THERE
    line = re.search(rf"\b(m\d+)\b.*{re.escape(case['evidence'][-1])}", sent)
    if line:
        return f"{case['answer'][0].split('|')[0]}\nIt says so [{line[1]}]."
    return calls(call("search", {"text": case["evidence"][-1], "exact": True}))


class OllamaServer(ModelServer):
    def __init__(self):
        super().__init__()
        self.models = {"tiny:1b": ["completion", "tools"], "mute:1b": ["completion"], "far:latest": ["tools"]}
        self.pulling, self.created = PULLED, []

    def respond(self, request):
        match request.path:
            case "/api/tags":
                away = {"far:latest": {"remote_host": "https://ollama.example"}}
                return 200, {"models": [{"name": name, **away.get(name, {})} for name in self.models]}
            case "/api/show":
                return 200, {"capabilities": self.models[request.body["model"]]}
            case "/api/pull":
                return 200, (f"{json.dumps(line)}\n".encode() for line in self.pulling)
            case "/api/create":
                self.created.append(request.body)
                return 200, {"status": "success"}
        return super().respond(request)


class LmStudioServer(ModelServer):
    def respond(self, request):
        if request.path != "/api/v1/models":
            return super().respond(request)
        loaded = [{"config": {"context_length": 4096}}]
        models = [
            {
                "key": "studio-8b",
                "type": "llm",
                "capabilities": {"trained_for_tool_use": True},
                "loaded_instances": loaded,
            },
            {"key": "studio-plain", "type": "llm", "capabilities": {"trained_for_tool_use": False}},
            {"key": "studio-embed", "type": "embedding"},
        ]
        return 200, {"models": models}
