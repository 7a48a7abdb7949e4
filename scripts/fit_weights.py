"""Fit how much each sign counts in choosing an answer and in doubting it, and write search/data/weights.yaml.

usage: python scripts/fit_weights.py [--public FOLDER] [--sets NAME...] [--keep FILE [--reuse]]

It asks the questions of the sets in tests/everyday, with the local models and again with none, and those of the public
data if its folder is given (docs/benchmarks.md says how that is laid out). Only the weights are kept.
"""

import argparse
import json
import pickle
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from mizeh import Assistant
from mizeh.replay import read_conversations
from mizeh.replay.spelling import position
from mizeh_core.dialogue.new_request import open_request
from mizeh_core.dialogue.plan import make_plan
from mizeh_core.dialogue.records import blank_memory
from mizeh_core.dialogue.settle import resolve
from mizeh_core.dialogue.turn import Turn
from mizeh_core.sample import sample_workspace
from mizeh_core.search.answering import Search
from mizeh_core.search.lookup import Candidate
from mizeh_core.search.reranking import RERANKED, add_rerank_signs
from mizeh_core.search.scope import Scope
from mizeh_core.search.sureness import PROSE, doubt_signs
from mizeh_core.workspace import Workspace
from prompts.wording import wording

ROOT = Path(__file__).parent.parent
NOW = "2026-06-15T12:00:00"
# Each source's share of the fit, whatever its size.
SHARES = {"everyday": 5.0, "locomo": 1.5, "realtalk": 1.0, "heq": 1.5, "receipts": 0.3}
# There are five times as many questions on prose, and no priors for them.
PULL_TO_PRIOR, PULL_ON_PROSE, STEPS, STEP_SIZE = 0.003, 0.0002, 600, 0.05
Signs = dict[str, float]


class Case(NamedTuple):
    source: str
    question: str
    now: str
    is_right: Callable[[Candidate, str], bool] | None
    """Takes a candidate and its writer. None where the archive holds no answer."""
    doubt: float = 1.0
    """For such a question, how much it matters that Mizeh says so."""


class Asked(NamedTuple):
    source: str
    question: str
    has_models: bool
    doubt: float
    """0 if it has an answer."""
    signs: list[Signs]
    doubts: list[Signs]
    rights: list[bool]


def everyday_cases(folder: Path) -> Iterator[Case]:
    for path in sorted(folder.glob("*.yaml")):
        for turn in (conversation.turns[0] for conversation in read_conversations(path)):

            def is_right(found: Candidate, writer: str, turn: dict[str, Any] = turn) -> bool:
                day = found.value.when.day if found.value and found.value.when else ""
                return position(f"{found.text} {day} {writer}", turn["answer"][0]) is not None

            if turn.get("answer") or turn.get("absent"):
                yield Case("everyday", turn["say"], turn.get("now", NOW), is_right if turn.get("answer") else None)


def public_cases(folder: Path, source: str) -> Iterator[Case]:
    # A near miss differs from a true question in one word, and catching them all would make Mizeh timid.
    doubts = {"absent": 1.3, "near": 0.22 if source == "locomo" else 0.1}
    for path in sorted(folder.glob("*.jsonl")):
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):

            def is_right(found: Candidate, writer: str, row: dict[str, Any] = row) -> bool:
                text = " ".join(found.text.split())
                if "document" in row:
                    return row["answer"] in text and getattr(found.item, "key", "").endswith("/" + row["document"])
                return any(text in " ".join(part.split()) and len(text) > len(part) / 10 for part in row["evidence"])

            doubt = 1.0 if "evidence" in row else doubts[row["kind"]]
            if doubt:
                yield Case(source, row["question"], row.get("now", NOW), is_right if "evidence" in row else None, doubt)


def ask(workspace: Workspace, case: Case) -> Asked | None:
    """None for a question that does not come to a search."""
    turn = Turn(workspace, datetime.fromisoformat(case.now), blank_memory(), wording)
    request, menu = resolve(turn, open_request(turn, case.question))
    if menu or request["action"] != "ask" or (plan := make_plan(turn, request))["kind"] != "search":
        return None
    search = Search(workspace.searcher, Scope(plan, turn.directory), turn.calendar(request))
    pool, reranker = search.weigh()[1], workspace.reranker.get()
    if reranker and pool:
        add_rerank_signs(search.lookup, pool[:RERANKED], reranker)
    rights = [
        bool(case.is_right and case.is_right(found, turn.directory.name_of(found.item.handle_id))) for found in pool
    ]
    doubts = [doubt_signs(search.lookup, found, pool) for found in pool]
    doubt = 0.0 if case.is_right else case.doubt
    return (
        Asked(case.source, case.question, bool(reranker), doubt, [f.signs for f in pool], doubts, rights)
        if pool
        else None
    )


@contextmanager
def holding(paths: list[Path], models: str) -> Iterator[Workspace]:
    with sample_workspace(paths[0], embeddings=models) as workspace:
        if paths[1:]:
            Assistant(workspace).import_files(paths[1:])
            Assistant(workspace).embed()
        yield workspace


def ask_sets(sets: list[str], public: Path | None) -> Iterator[Asked]:
    """With public data, each is asked once more among unrelated text: a larger archive offers more wrong answers."""
    noise = [public / "heq" / "documents", *sorted(public.glob("realtalk/*/*.txt"))[:2]] if public else []
    for folder in (ROOT / "tests" / "everyday" / name for name in sets):
        for more, models in [([], "local"), ([], "none"), *[(noise, "local")] * bool(noise)]:
            with holding([folder / "archive", *more], models) as workspace:
                yield from filter(None, (ask(workspace, case) for case in everyday_cases(folder)))


def ask_public(public: Path) -> Iterator[Asked]:
    for folder in sorted(path.parent for path in public.rglob("questions.jsonl")):
        with holding([*folder.glob("*.txt"), *folder.glob("documents")], "local") as workspace:
            cases = public_cases(folder, folder.relative_to(public).parts[0])
            yield from filter(None, (ask(workspace, case) for case in cases))


def _matrix(rows: list[Signs], names: list[str]) -> Any:
    return np.array([[row.get(name, 0.0) for name in names] for row in rows])


def _descend(gradient: Callable[[Any], Any], names: list[str], prior: Signs) -> Signs:
    """Adam, from the prior and pulled toward it."""
    start = np.array([prior.get(name, 0.0) for name in names])
    found, mean, square = start.copy(), np.zeros(len(names)), np.zeros(len(names))
    pull = np.array([PULL_ON_PROSE if name.startswith(PROSE) else PULL_TO_PRIOR for name in names])
    for step in range(STEPS):
        slope = gradient(found) + pull * (found - start)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        found -= STEP_SIZE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return {name: round(float(weight), 2) for name, weight in zip(names, found, strict=True) if abs(weight) >= 0.01}


def _shares(asked: list[Asked]) -> Any:
    sizes = Counter((one.source, one.doubt > 0) for one in asked)
    shares = np.array([SHARES[one.source] * (one.doubt or 1) / sizes[one.source, one.doubt > 0] for one in asked])
    return shares / shares.sum()


def _names(rows: list[Signs], prior: Signs, *, reranked: bool) -> list[str]:
    return sorted(
        name for name in {*prior, *(name for row in rows for name in row)} if reranked or "rerank" not in name
    )


def fit_choice(asked: list[Asked], prior: Signs, *, reranked: bool) -> Signs:
    """A softmax over each question's candidates, in which the right ones should take all."""
    size = RERANKED if reranked else max(len(one.signs) for one in asked)
    asked = [one for one in asked if any(one.rights[:size]) and (one.has_models or not reranked)]
    names, shares = _names([row for one in asked for row in one.signs], prior, reranked=reranked), _shares(asked)
    signs, rights, present = (
        np.zeros((len(asked), size, len(names))),
        np.zeros((len(asked), size)),
        np.zeros((len(asked), size)),
    )
    for i, one in enumerate(asked):
        count = min(size, len(one.signs))
        signs[i, :count], rights[i, :count], present[i, :count] = (
            _matrix(one.signs[:count], names),
            one.rights[:count],
            1,
        )

    def gradient(weights: Any) -> Any:
        scores = signs @ weights
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) * present
        wanted = odds * rights
        error = odds / odds.sum(axis=1, keepdims=True) - wanted / wanted.sum(axis=1, keepdims=True)
        return (error * shares[:, None]).reshape(-1) @ signs.reshape(-1, len(names))

    return _descend(gradient, names, prior)


def best_of(one: Asked, choice: Signs, *, reranked: bool) -> int:
    rows = one.signs[:RERANKED] if reranked else one.signs
    return max(range(len(rows)), key=lambda i: sum(choice.get(name, 0.0) * size for name, size in rows[i].items()))


def fit_doubt(asked: list[Asked], choice: Signs, prior: Signs, *, reranked: bool) -> Signs:
    """Logistic regression on each question's best candidate.

    A long question is often answered well by a message that its labellers did not list, so there any best candidate
    counts as an answer. An everyday question has one answer, and a miss should be doubted.
    """
    asked = [one for one in asked if one.has_models or not reranked]
    bests = [best_of(one, choice, reranked=reranked) for one in asked]
    rows = [one.doubts[best] for one, best in zip(asked, bests, strict=True)]
    names = _names(rows, prior, reranked=reranked)
    labels = np.array(
        [not one.doubt and (one.rights[i] or one.source != "everyday") for one, i in zip(asked, bests, strict=True)]
    )
    signs, shares = _matrix(rows, names), _shares(asked)
    return _descend(lambda weights: (shares * (1 / (1 + np.exp(-signs @ weights)) - labels)) @ signs, names, prior)


def report(asked: list[Asked], choice: Signs, doubt: Signs, *, reranked: bool) -> None:
    for source in SHARES:
        counts = Counter[str]()
        for one in (one for one in asked if one.source == source and (one.has_models or not reranked)):
            best = best_of(one, choice, reranked=reranked)
            is_sure = sum(doubt.get(name, 0.0) * size for name, size in one.doubts[best].items()) >= 0
            answered = {"asked": 1, "found": any(one.rights), "first": one.rights[best], "sure": is_sure}
            counts.update({"absent": 1, "said so": not is_sure} if one.doubt else answered)
        rates = {name: counts[name] / max(counts["asked"], 1) for name in ("found", "first", "sure")}
        rates["said so"] = counts["said so"] / max(counts["absent"], 1)
        print(f"{source}{', reranked' * reranked}:", ", ".join(f"{name} {rate:.1%}" for name, rate in rates.items()))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--public", type=Path)
    parser.add_argument(
        "--sets", nargs="*", default=sorted(p.parent.name for p in ROOT.glob("tests/everyday/*/archive"))
    )
    parser.add_argument("--keep", type=Path, help="keep the candidates' signs in this file")
    parser.add_argument("--reuse", action="store_true", help="fit on the kept signs, and ask nothing")
    args = parser.parse_args()
    asking = chain(ask_sets(args.sets, args.public), ask_public(args.public) if args.public else ())
    kept = pickle.loads(args.keep.read_bytes()) if args.reuse else [tuple(one) for one in asking]
    if args.keep:
        args.keep.write_bytes(pickle.dumps(kept))
    asked, fitted = [Asked(*one) for one in kept], {}
    priors = yaml.safe_load((ROOT / "scripts" / "weight_priors.yaml").read_bytes())
    for choice, doubt, reranked in (("choice", "sure", False), ("reranked", "sure_reranked", True)):
        fitted[choice] = fit_choice(asked, priors[choice], reranked=reranked)
        fitted[doubt] = fit_doubt(asked, fitted[choice], priors[doubt], reranked=reranked)
        report(asked, fitted[choice], fitted[doubt], reranked=reranked)
    heading = "# Written by scripts/fit_weights.py. docs/benchmarks.md credits the data that it was fitted on.\n"
    (ROOT / "mizeh_core" / "search" / "data" / "weights.yaml").write_text(heading + yaml.safe_dump(fitted))


if __name__ == "__main__":
    main()
