import json
import math
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from mizeh_core.errors import MizehError
from mizeh_core.models import runtime
from mizeh_core.models.files import load_model, prepared_folder
from mizeh_core.models.known_results import check_embedder, check_reranker
from mizeh_core.models.onnx_export import export_bert
from mizeh_core.models.reranker import LazyReranker, Reranker
from mizeh_core.settings import Settings
from tests.stand_ins.base import StandIn
from tests.support import eventually, mizeh, write_chat

WORDS = ["<s>", "<pad>", "</s>", "<unk>", "the", "gate", "code", "is", "new", "dinner", "friday"]
SIZE, HEADS, LAYERS = 16, 2, 2
QUESTION = "gate code"
TEXTS = ["dinner is friday", "the new gate code is new", "gate", "friday is dinner", "the code", ""]


def random_weights():
    random = np.random.default_rng(0)
    tables = {"word": len(WORDS), "position": 162, "token_type": 1}
    weights = {
        f"roberta.embeddings.{name}_embeddings.weight": random.normal(size=(rows, SIZE))
        for name, rows in tables.items()
    }
    layers = {
        "roberta.embeddings.LayerNorm": (SIZE,),
        "classifier.dense": (SIZE, SIZE),
        "classifier.out_proj": (1, SIZE),
    }
    for layer in (f"roberta.encoder.layer.{number}" for number in range(LAYERS)):
        for part in ("self.query", "self.key", "self.value", "output.dense"):
            layers[f"{layer}.attention.{part}"] = (SIZE, SIZE)
        layers[f"{layer}.intermediate.dense"], layers[f"{layer}.output.dense"] = (2 * SIZE, SIZE), (SIZE, 2 * SIZE)
        layers[f"{layer}.attention.output.LayerNorm"] = layers[f"{layer}.output.LayerNorm"] = (SIZE,)
    for name, shape in layers.items():
        weights[f"{name}.weight"] = random.normal(name.endswith("LayerNorm"), 0.3, shape)
        weights[f"{name}.bias"] = random.normal(0, 0.1, shape[0])
    return {name: values.astype(np.float32) for name, values in weights.items()}


def tokenizer(words):
    start, end = ({"SpecialToken": {"id": token, "type_id": 0}} for token in ("<s>", "</s>"))
    first, second = ({"Sequence": {"id": name, "type_id": 0}} for name in "AB")
    return {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {"type": "WordLevel", "vocab": {word: i for i, word in enumerate(words)}, "unk_token": "<unk>"},
        "post_processor": {
            "type": "TemplateProcessing",
            "single": [start, first, end],
            "pair": [start, first, end, end, second, end],
            "special_tokens": {t: {"id": t, "ids": [words.index(t)], "tokens": [t]} for t in ("<s>", "</s>")},
        },
    }


def write_model(folder, words=WORDS, architecture="XLMRobertaForSequenceClassification"):
    config = {
        "architectures": [architecture],
        "model_type": "xlm-roberta",
        "hidden_act": "gelu",
        "hidden_size": SIZE,
        "num_attention_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "layer_norm_eps": 1e-5,
        "pad_token_id": 1,
    }
    folder.mkdir()
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer(words)))
    save_file(random_weights(), folder / "model.safetensors")
    return folder


def forward(weights, ids, heads=HEADS, layers=LAYERS):
    """XLM-RoBERTa's score for one sequence, in plain NumPy."""

    def dense(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    rows = {"word": ids, "position": np.arange(len(ids)) + 2, "token_type": 0}
    x = sum(weights[f"roberta.embeddings.{name}_embeddings.weight"][row] for name, row in rows.items())
    x = norm(x, "roberta.embeddings")
    for layer in (f"roberta.encoder.layer.{number}" for number in range(layers)):
        query, key, value = (
            dense(x, f"{layer}.attention.self.{part}").reshape(len(ids), heads, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = np.exp(query @ key.swapaxes(1, 2) / math.sqrt(key.shape[-1]))
        attended = (attention / attention.sum(-1, keepdims=True) @ value).swapaxes(0, 1).reshape(x.shape)
        x = norm(x + dense(attended, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        inner = dense(x, f"{layer}.intermediate.dense")
        inner = inner * (1 + np.vectorize(math.erf)(inner / math.sqrt(2))) / 2
        x = norm(x + dense(inner, f"{layer}.output.dense"), f"{layer}.output")
    return dense(np.tanh(dense(x[0], "classifier.dense")), "classifier.out_proj")[0]


def expected(folder, words=WORDS):
    weights = load_file(folder / "model.safetensors")
    pairs = [f"<s> {QUESTION} </s> </s> {text} </s>".split() for text in TEXTS]
    return [forward(weights, [words.index(word) for word in pair]) for pair in pairs]


def lazy(folder):
    return LazyReranker(replace(Settings.load(), reranker=str(folder)))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return write_model(tmp_path / "tiny")


def test_the_conversion_computes_what_the_weights_say(folder):
    export_bert(folder / "config.json", folder / "model.safetensors", folder / "model.onnx", quantise=False)
    assert Reranker(folder)(QUESTION, TEXTS) == pytest.approx(expected(folder), abs=1e-4)


def test_int8_stays_close(folder):
    exact = expected(folder)
    assert lazy(folder).get()(QUESTION, TEXTS) == pytest.approx(exact, abs=np.ptp(exact) / 5)


def test_a_score_does_not_depend_on_the_other_texts(folder):
    reranker, texts = lazy(folder).get(), [*TEXTS, TEXTS[0]]
    assert reranker(QUESTION, texts) == [reranker(QUESTION, [text])[0] for text in texts]
    assert reranker(QUESTION, []) == []


def test_the_end_of_a_long_text_is_not_read(folder):
    reranker, long = lazy(folder).get(), "the code " * 200
    for question in (QUESTION, long):
        first, second = reranker(question, [long + "gate", long + "dinner"])
        assert first == second


def test_models_with_different_words_do_not_share_a_tokenizer(folder, tmp_path):
    words = WORDS[::-1]
    other = write_model(tmp_path / "other", words)
    export_bert(other / "config.json", other / "model.safetensors", other / "model.onnx", quantise=False)
    assert lazy(folder).get()
    assert Reranker(other)(QUESTION, TEXTS) == pytest.approx(expected(other, words), abs=1e-4)


def test_threads_get_the_same_model(folder):
    model = lazy(folder)
    with ThreadPoolExecutor(4) as pool:
        (loaded,) = set(pool.map(lambda _: model.get(), range(4)))
    assert isinstance(loaded, Reranker)


@pytest.mark.parametrize("fault", ["missing", "damaged", "an embedder"])
def test_with_no_model_to_be_had_it_warns_once(folder, tmp_path, caplog, fault):
    source = tmp_path / "faulty"
    if fault == "damaged":
        (write_model(source) / "model.onnx").write_bytes(b"cut short")
        (source / "model.safetensors").unlink()
    if fault == "an embedder":
        write_model(source, architecture="XLMRobertaModel")
    model = lazy(source)
    model.fetch()
    assert [model.get(), model.get()] == [None, None]
    assert caplog.text.count("see MIZEH_RERANKER") == 1


def test_a_failed_load_is_tried_again(folder, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(runtime, "_FIRST_PAUSE_SECONDS", 0)
    model = lazy(tmp_path / "late")
    assert [model.get(), model.get()] == [None, None]
    folder.rename(tmp_path / "late")
    assert eventually(model.get)
    eventually(lambda: not model.problem)
    assert caplog.text.count("see MIZEH_RERANKER") == 1


def test_an_onnx_file_with_wrong_results_gives_way_to_our_conversion(folder):
    exact = pytest.approx(expected(folder), abs=np.ptp(expected(folder)) / 5)
    wrong = {name: -values for name, values in random_weights().items()}
    save_file(wrong, folder / "wrong.safetensors")
    export_bert(folder / "config.json", folder / "wrong.safetensors", folder / "model.onnx")
    assert Reranker(folder)(QUESTION, TEXTS) != exact

    def checked(prepared):
        if (scores := Reranker(prepared)(QUESTION, TEXTS)) != exact:
            raise MizehError("wrong")
        return scores

    assert load_model(str(folder), checked) == exact


def test_a_damaged_copy_in_the_cache_is_made_anew(folder):
    (prepared_folder(str(folder)) / "model.onnx").write_bytes(b"cut short")
    assert lazy(folder).get()


def test_a_copy_in_the_cache_outlasts_a_failed_load(folder):
    def fail(_):
        raise MemoryError

    assert lazy(folder).get()
    with pytest.raises(MemoryError):
        load_model(str(folder), fail)
    (folder / "model.safetensors").unlink()
    assert lazy(folder).get()


@pytest.mark.parametrize("value", [0.0, 2.0, math.nan])
def test_known_results_refuse_a_model_that_says_the_same_of_everything(value):
    with pytest.raises(MizehError, match="wrong results"):
        check_reranker(lambda _, texts: [value] * len(texts))
    with pytest.raises(MizehError, match="wrong results"):
        check_embedder(lambda texts: np.full((len(texts), 4), value))


def test_a_hub_that_is_down_is_asked_once_for_each_model(tmp_path):
    chat = write_chat(tmp_path, "Omri Tal", "20/04/2025, 10:00 - Omri Tal: the gate code is new")
    caches = dict.fromkeys(("HF_HOME", "HF_HUB_CACHE", "XDG_CACHE_HOME"), str(tmp_path / "cache"))
    with closing(StandIn()) as hub:
        hub.is_down = True
        local = {"MIZEH_EMBEDDINGS": "local", "MIZEH_RERANKER": "local"}
        done = mizeh("import", chat, HF_ENDPOINT=hub.url, HF_HUB_OFFLINE="0", **local, **caches)
    assert "Searching by words only" in done.stderr
    assert sum(request.path.endswith("tokenizer.json") for request in hub.requests) == 2


@pytest.mark.parametrize(
    ("given", "reranker"),
    [
        ({}, "local"),
        ({"embeddings": "none"}, "none"),
        ({"embeddings": "none", "reranker": "local"}, "local"),
        ({"reranker": "none"}, "none"),
    ],
)
def test_it_is_off_with_embeddings_unless_it_is_set(home, given, reranker):
    environ = {f"MIZEH_{name.upper()}": value for name, value in given.items()}
    assert Settings.load(home, environ).reranker == reranker
    assert Settings(home=home, **given).reranker == reranker
    assert replace(Settings.load(home, {}), **given).reranker == reranker


@pytest.mark.parametrize("command", ["import", "embed"])
def test_it_is_fetched_before_the_first_question(folder, tmp_path, model, command):
    chat = write_chat(tmp_path, "Omri Tal", "20/04/2025, 10:00 - Omri Tal: the gate code is new")
    mizeh(command, *([chat] if command == "import" else []), MIZEH_RERANKER=str(folder), MIZEH_EMBEDDINGS="stub")
    (folder / "model.safetensors").unlink()
    assert lazy(folder).get()


def test_onnx_runtime_keeps_no_device_id(folder, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    chat = write_chat(tmp_path, "Omri Tal", "20/04/2025, 10:00 - Omri Tal: the gate code is new")
    mizeh("import", chat, MIZEH_RERANKER=str(folder))
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["mizeh"]


def test_status_says_whether_it_is_on(folder):
    assert "Reranker: off" in mizeh("status").stdout
    assert "Reranker: on" in mizeh("status", MIZEH_RERANKER=str(folder)).stdout


@pytest.mark.skipif(not os.environ.get("TEST_LOCAL_EMBEDDINGS"), reason="it downloads the default model")
def test_the_default_model_finds_the_answer_within_and_across_languages():
    reranker = LazyReranker(replace(Settings.load(), reranker="local")).get()
    english = ["The gate is broken again", "The code for the gate is 4471", "See you at dinner on Friday"]
    hebrew = [
        "השער שוב מקולקל",
        "הקוד לשער הוא 4471",
        "נתראה בארוחת ערב ביום שישי",
    ]
    questions = [
        "What is the gate's code?",
        "מה הקוד של השער?",
    ]
    assert [np.argmax(reranker(question, texts)) for question in questions for texts in (english, hebrew)] == [1] * 4
