from pathlib import Path

import pytest
import yaml

from mizeh_core.question import phrasings
from mizeh_core.question.classifier import FEATURE_VERSION, fitted_model, frames, rank_kinds

SURE = 0.6
PARAPHRASES = yaml.safe_load((Path(__file__).parent / "paraphrases.yaml").read_text(encoding="utf-8"))


def kind_of(sentence):
    kind, probability = rank_kinds(sentence.split())[0]
    return kind if probability >= SURE else "search"


def misread(sentences, kind):
    return {sentence: read for sentence in sentences if (read := kind_of(sentence)) != kind}


def test_the_fit_is_of_todays_phrasings():
    assert fitted_model().digest == f"{FEATURE_VERSION}:{phrasings.digest()}", "run scripts/fit_kinds.py"


@pytest.mark.parametrize("kind", phrasings.kinds())
def test_no_kind_takes_anothers_sentences(kind):
    sentences = phrasings.examples(kind)
    wrong = misread(sentences, kind)
    assert {sentence: read for sentence, read in wrong.items() if read != "search"} == {}
    assert len(wrong) <= len(sentences) / 200, wrong


def test_paraphrases_are_read_right_or_searched_for():
    wrong = {sentence: read for kind in PARAPHRASES for sentence, read in misread(PARAPHRASES[kind], kind).items()}
    total = sum(map(len, PARAPHRASES.values()))
    assert len(wrong) <= 0.08 * total, wrong
    assert sum(read != "search" for read in wrong.values()) <= 0.02 * total, wrong


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("{person}", "recent"),
        ("what did {person} say", "recent"),
        ("מה {person} שלח", "recent"),
        ("מה כתבו ב {group} {period}", "catch_up"),
        ("what did {person} say about the kayak", "search"),
        ("מה {person} שאל אותי", "asked"),
        ("last message from {person}", "last"),
        ("how many messages did {person} send", "count"),
        ("מי זאת {person}", "who"),
    ],
)
def test_the_plainest_questions_leave_no_doubt(sentence, kind):
    best, probability = rank_kinds(sentence.split())[0]
    assert best == kind
    assert probability > 0.85


@pytest.mark.parametrize("tokens", [[], ["kayak"], ["ו"], ["x" * 10_000], ["what", "kayak"] * 5_000])
def test_every_kind_is_ranked_whatever_the_words(tokens):
    kinds, probabilities = zip(*rank_kinds(tokens), strict=True)
    assert sorted(kinds) == phrasings.kinds()
    assert list(probabilities) == sorted(probabilities, reverse=True)
    assert sum(probabilities) == pytest.approx(1)


def test_no_words_are_a_search():
    assert kind_of("") == "search"


@pytest.mark.parametrize("word", ["message", "mesage", "messgae", "whats", "what's", "ההודעה", "וההודעה", "exactly"])
def test_a_frame_word_is_known_however_it_is_typed(word):
    assert frames("last", word)
    assert not frames("search", word)


@pytest.mark.parametrize("word", ["kayak", "massage", "lost", "alarm", "בעל", "{topic}"])
def test_other_words_are_the_topics(word):
    assert not frames("last", word)
