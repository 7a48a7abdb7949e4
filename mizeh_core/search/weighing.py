"""Signs into a score: each counts for its weight in data/weights.yaml."""

from functools import cache
from math import exp

from mizeh_core.datafiles import load_table
from mizeh_core.search.lookup import Candidate


@cache
def weights(name: str) -> dict[str, float]:
    return {sign: float(weight) for sign, weight in load_table("mizeh_core.search", "weights")[name].items()}


def total(signs: dict[str, float], name: str) -> float:
    table = weights(name)
    return sum([table[sign] * size for sign, size in signs.items() if sign in table])


def chance(signs: dict[str, float], name: str) -> float:
    return 1 / (1 + exp(-total(signs, name)))


def best_first(pool: list[Candidate], name: str) -> list[Candidate]:
    for found in pool:
        found.score = total(found.signs, name)
    return sorted(pool, key=lambda found: (-found.score, -found.time, found.start))
