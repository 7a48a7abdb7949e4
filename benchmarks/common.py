"""What the benchmarks share: a scratch archive, invented contacts, and the baseline turn."""

import csv
import random
import sqlite3
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from nicknames import NickNamer
from wordfreq import zipf_frequency

from mizeh_core.sample import sample_workspace
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace


def timed(action: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def empty_turn() -> float:
    """The median seconds of a five-node LangGraph that only saves its checkpoint."""
    builder = StateGraph(MessagesState)
    steps: Any = [(f"step{number}", lambda state: {}) for number in range(5)]
    builder.add_sequence(steps).add_edge(START, "step0")
    with TemporaryDirectory() as folder, closing(sqlite3.connect(f"{folder}/a.db", check_same_thread=False)) as store:
        graph, given = builder.compile(SqliteSaver(store)), {"messages": [("user", "hello")]}
        return median(
            timed(graph.invoke, given, {"configurable": {"thread_id": str(n)}}, durability="exit") for n in range(100)
        )


def _table(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def invented_people(names: Path, count: int) -> list[str]:
    """Half have one of the 500 commonest Israeli first names, and half one of 500 common English ones."""
    rng, pairs = random.Random(1), _table(names / "train.tsv")
    births = sorted(_table(names / "given_names.tsv"), key=lambda row: -int(row["count"]))
    israeli = list(dict.fromkeys(row["hebrew"] for row in births))[:500]
    english = sorted(NickNamer().nickname_lookup, key=lambda name: (-zipf_frequency(name, "en"), name))[:500]
    scripts = (israeli, "hebrew"), (english, "latin")
    return [
        f"{first[number // 2 % 500]} {rng.choice(pairs)[script]}".title()
        for number in range(count)
        for first, script in [scripts[number % 2]]
    ]


def as_contacts(people: Iterable[str]) -> dict[str, str]:
    cards = (f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nTEL:+97250{n:07}\nEND:VCARD\n" for n, name in enumerate(people))
    return {"contacts.vcf": "".join(cards)}


def as_senders(people: Iterable[str]) -> dict[str, str]:
    return {"WhatsApp Chat with Everyone.txt": "".join(f"14/05/2020, 10:00 - {name}: 👍\n" for name in people)}


@contextmanager
def workspace_of(files: dict[str, str], beside: Iterable[Path] = ()) -> Iterator[Workspace]:
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        for path in beside:
            Path(folder, path.name).symlink_to(path.resolve())
        with sample_workspace(Path(folder)) as workspace:
            yield workspace


def model_settings(is_wanted: bool) -> Settings | None:
    """Those that `mizeh model` saved, or that the environment gives."""
    settings = Settings.load() if is_wanted else None
    if settings and settings.model == "none":
        sys.exit("No model is set: connect one with `mizeh model`, or set MIZEH_MODEL and MIZEH_MODEL_URL.")
    return settings
