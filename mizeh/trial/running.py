"""The test of a model: the same questions with it and without it, and a verdict."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import yaml

from mizeh.assistant import Assistant
from mizeh.trial.scoring import BUNDLED, Recalled, cases_in, recall
from mizeh_core.errors import StoppedError
from mizeh_core.models.setup.first_request import check_answers
from mizeh_core.reports import Report
from mizeh_core.sample import sample_workspace
from mizeh_core.settings import Settings

Verdict = Literal["good", "better", "no_better", "worse"]
_GOOD_SHARE, _FEW_WRONG_SHARE = 0.8, 0.1


class Tally(NamedTuple):
    right: int
    wrong: int
    """Not right, and given with no warning."""


class TrialResult(NamedTuple):
    asked: int
    with_model: Tally
    without: Tally
    seconds: float
    """For each question."""

    @property
    def verdict(self) -> Verdict:
        """A confident wrong answer costs as much as a right one gains."""
        gain = self.with_model.right - self.with_model.wrong - (self.without.right - self.without.wrong)
        if gain < 0 or self.with_model.right < self.without.right:
            return "worse"
        is_good = (
            self.with_model.right >= _GOOD_SHARE * self.asked and self.with_model.wrong <= _FEW_WRONG_SHARE * self.asked
        )
        return "good" if is_good else "better" if gain else "no_better"

    def lines(self) -> list[Report]:
        return [
            Report("model.tally.with", asked=self.asked, **self.with_model._asdict()),
            Report("model.tally.without", asked=self.asked, **self.without._asdict()),
            Report("model.took", seconds=self.seconds, verdict=Report(f"model.verdict.{self.verdict}")),
        ]


def _tally(asked: Sequence[Recalled]) -> Tally:
    """What Mizeh answered in a model's place is not to the model's credit, nor to its blame."""
    own = [one for one in asked if not one.fell_back]
    return Tally(sum(one.is_right for one in own), sum(one.is_wrong for one in own))


def trial_cases(*, full: bool) -> list[dict[str, Any]]:
    cases = {case["say"]: case for case in cases_in(BUNDLED)}
    return [cases[said] for said in (cases if full else yaml.safe_load((BUNDLED / "quick.yaml").read_bytes()))]


def try_model(
    settings: Settings,
    on_answer: Callable[[Recalled, float], None],
    *,
    full: bool = False,
    stop: threading.Event | None = None,
) -> TrialResult:
    """Only invented people are sent. The short test searches by words alone, so that it downloads nothing."""
    check_answers(settings, stop)
    cases, embeddings = trial_cases(full=full), "local" if full and settings.embeddings == "local" else "none"
    with sample_workspace(BUNDLED / "archive", embeddings=embeddings) as workspace, Assistant(workspace) as assistant:
        without, with_model, seconds = [recall(assistant, case) for case in cases], list[Recalled](), 0.0
        workspace.take_model_of(replace(settings, model_exclude_chats=()))
        for case in cases:
            if stop and stop.is_set():
                raise StoppedError
            start = time.perf_counter()
            with_model.append(recall(assistant, case, stop))
            on_answer(with_model[-1], took := time.perf_counter() - start)
            seconds += took
    return TrialResult(len(cases), _tally(with_model), _tally(without), seconds / len(cases))
