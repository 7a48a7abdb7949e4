"""Runs `mizeh` with a stand-in as the only model server on this machine.

`python -m tests.stand_ins.model_nearby web` starts an Ollama whose models pass the test, and then cite the first
message that they are shown. With STAND_IN_OLLAMA set, the one at that address is used.
"""

import json
import os
import re

from mizeh.cli import main
from mizeh.trial.running import trial_cases
from mizeh_core.models.setup import servers
from tests.stand_ins.model_hosts import NOT_THERE, OllamaServer, knowing

IN_ENGLISH = "Here it is\nThis message says so"
IN_HEBREW = "הנה זה\nכך כתוב בהודעה"


def obliging(body):
    if "response_format" in body:
        return json.dumps({"changes": []})
    sent = "\n".join(str(message.get("content")) for message in body["messages"] if message["role"] != "system")
    if any(f": {case['say']}" in sent for case in trial_cases(full=False)):
        return knowing(body)
    first = re.search(r"\bm\d+\b", sent)
    answer = IN_HEBREW if "in Hebrew" in sent else IN_ENGLISH
    return f"{answer} [{first[0]}]." if first else NOT_THERE


def _started():
    ollama = OllamaServer()
    ollama.script = [obliging]
    print(f"The stand-in is at {ollama.url}", flush=True)
    return ollama.url


if __name__ == "__main__":
    addresses = {servers.OLLAMA: os.environ.get("STAND_IN_OLLAMA") or _started()}
    servers.local_addresses = lambda: addresses
    main()
