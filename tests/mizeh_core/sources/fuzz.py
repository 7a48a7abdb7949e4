"""Damage real files at random and import them, under a cap on memory and time. Any crash ends the run.

usage: python -m tests.mizeh_core.sources.fuzz FOLDER ROUNDS [SEED]
"""

import json
import random
import resource
import sys
from collections import Counter
from pathlib import Path

from mizeh_core.archive.database import Archive
from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.files import import_paths
from mizeh_core.settings import Settings
from mizeh_core.sources.discovery import Reader
from tests.mizeh_core.sources.files import mail, pdf, word
from tests.support import ARCHIVE

SPLINTERS = [
    b"\0",
    b"\n",
    b": ",
    b"=\r\n",
    b'"',
    b"\xff",
    b"99",
    b"[",
    b"{",
    b"null",
    b"-1",
    "\u200e".encode(),
    b"\\ud800",
]


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 3, 12])):
        start = rng.randrange(len(data) + 1)
        part = slice(start, start + rng.choice([0, 1, 1, 4, 60, 100_000]))
        data[part] = rng.choice(
            [b"", rng.randbytes(2), rng.choice(SPLINTERS) * rng.choice([1, 1, 2000]), data[part] * 2]
        )
    return data


def main(folder, rounds, seed=1):
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (60 + rounds // 10,) * 2)
    rng, outcomes, settings = random.Random(seed), Counter(), Settings.load(folder / "home")
    paths = [*sorted(Path(__file__).parent.glob("c*/*/*")), ARCHIVE / "paperless" / "manifest.json"]
    seeds = [(path.name, path.read_bytes()) for path in paths if path.is_file() and path.name != "expected.json"]
    with Archive(settings.home) as archive:
        import_paths(archive, Reader(settings), [ARCHIVE / "paperless", paths[1].parent])
        backup = "\n".join(map(json.dumps, export_rows(archive))).encode()
        seeds += [
            ("a.jsonl", backup),
            ("a.eml", mail("text", "more")),
            ("a.html", b"<title>a</title><p>b<br>c</p>"),
        ] * 2
        seeds += [("a.docx", word("text", "cell")), ("a.pdf", pdf("םולש 12"))]
        for _ in range(rounds):
            name, data = rng.choice(seeds)
            (folder / name).write_bytes(damaged(data, rng))
            problems = import_paths(archive, Reader(settings), [folder / name]).problems
            assert all(str(folder) in problem for problem in problems), problems
            assert not any("unexpectedly" in problem for problem in problems), problems
            outcomes["refused" if problems else "read"] += 1
            (folder / name).unlink()
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
