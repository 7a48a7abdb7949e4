"""The real `mizeh serve` process, for tests and benchmarks."""

import hmac
import json
import os
import subprocess

import httpx

from tests.stand_ins.waha import SECRET
from tests.support import COMMAND, eventually, free_port


class Served:
    def __init__(self, log):
        self.log, self._process = log, None

    def start(self, **settings):
        port = free_port()
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        with self.log.open("ab") as log:
            command = [*COMMAND, "serve", "--port", str(port)]
            self._process = subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log)
        eventually(self._is_up)
        return self

    def _is_up(self):
        assert self._process.poll() is None, self.log.read_text()
        try:
            return self.client.get("/health").is_success
        except httpx.TransportError:
            return False

    def post(self, event, secret=SECRET):
        body = event if isinstance(event, bytes) else json.dumps(event).encode()
        signature = hmac.new(secret.encode(), body, "sha512").hexdigest()
        return self.client.post("/webhooks/waha", content=body, headers={"X-Webhook-Hmac": signature}).status_code

    def deliver(self, *events):
        assert [self.post(event) for event in events] == [200] * len(events)

    def waiting(self):
        return self.client.get("/health").json()["waiting"]

    def settle(self, seconds=90):
        eventually(lambda: not any(self.waiting().values()), seconds)

    def stop(self):
        self._process.terminate()
        return self._process.wait(60)

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self.client.close()
