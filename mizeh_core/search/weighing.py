"""Features into a score: each counts for its weight in data/weights.yaml."""

from functools import cache
from math import exp

from mizeh_core.datafiles import load_table
from mizeh_core.search.lookup import Candidate


@cache
def weights(name: str) -> dict[str, float]:
    return {feature: float(weight) for feature, weight in load_table("mizeh_core.search", "weights")[name].items()}


def total(features: dict[str, float], name: str) -> float:
    table = weights(name)
    return sum([table[feature] * size for feature, size in features.items() if feature in table])


def chance(features: dict[str, float], name: str) -> float:
    return 1 / (1 + exp(-total(features, name)))


def best_first(pool: list[Candidate], name: str) -> list[Candidate]:
    for found in pool:
        found.score = total(found.features, name)
    return sorted(pool, key=lambda found: (-found.score, -found.time, found.start))
