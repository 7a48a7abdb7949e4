import json

import pytest
from tokenizers import Truncation

from mizeh_core.models.tokenizing import shared_tokenizer

PIECES = ["<unk>", "дом", "▁", "▁gate", "▁дом", "▁שער", "s"]


@pytest.fixture
def tokenizer(tmp_path):
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    rules = {
        "version": "1.0",
        "added_tokens": [{"id": 0, "content": "<unk>", "special": True, **flags}],
        "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"},
        "model": {"type": "Unigram", "unk_id": 0, "vocab": [[piece, -1.0] for piece in PIECES]},
    }
    (tmp_path / "tokenizer.json").write_text(json.dumps(rules))
    return shared_tokenizer(tmp_path)


@pytest.mark.parametrize(("text", "pieces"), [("gates שער", ["▁gate", "s", "▁שער"]), ("gate дом", ["▁gate", "▁дом"])])
def test_a_text_gets_the_ids_of_the_whole_vocabulary(tokenizer, text, pieces):
    assert tokenizer.encode(text, Truncation(20)).ids == list(map(PIECES.index, pieces))
