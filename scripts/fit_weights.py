"""Fit the weights that rank lines, choose an answer and doubt it, and write search/data/weights.yaml.

usage: python scripts/fit_weights.py [--public FOLDER] [--homes FOLDER] [--stages lines choice doubt]

Each stage asks every question anew, with the local models and again with none, by the weights that the stage before it
wrote. docs/benchmarks.md says how the public data is laid out. Only the weights are kept.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import yaml
from labelled_questions import Asked, Labelled, archives

from mizeh_core.datafiles import load_table
from mizeh_core.dialogue.new_request import open_request
from mizeh_core.dialogue.plan import make_plan
from mizeh_core.dialogue.records import blank_memory
from mizeh_core.dialogue.settle import resolve
from mizeh_core.dialogue.turn import Turn
from mizeh_core.search import ranking, weighing
from mizeh_core.search.answering import Search
from mizeh_core.search.finder import Finder
from mizeh_core.search.lookup import Candidate, Lookup
from mizeh_core.search.reranking import RERANKED, add_reranker_scores
from mizeh_core.search.scope import Scope
from mizeh_core.search.sureness import PROSE
from mizeh_core.values.dates import Calendar
from mizeh_core.workspace import Workspace
from prompts.wording import wording

ROOT = Path(__file__).parent.parent
WEIGHTS = ROOT / "mizeh_core" / "search" / "data" / "weights.yaml"
# Each source's part in each stage, whatever its size.
SHARES = {
    "lines": {"memory": 3.0, "everyday": 1.5, "realtalk": 3.0, "heq": 1.5, "receipts": 0.2},
    "choice": {"memory": 1.5, "everyday": 5.0, "realtalk": 2.0, "heq": 1.5, "receipts": 0.3},
    "doubt": {"memory": 5.0, "everyday": 5.0, "realtalk": 2.0, "heq": 1.5, "receipts": 0.3},
}
# There are many questions on prose, and no priors for them or for the lines.
PULL_TO_PRIOR, LOOSE_PULL, STEPS, STEP_SIZE = 0.002, 0.0004, 400, 0.08
Weights = dict[str, float]


class Example(NamedTuple):
    table: str
    source: str
    columns: dict[str, Any]
    """Each feature, for each of the rows among which the weights must choose."""
    rights: Any
    """For each thing that was wanted, which rows give it. In doubting there is one row, which is right or is not."""
    importance: float = 1.0
    is_absent: bool = False


def _columns(rows: Sequence[Weights]) -> dict[str, Any]:
    return {name: np.array([row.get(name, 0.0) for row in rows]) for name in set().union(*rows)}


def _answers(one: Labelled, lookup: Lookup, found: Candidate) -> bool:
    day = found.value.when.day if found.value and found.value.when else ""
    beside = (
        f"{day} {lookup.scope.directory.name_of(found.item.handle_id)} {' '.join(m.text or '' for m in found.run_on)}"
    )
    return bool(one.answers and one.answers(found.item, found.text, beside))


def of_lines(workspace: Workspace, scope: Scope, calendar: Calendar, one: Labelled) -> Iterator[Example]:
    finder = Finder(workspace.searcher, scope, calendar)
    if one.deciding and (lines := sorted(finder.ranking(), key=lambda line: line.place)):
        columns = ranking.features(finder.lookup, lines)
        rights = np.array([[decides(line.item, line.text) for line in lines] for decides in one.deciding])
        yield Example(ranking.table_for(lines), one.source, columns, rights)


def of_choice(workspace: Workspace, scope: Scope, calendar: Calendar, one: Labelled) -> Iterator[Example]:
    search = Search(workspace.searcher, scope, calendar)
    if one.answers and (pool := search.weigh()):
        rights = np.array([[_answers(one, search.lookup, found) for found in pool]])
        yield Example("choice", one.source, _columns([found.features for found in pool]), rights)
        if reranker := workspace.reranker.get():
            add_reranker_scores(search.lookup, best := pool[:RERANKED], reranker)
            yield Example("reranked", one.source, _columns([found.features for found in best]), rights[:, :RERANKED])


def of_doubt(workspace: Workspace, scope: Scope, calendar: Calendar, one: Labelled) -> Iterator[Example]:
    """A long question is often answered well by a message that its labellers did not list, so in the public data
    any best candidate counts as an answer. A question of ours has one answer, and a miss should be doubted."""
    answer = Search(workspace.searcher, scope, calendar).run()
    if answer.candidates and (doubt := answer.doubt):
        is_ours = one.source in ("everyday", "memory")
        is_right = _answers(one, answer.lookup, answer.candidates[0]) if is_ours else bool(one.answers)
        yield Example(doubt.table, one.source, _columns([doubt.features]), is_right, one.doubt, not one.answers)


STAGES = {"lines": of_lines, "choice": of_choice, "doubt": of_doubt}


def examples(stage: str, asked: Asked) -> Iterator[Example]:
    for models in ("local", "none"):
        with Workspace(asked.settings(models)) as workspace:
            for one in asked.questions:
                turn = Turn(workspace, datetime.fromisoformat(one.now), blank_memory(), wording)
                request, menu = resolve(turn, open_request(turn, one.question))
                if not menu and request["action"] == "ask" and (plan := make_plan(turn, request))["kind"] == "search":
                    yield from STAGES[stage](workspace, Scope(plan, turn.directory), turn.calendar(request), one)


def _descend(gradient: Callable[[Any], Any], names: list[str], prior: Weights) -> Weights:
    """Adam, from the prior and pulled toward it."""
    start = np.array([prior.get(name, 0.0) for name in names])
    found, mean, square = start.copy(), np.zeros(len(names)), np.zeros(len(names))
    pull = np.array([LOOSE_PULL if name.startswith(PROSE) or not prior else PULL_TO_PRIOR for name in names])
    for step in range(STEPS):
        slope = gradient(found) + pull * (found - start)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        found -= STEP_SIZE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return {name: round(float(weight), 2) for name, weight in zip(names, found, strict=True) if abs(weight) >= 0.01}


def _importances(stage: str, given: Sequence[Example]) -> Any:
    """In the public data, the questions with no answer weigh as much as those with one."""

    def group(one: Example) -> tuple[str, bool]:
        return one.source, one.is_absent and one.source != "memory"

    sizes = Counter(map(group, given))
    found = np.array([SHARES[stage][one.source] * one.importance / sizes[group(one)] for one in given])
    return found / found.sum()


def _rows(given: Sequence[Example], prior: Weights) -> tuple[list[str], list[Any]]:
    names = sorted({*prior, *(name for one in given for name in one.columns)})
    blanks = (np.zeros(len(next(iter(one.columns.values())))) for one in given)
    pairs = zip(given, blanks, strict=True)
    return names, [np.array([one.columns.get(name, blank) for name in names], np.float32).T for one, blank in pairs]


def fit_order(stage: str, given: Sequence[Example], prior: Weights) -> Weights:
    """A softmax over each question's rows, in which those that give each wanted thing should take all."""
    given = [one._replace(rights=one.rights[one.rights.any(axis=1)]) for one in given if one.rights.any()]
    (names, blocks), importances = _rows(given, prior), _importances(stage, given)
    rows, sizes = np.concatenate(blocks), [len(block) for block in blocks]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(given)), sizes)
    wanted = [(i, starts[i] + np.flatnonzero(right)) for i, one in enumerate(given) for right in one.rights]
    right_rows = np.concatenate([found for _, found in wanted])
    thing = np.repeat(np.arange(len(wanted)), [len(found) for _, found in wanted])
    worth = np.array([importances[i] / len(given[i].rights) for i, _ in wanted])[thing]

    def gradient(weights: Any) -> Any:
        scores = rows @ weights.astype(np.float32)
        odds = np.exp((scores - np.maximum.reduceat(scores, starts)[owner]).astype(float))
        error = odds * (importances / np.add.reduceat(odds, starts))[owner]
        np.subtract.at(error, right_rows, worth * odds[right_rows] / np.bincount(thing, odds[right_rows])[thing])
        return error.astype(np.float32) @ rows

    return _descend(gradient, names, prior)


def fit_doubt(stage: str, given: Sequence[Example], prior: Weights) -> Weights:
    """Logistic regression on each question's answer."""
    (names, blocks), importances = _rows(given, prior), _importances(stage, given)
    rows, labels = np.concatenate(blocks), np.array([one.rights for one in given])
    return _descend(lambda weights: (importances * (1 / (1 + np.exp(-rows @ weights)) - labels)) @ rows, names, prior)


def report(stage: str, given: Sequence[Example], weights: Weights) -> str:
    """In percent for each source: a right row comes first; or the doubt agrees with the label."""
    agrees: dict[str, list[bool]] = {}
    for one in given:
        scores: Any = sum(weights.get(name, 0.0) * column for name, column in one.columns.items())
        if stage == "doubt":
            label = "absent" if one.is_absent else "right" if one.rights else "missed"
            agrees.setdefault(f"{one.source} {label}", []).append((scores[0] >= 0) == one.rights)
        else:
            agrees.setdefault(one.source, []).append(one.rights[:, scores.argmax()].any())
    return ", ".join(f"{name} {100 * np.mean(found):.1f}" for name, found in sorted(agrees.items()))


def fit_stage(stage: str, given: Sequence[Example]) -> None:
    priors = yaml.safe_load((ROOT / "scripts" / "weight_priors.yaml").read_bytes())
    fitted = yaml.safe_load(WEIGHTS.read_bytes())
    for table in sorted({one.table for one in given}):
        own = [one for one in given if one.table == table]
        fitted[table] = (fit_doubt if stage == "doubt" else fit_order)(stage, own, priors.get(table, {}))
        print(f"{table}: {report(stage, own, fitted[table])}", flush=True)
    heading = "# Written by scripts/fit_weights.py. docs/benchmarks.md credits the data that it was fitted on.\n"
    WEIGHTS.write_text(heading + yaml.safe_dump(fitted))
    load_table.cache_clear()
    weighing.weights.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--public", type=Path)
    parser.add_argument("--homes", type=Path, help="keep the imported archives in this folder, for the next run")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=list(STAGES))
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        asked = list(archives(args.public, args.homes or Path(scratch)))
        for stage in args.stages:
            fit_stage(stage, [example for archive in asked for example in examples(stage, archive)])


if __name__ == "__main__":
    main()
