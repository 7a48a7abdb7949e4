"""Whether ten times the input takes ten times as long: each step of importing and joining, and names in a question.

usage: python -m benchmarks.growth
"""

import gc
import json
import random
import sys
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import as_senders, workspace_of
from mizeh_core.dialogue.new_request import open_request
from mizeh_core.dialogue.records import blank_memory
from mizeh_core.dialogue.turn import Turn
from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.files import import_paths
from mizeh_core.language.clock import to_time
from mizeh_core.names import to_hebrew
from mizeh_core.settings import Settings
from mizeh_core.sources.discovery import Reader
from mizeh_core.workspace import Workspace
from prompts.wording import wording
from tests.stand_ins.databases import Said, write_android
from tests.support import write_chat

CHATS, MESSAGES_IN_A_CHAT, NAMES, PEOPLE = 200, 10, 10, 2000
FEW_CHATS, LONG_CHAT, FIRST_SECOND = 3, 2000, 1_673_600_000
# Each step is named by all that came before it.
ORDERS = (("exports", "database", "database", "exports"), ("database", "exports"), ("backup", "backup"))
# Ten, and room for noise.
MOST_GROWTH = 12
SYLLABLES = [consonant + vowel for consonant in "bdgklmnrstz" for vowel in "aeio"]


def processor_seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def made_up_names(count: int) -> list[str]:
    rng = random.Random(1)
    return [" ".join("".join(rng.choices(SYLLABLES, k=3)).title() for _ in range(2)) for _ in range(count)]


def step_seconds(chats: int, size: int) -> dict[str, float]:
    """Of importing one history by every way in turn. Its chats are one-to-one, each at some time in three years."""
    rng, names, said, seconds = random.Random(2), {}, [], {}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for number, name in enumerate(made_up_names(chats)):
            jid, start = f"97250{number:07}@s.whatsapp.net", FIRST_SECOND + 60 * rng.randrange(1000 * 1440)
            texts = (" ".join(rng.choices(SYLLABLES, k=6)) for _ in range(size))
            own = [Said(f"K{number}x{n}", jid, jid if n % 2 else None, start + 600 * n, t) for n, t in enumerate(texts)]
            lines = (f"{to_time(m.time):%Y-%m-%d, %H:%M} - {name if m.sender else 'Owner'}: {m.text}" for m in own)
            write_chat(folder / "exports", name, *lines)
            names[jid] = name
            said += own
        paths = {"exports": folder / "exports", "database": write_android(folder / "phone", said, names)}
        paths["backup"] = folder / "backup.jsonl"
        for home, order in enumerate(ORDERS):
            with Workspace(Settings.load(folder / str(home), {"MIZEH_TIMEZONE": "UTC"})) as workspace:
                for position, sort in enumerate(order):
                    step = partial(import_paths, workspace.archive, Reader(workspace.settings), [paths[sort]])
                    seconds[" + ".join(order[: position + 1])] = processor_seconds(step)
                seconds["indexing"] = processor_seconds(workspace.indexer.catch_up)
                rows = list(export_rows(workspace.archive))
                if sum(row["kind"] == "message" for row in rows) != len(said):
                    raise SystemExit(f"{' + '.join(order)} did not store each message once.")
                paths["backup"].write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return seconds


def question_seconds() -> tuple[float, float]:
    """Of questions with few names and with ten times as many. No name is typed twice, so none is remembered."""
    people = made_up_names(PEOPLE)
    unasked = iter(people)
    with workspace_of(as_senders(people)) as workspace:
        turn = Turn(workspace, datetime(2026, 6, 15), blank_memory(), wording)

        def ask_about(count: int) -> float:
            latin = [next(unasked) for _ in range(count)]
            hebrew = [" ".join(to_hebrew(word)[0] for word in next(unasked).split()) for _ in range(count)]
            questions = [f"What did {', '.join(latin)} say about the trip?", f"מה {', '.join(hebrew)} אמרו על הטיול?"]
            return processor_seconds(lambda: [open_request(turn, question) for question in questions]) / len(questions)

        ask_about(NAMES)
        return min(ask_about(NAMES) for _ in range(3)), min(ask_about(10 * NAMES) for _ in range(3))


def main() -> int:
    # Python's search for cycles takes longer the more it holds, and the command all but switches it off.
    gc.disable()
    step_seconds(2, 2)
    measured = {f"a question with {NAMES} names": question_seconds()}
    for unit, few, many in (
        (f"{CHATS} chats", (CHATS, MESSAGES_IN_A_CHAT), (10 * CHATS, MESSAGES_IN_A_CHAT)),
        (f"chats of {LONG_CHAT} messages", (FEW_CHATS, LONG_CHAT), (FEW_CHATS, 10 * LONG_CHAT)),
    ):
        small, large = step_seconds(*few), step_seconds(*many)
        measured |= {f"{unit}, {step}": (small[step], large[step]) for step in small}
    for name, (base, tenfold) in measured.items():
        print(f"{name}: {base:.2f} s; ten times as many: {tenfold / base:.1f} times that (at most {MOST_GROWTH})")
    return int(any(tenfold > MOST_GROWTH * base for base, tenfold in measured.values()))


if __name__ == "__main__":
    sys.exit(main())
