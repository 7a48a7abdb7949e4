"""Importing the same generated messages as exports and as each kind of database. usage: [MESSAGES] [ROUNDS]"""

import os
import random
import subprocess
import sys
from collections import defaultdict, deque
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from tempfile import TemporaryDirectory

from wordfreq import top_n_list

from benchmarks.common import timed
from tests.stand_ins.databases import KEY, Said, encrypt, write_android, write_apple

_PEOPLE, _GROUPS, _MEMBERS = 160, 40, 8
_START, _SPAN = 1_600_000_000, 150_000_000
_MEDIA_SHARE, _REPLY_SHARE, _OWN_SHARE = 0.1, 0.05, 0.3


def _history(count: int) -> tuple[list[Said], dict[str, str]]:
    """Chats take turns in sittings, half of them in Hebrew."""
    rng, languages = random.Random(1), [top_n_list(language, 20_000) for language in ("en", "he")]
    weights = list(accumulate(1 / rank for rank in range(1, 20_001)))
    people = [f"97250{number:07}@s.whatsapp.net" for number in range(_PEOPLE)]
    chats = {jid: [jid] for jid in people} | {
        f"1203630{n:011}@g.us": rng.sample(people, _MEMBERS) for n in range(_GROUPS)
    }
    names = {jid: " ".join(rng.sample(languages[0][5000:], 2)).title() for jid in chats}
    said: list[Said] = []
    while len(said) < count:
        number, chat = rng.choice(list(enumerate(chats)))
        time, previous = _START + _SPAN * len(said) // count, None
        for turn in range(min(rng.randint(1, 20), count - len(said))):
            sender = None if rng.random() < _OWN_SHARE else rng.choice(chats[chat])
            text = " ".join(rng.choices(languages[number % 2], cum_weights=weights, k=rng.randint(1, 14)))
            quotes: str | None = previous if rng.random() < _REPLY_SHARE else None
            message = Said(
                previous := f"{rng.getrandbits(128):032X}", chat, sender, time + 20 * turn, text, quotes=quotes
            )
            is_media = rng.random() < _MEDIA_SHARE
            said.append(message._replace(text=None, kind="photo", file=f"IMG-{len(said)}.jpg") if is_media else message)
    return said, names


def _write_exports(folder: Path, said: list[Said], names: dict[str, str]) -> Path:
    lines = defaultdict(list)
    for message in said:
        time, sender = datetime.fromtimestamp(message.time, UTC), names.get(message.sender or "", "Noam Peled")
        text = message.text or f"{message.file} (file attached)"
        lines[message.chat].append(f"{time:%d/%m/%Y, %H:%M} - {sender}: {text}\n")
    folder.mkdir()
    for chat, written in lines.items():
        (folder / f"WhatsApp Chat with {names[chat]}.txt").write_text("".join(written), encoding="utf-8")
    return folder


def _import(path: Path, count: int) -> tuple[float, float]:
    """Seconds by the clock and of processor time, for the whole command with its indexing."""
    with TemporaryDirectory() as home:
        settings = {"MIZEH_HOME": home, "MIZEH_EMBEDDINGS": "none", "MIZEH_TIMEZONE": "UTC"}

        def run() -> None:
            command = [sys.executable, "-m", "mizeh", "import", str(path)]
            output = subprocess.check_output(command, input=KEY, env=os.environ | settings, text=True)
            assert f" {count:,} messages" in output, output

        before, seconds = getrusage(RUSAGE_CHILDREN), timed(run)
        after = getrusage(RUSAGE_CHILDREN)
        return seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _round(paths: dict[str, Path], count: int, number: int) -> dict[str, tuple[float, float]]:
    """Each goes first in turn, since a machine's speed drifts. A round is printed, so that runs can be pooled."""
    names = deque(paths)
    names.rotate(number)
    taken = {name: _import(paths[name], count) for name in names}
    print(", ".join(f"{name} {taken[name][0]:.2f} s ({taken[name][1]:.2f})" for name in paths), flush=True)
    return taken


def main(count: int = 500_000, rounds: int = 8) -> None:
    said, names = _history(count)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        paths = {
            "exports": _write_exports(folder / "exports", said, names),
            "ChatStorage.sqlite": write_apple(folder / "apple", said, names),
            "msgstore.db": write_android(folder / "android", said, names),
            "msgstore.db.crypt15": encrypt(write_android(folder / "encrypted", said, names)),
        }
        runs = [_round(paths, count, number) for number in range(rounds)]
    for name in paths:
        clock, processor = (median(run[name][part] for run in runs) for part in (0, 1))
        ratios = [run[name][0] / run["exports"][0] for run in runs]
        beside = f"{median(ratios):.2f} times the exports, from {min(ratios):.2f} to {max(ratios):.2f}"
        print(f"{name}: {clock:.1f} s, {beside} ({processor:.1f} s of processor time)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
