"""`mizeh embed` beside the untuned form: the same int8 model, one message at a time.

usage: python -m benchmarks.embedder CHAT...     (WhatsApp exports)
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from benchmarks.common import timed, workspace_of
from mizeh_core.index.embed_job import embed_archive
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.models.files import DEFAULT_MODEL, prepared_folder


def untuned_seconds(texts: list[str]) -> float:
    folder = prepared_folder(DEFAULT_MODEL)
    session = onnxruntime.InferenceSession(folder / "model.onnx")
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def embed(text: str) -> None:
        ids = np.array([tokenizer.encode(text, padding=None).ids])
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        session.run(None, {wanted.name: given[wanted.name] for wanted in session.get_inputs()})[0].mean(axis=1)

    return sum(timed(embed, text) for text in texts)


def main(chats: list[Path]) -> int:
    with workspace_of({}, chats) as workspace:
        texts = workspace.archive.column("SELECT text FROM messages WHERE text IS NOT NULL")
        model = LazyEmbedder(replace(workspace.settings, embeddings="local"))
        if (embedder := model.get()) is None:
            return 1
        seconds = untuned_seconds(texts), timed(embedder, texts), timed(embed_archive, workspace.indexer, model)
    untuned, tuned, whole = (len(texts) / taken for taken in seconds)
    print(f"messages a second: untuned {untuned:.0f}, tuned {tuned:.0f} ({tuned / untuned:.1f} times; the aim is 3)")
    print(f"the whole of `mizeh embed`, with the vocabulary and the index: {whole:.0f} ({whole / untuned:.1f} times)")
    return int(tuned < 3 * untuned)


if __name__ == "__main__":
    sys.exit(main(list(map(Path, sys.argv[1:]))))
