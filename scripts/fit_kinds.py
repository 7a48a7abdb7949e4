"""Fit the classifier of kinds on the phrasings, and write mizeh_core/question/data/kinds/fitted.npz.

usage: uv run python scripts/fit_kinds.py [--cross-validate]     (which measures, and writes nothing)

To add a kind, write KIND.yaml in that folder and run this. A word that no phrasing holds is taken for a topic's.
"""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from zlib import crc32

# The matrices are small: more threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray
from wordfreq import top_n_list

from mizeh_core.language.text import is_hebrew
from mizeh_core.question import phrasings
from mizeh_core.question.classifier import (
    DEFAULT_KIND,
    FEATURE_VERSION,
    FITTED_FILE,
    WEIGHT_STEP,
    KnownWords,
    Model,
    features,
    without_apostrophes,
)
from mizeh_core.question.phrasings import LANGUAGES, SLOTS, TOPIC, expand, literal_words

OUTPUT = Path(__file__).parent.parent / "mizeh_core/question" / FITTED_FILE
EPOCHS, BATCH, LEARNING_RATE, DECAY = 6, 128, 0.5, 0.002
LEAST_SENTENCES_PER_TEMPLATE = 24
# A word that is a whole question by itself has no other sentence to be learned from.
LONE_WORD_COPIES = 4
# Each round fills the topics anew, and the default kind must be seen with every known word in them.
DEFAULT_KIND_ROUNDS = 2
LEAST_USES = 2
SMALLEST_WEIGHT = 0.15
TOPIC_LENGTHS = (1, 1, 1, 1, 2, 2, 2, 3, 4)
KNOWN_WORD_IN_TOPIC = 0.2
OPENS_WITH_AND = 0.04
REAL_WORDS_PER_LANGUAGE = 50_000
FOLDS = 5
SURE = 0.6

Templates = Mapping[str, Sequence[str]]
Example = tuple[tuple[str, ...], str]


def labelled(templates: Templates) -> list[tuple[str, str]]:
    return [(kind, template) for kind in templates for template in templates[kind]]


def words_of(templates: Sequence[str]) -> set[str]:
    return {without_apostrophes(word) for template in templates for word in literal_words(template)}


def fill_topics(sentence: str, nouns: Sequence[str], random: Random) -> Iterator[str]:
    """Topics come in several lengths, and may hold words that some kind is phrased with: "the alarm code"."""
    for token in sentence.split():
        if token != TOPIC:
            yield token
            continue
        for _ in range(random.choice(TOPIC_LENGTHS)):
            yield random.choice(nouns) if random.random() < KNOWN_WORD_IN_TOPIC else TOPIC


def training_set(templates: Templates, vocabulary: KnownWords) -> list[Example]:
    content = sorted(vocabulary.words - words_of(["<never_a_topic>"]))
    nouns = {hebrew: [word for word in content if is_hebrew(word) == hebrew] for hebrew in (False, True)}
    examples: list[Example] = []
    for kind, template in labelled(templates):
        random, sentences = Random(template), expand(template)
        rounds = DEFAULT_KIND_ROUNDS if kind == DEFAULT_KIND else 1
        for i in range(rounds * max(len(sentences), LEAST_SENTENCES_PER_TEMPLATE)):
            sentence = sentences[i % len(sentences)]
            only_slots = set(sentence.split()) <= set(SLOTS)
            hebrew = random.random() < 1 / 2 if only_slots else is_hebrew(sentence)
            opener = ["ו" if hebrew else "and"] if random.random() < OPENS_WITH_AND else []
            tokens = [*opener, *fill_topics(sentence, nouns[hebrew], random)]
            examples += [(tuple(vocabulary.mask(tokens)), kind)] * (1 if " " in sentence else LONE_WORD_COPIES)
    # A topic filled at random can spell another kind's sentence.
    claimed = {tokens for tokens, kind in examples if kind != DEFAULT_KIND and TOPIC not in tokens}
    return [(tokens, kind) for tokens, kind in examples if kind != DEFAULT_KIND or tokens not in claimed]


def regress(rows: Sequence[list[int]], labels: NDArray[np.intp], shape: tuple[int, int]) -> NDArray[np.float32]:
    """Softmax regression by AdaGrad. Each batch is a dense matrix of only the features that it uses."""
    weights, squares = np.zeros(shape, np.float32), np.full(shape, 0.1, np.float32)
    order = list(range(len(rows)))
    random = Random(0)
    for _ in range(EPOCHS):
        random.shuffle(order)
        for batch in (order[start : start + BATCH] for start in range(0, len(order), BATCH)):
            used, columns = np.unique([row for i in batch for row in rows[i]], return_inverse=True)
            present = np.zeros((len(batch), len(used)), np.float32)
            present[np.repeat(np.arange(len(batch)), [len(rows[i]) for i in batch]), columns] = 1
            current = weights[used]
            scores = present @ current
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), labels[batch]] -= 1
            gradient = present.T @ errors + DECAY * current
            squares[used] += gradient**2
            weights[used] = current - LEARNING_RATE * gradient / np.sqrt(squares[used])
    return weights


def fit(templates: Templates) -> Model:
    kinds = list(templates)
    frame_words = {kind: frozenset(words_of(templates[kind])) for kind in kinds}
    vocabulary = KnownWords(frozenset().union(*frame_words.values()), literal_words("<filler>"))
    examples = training_set(templates, vocabulary)
    found = [features(tokens) for tokens, _ in examples]
    uses = Counter(name for names in found for name in names)
    names = sorted(name for name, count in uses.items() if count >= LEAST_USES)
    row_of = {name: row for row, name in enumerate(names)}
    weights = regress(
        [[row_of[name] for name in names if name in row_of] for names in found],
        np.array([kinds.index(kind) for _, kind in examples]),
        (len(names), len(kinds)),
    )
    # Most weights are near zero. Dropping them makes the file several times smaller.
    weights[np.abs(weights) < SMALLEST_WEIGHT] = 0
    kept = np.flatnonzero(weights.any(axis=1))
    steps = np.clip(np.rint(weights[kept] / WEIGHT_STEP), -127, 127).astype(np.int8)
    rows = {names[old]: new for new, old in enumerate(kept)}
    return Model(kinds, vocabulary, rows, steps, frame_words, f"{FEATURE_VERSION}:{phrasings.digest()}")


def lookalikes(vocabulary: KnownWords) -> list[str]:
    """Found here, so that reading a question needs no dictionary."""
    real = {word for language in LANGUAGES for word in top_n_list(language, REAL_WORDS_PER_LANGUAGE)}
    return sorted(word for word in real - vocabulary.words if vocabulary.one_letter_from(word))


def write(model: Model) -> None:
    lines = {
        "digest": [model.digest],
        "kinds": model.kinds,
        "words": [" ".join(sorted(model.frame_words[kind])) for kind in model.kinds],
        "fillers": sorted(model.vocabulary.fillers),
        "lookalikes": lookalikes(model.vocabulary),
        "features": list(model.rows),
    }
    texts = {name: np.frombuffer("\n".join(value).encode(), np.uint8) for name, value in lines.items()}
    np.savez_compressed(OUTPUT, allow_pickle=False, weights=np.ascontiguousarray(model.weights.T), **texts)


def cross_validate(templates: Templates) -> None:
    """Hold whole templates out, with the words that only they know. Each template counts once."""
    outcomes: Counter[tuple[str, str]] = Counter()
    for fold in range(FOLDS):
        held = {template for _, template in labelled(templates) if crc32(template.encode()) % FOLDS == fold}
        model = fit({kind: [template for template in templates[kind] if template not in held] for kind in templates})
        for kind, template in labelled(templates):
            sentences = expand(template) if template in held else []
            for sentence in sentences:
                best, probability = model.rank(sentence.split())[0]
                outcomes[kind, best if probability >= SURE else DEFAULT_KIND] += 1000 // len(sentences)
    for kind in [*templates, "all"]:
        own = {pair: count for pair, count in outcomes.items() if kind in (pair[0], "all")}
        right = sum(count for (meant, read), count in own.items() if read == meant) / sum(own.values())
        wrong = sum(count for (meant, read), count in own.items() if read not in (meant, DEFAULT_KIND))
        print(f"{kind:14} {right:6.1%} right, {wrong / sum(own.values()):5.1%} taken by a kind other than search")


def main() -> None:
    templates = {kind: phrasings.templates(kind) for kind in phrasings.kinds()}
    if "--cross-validate" in sys.argv:
        cross_validate(templates)
        return
    model = fit(templates)
    write(model)
    print(f"{len(model.kinds)} kinds, {len(model.rows)} features, {OUTPUT.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
