"""10,000 events, repeated and out of order, from 20 clients, while the owner asks questions.

usage: python -m benchmarks.webhook_load
"""

import json
import os
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.common import timed
from tests.serving import Served
from tests.stand_ins.waha import ME, WahaServer
from tests.support import ARCHIVE, mizeh

EVENTS, CLIENTS, QUESTIONS = 10_000, 20, 25


def make_events(waha: Any, rng: random.Random) -> tuple[list[Any], dict[str, str | None]]:
    """And the text that each message must end up with."""
    events, expected = [], dict[str, str | None]()
    for number in range(7000):
        person = f"9725055{rng.randrange(200):05}@c.us"
        chat, by = (person, None) if number % 2 else (f"1203630000000{number % 20:05}@g.us", person)
        message = waha.message(chat, f"note {number}", by=by, at=time.time() - rng.randrange(86_400))
        bare = message["id"].split("_")[2]
        events.append(waha.event(message))
        expected[bare] = {0: None, 1: f"edited {number}"}.get(number % 14, message["body"])
        if number % 14 < 2:
            events.append(waha.edit(message, expected[bare]) if expected[bare] else waha.revoke(message))
    events += [waha.event(waha.message(ME, "מי כתב על ברלין?", own=True)) for _ in range(QUESTIONS)] * 2
    events += rng.choices(events, k=EVENTS - len(events))
    rng.shuffle(events)
    return events, expected


def main() -> int:
    with TemporaryDirectory() as folder, closing(WahaServer("GOWS")) as waha:
        for name in [name for name in os.environ if name.startswith("MIZEH_")]:
            del os.environ[name]
        os.environ.update(waha.settings, MIZEH_HOME=f"{folder}/home", MIZEH_EMBEDDINGS="none")
        mizeh("import", ARCHIVE)
        served = Served(Path(folder, "serve.log"))
        try:
            served.start()
            events, expected = make_events(waha, random.Random(1))
            with ThreadPoolExecutor(CLIENTS) as pool:
                ignored = timed(list, pool.map(served.deliver, [waha.event({}, "presence.update")] * 2000)) / 2000
                start = time.perf_counter()
                list(pool.map(served.deliver, events))
                posting = time.perf_counter() - start
            settling = timed(served.settle, 600)
        finally:
            served.kill()
        rows = [row for row in map(json.loads, mizeh("export").stdout.splitlines()) if row.get("whatsapp_id")]
    stored, wanted = Counter((row["whatsapp_id"], row["text"]) for row in rows), Counter(expected.items())
    lost, extra, answers = (wanted - stored).total(), (stored - wanted).total(), len(waha.sent)
    print(f"{lost} lost or wrong, {extra} stored twice or unwanted, {answers} answers to {QUESTIONS} questions")
    print(f"{EVENTS / posting:.0f} events a second, each {posting / EVENTS / ignored:.1f} times an ignored one")
    print(f"all were in the record {settling:.1f} s after the last was posted")
    return int((lost, extra, answers) != (0, 0, QUESTIONS))


if __name__ == "__main__":
    sys.exit(main())
