"""Find the axes along which the default embedder's vectors differ most, and write mizeh_core/index/data/axes.npy.

usage: uv run python scripts/fit_axes.py

They are fitted on the everyday sets' messages and on common words. New axes need a new index: change
`KEPT_DIMENSIONS` with them, or run `mizeh reindex`.
"""

from pathlib import Path

import numpy as np
from wordfreq import top_n_list

from mizeh_core.index.projection import AXES_FILE, KEPT_DIMENSIONS
from mizeh_core.models.embedders import LocalEmbedder
from mizeh_core.models.files import DEFAULT_MODEL, prepared_folder

ROOT = Path(__file__).parent.parent
WORDS_PER_LANGUAGE, HELD_OUT = 4000, 500
NEAREST, SEARCHED = 5, 12


def main() -> None:
    chats = sorted(ROOT.glob("tests/everyday/*/archive/*.txt"))
    lines = (line for chat in chats for line in chat.read_text(encoding="utf-8").splitlines())
    messages = sorted({line.partition(": ")[2] for line in lines} - {""})
    words = [word for language in ("en", "he") for word in top_n_list(language, WORDS_PER_LANGUAGE)]
    vectors = LocalEmbedder(prepared_folder(DEFAULT_MODEL))([*messages, *words])
    asked, rest = np.split(np.random.default_rng(0).permutation(vectors), [HELD_OUT])
    axes = np.linalg.svd(rest, full_matrices=False)[2][:KEPT_DIMENSIONS]
    np.save(ROOT / "mizeh_core" / "index" / AXES_FILE, axes.astype(np.float16))
    short = rest @ axes.T
    nearest = np.argsort(-asked @ rest.T)[:, :NEAREST]
    found = np.argsort(-(asked @ axes.T) @ (short / np.linalg.norm(short, axis=1, keepdims=True)).T)[:, :SEARCHED]
    kept = np.mean([np.isin(exact, candidates).mean() for exact, candidates in zip(nearest, found, strict=True)])
    print(f"Of a held-out text's {NEAREST} nearest, {kept:.1%} are among the {SEARCHED} that short vectors find.")


if __name__ == "__main__":
    main()
