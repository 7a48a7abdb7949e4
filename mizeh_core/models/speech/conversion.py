"""Whisper's published weights into CTranslate2's format, with no PyTorch."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file


class _Weights:
    def __init__(self, file: Path) -> None:
        self.named = {name.removeprefix("model."): value for name, value in load_file(file).items()}

    def linear(self, spec: Any, *names: str) -> None:
        """Several layers are joined into one. Attention's key has no bias."""
        weights = [self.named[f"{name}.weight"] for name in names]
        zeros = np.zeros(len(weights[0]), weights[0].dtype)
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self.named.get(f"{name}.bias", zeros) for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.named[f"{name}.weight"], self.named[f"{name}.bias"]

    def attention(self, spec: Any, name: str, *groups: str) -> None:
        for linear, group in zip(spec.linear, groups, strict=False):
            self.linear(linear, *(f"{name}.{part}_proj" for part in group))
        self.linear(spec.linear[-1], f"{name}.out_proj")
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self.named[f"{side}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{side}.layers.{number}"
            self.attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if side == "decoder":
                self.attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")
            self.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")


def _vocabulary(tokenizer: Any, size: int) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    # Older tokenizers leave out the timestamps, one for each 20 ms.
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]


def convert_whisper(files: Mapping[str, Path], folder: Path) -> None:
    config, generation, tokenizer = (
        json.loads(files[f"{name}.json"].read_bytes()) for name in ("config", "generation_config", "tokenizer")
    )
    spec = WhisperSpec(*(config[f"{s}_{key}"] for s in ("encoder", "decoder") for key in ("layers", "attention_heads")))
    weights = _Weights(files["model.safetensors"])
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights.named["decoder.embed_tokens.weight"]
    spec.register_vocabulary(_vocabulary(tokenizer, config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
