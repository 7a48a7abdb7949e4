"""Write a BERT or XLM-RoBERTa model's weights out as an int8 ONNX model, with no PyTorch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper, save_model
from safetensors import safe_open

from mizeh_core.errors import MizehError

_RUNTIME = "com.microsoft"
_ROBERTA = "xlm-roberta"
_ROWS_AT_ONCE = 8192


def _quantised(weights: NDArray[np.float32], axis: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    # Seven bits: with eight, processors that lack VNNI overflow in the products.
    scale = np.maximum(np.abs(weights).max(axis=axis, keepdims=True), 1e-8) / 63
    return np.round(weights / scale).astype(np.int8), scale.astype(np.float32)


class _Builder:
    def __init__(self, file: Any, config: dict[str, Any], quantise: bool) -> None:
        self._file, self._config, self._quantise = file, config, quantise
        names = file.keys()
        self._prefix = next(name for name in names if name.endswith("embeddings.word_embeddings.weight")).split(
            "embeddings"
        )[0]
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def weights(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._file.get_tensor(self._prefix + name), np.float32)

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = []
        for value in inputs:
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), f"c{len(self.constants)}"))
            names.append(value if isinstance(value, str) else self.constants[-1].name)
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def dense(self, x: str, *names: str) -> str:
        """Several layers on one input are one product."""
        weights = np.concatenate([self.weights(f"{name}.weight") for name in names]).T
        bias = np.concatenate([self.weights(f"{name}.bias") for name in names])
        if not self._quantise:
            return self.op("Add", self.op("MatMul", x, weights), bias)
        small, scale = _quantised(weights, 0)
        return self.op("DynamicQuantizeMatMul", x, small, scale[0], np.zeros(len(bias), np.int8), bias, domain=_RUNTIME)

    def norm(self, x: str, residual: str, name: str) -> str:
        scale, bias = self.weights(f"{name}.LayerNorm.weight"), self.weights(f"{name}.LayerNorm.bias")
        return self.op(
            "LayerNormalization", self.op("Add", x, residual), scale, bias, epsilon=self._config["layer_norm_eps"]
        )

    def small_table(self, name: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """Read in parts, since the table of words is most of the model and each step would copy it."""
        table = self._file.get_slice(self._prefix + name)
        count, size = table.get_shape()
        small, scale = np.empty((count, size), np.int8), np.empty((count, 1), np.float32)
        for start in range(0, count, _ROWS_AT_ONCE):
            part = slice(start, min(start + _ROWS_AT_ONCE, count))
            small[part], scale[part] = _quantised(np.asarray(table[part], np.float32), 1)
        return small, scale

    def embeddings(self) -> str:
        table = "embeddings.word_embeddings.weight"
        if self._quantise:
            small, scale = self.small_table(table)
            rows = self.op("Cast", self.op("Gather", small, "input_ids"), to=TensorProto.FLOAT)
            words = self.op("Mul", rows, self.op("Gather", scale, "input_ids"))
        else:
            words = self.op("Gather", self.weights(table), "input_ids")
        first_place = self._config["pad_token_id"] + 1 if self._config["model_type"] == _ROBERTA else 0
        places = (
            self.weights("embeddings.position_embeddings.weight")[first_place:]
            + self.weights("embeddings.token_type_embeddings.weight")[0]
        )
        length = self.op("Shape", "input_ids", start=1, end=2)
        return self.norm(words, self.op("Slice", places, np.array([0]), length, np.array([0])), "embeddings")

    def layer(self, x: str, mask: str, name: str) -> str:
        size = self._config["hidden_size"]
        joined = self.dense(x, *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        parts = [
            self.op("Slice", joined, np.array([i * size]), np.array([(i + 1) * size]), np.array([2])) for i in range(3)
        ]
        attended = self.op(
            "MultiHeadAttention", *parts, "", mask, num_heads=self._config["num_attention_heads"], domain=_RUNTIME
        )
        x = self.norm(self.dense(attended, f"{name}.attention.output.dense"), x, f"{name}.attention.output")
        inner = self.op("Gelu", self.dense(x, f"{name}.intermediate.dense"), domain=_RUNTIME)
        return self.norm(self.dense(inner, f"{name}.output.dense"), x, f"{name}.output")

    def score(self, x: str) -> str:
        """The head reads the first token. It is small, so it keeps its precision."""

        def linear(x: str, name: str) -> str:
            weights, bias = (
                np.asarray(self._file.get_tensor(f"{name}.{part}"), np.float32) for part in ("weight", "bias")
            )
            return self.op("Gemm", x, weights, bias, transB=1)

        first = self.op("Flatten", self.op("Gather", x, np.array([0]), axis=1))
        return linear(self.op("Tanh", linear(first, "classifier.dense")), "classifier.out_proj")


def export_bert(config_file: Path, weights_file: Path, out: Path, *, quantise: bool = True) -> None:
    """The model takes `input_ids` and `attention_mask`, and gives each token's vector, or a cross-encoder's score."""
    config = json.loads(config_file.read_bytes())
    if config.get("model_type") not in ("bert", _ROBERTA) or config.get("hidden_act") != "gelu":
        raise MizehError("only BERT and XLM-RoBERTa weights can be converted; use a model that has an ONNX file")
    with safe_open(weights_file, framework="numpy") as file:
        builder = _Builder(file, config, quantise)
        x, mask = builder.embeddings(), builder.op("Cast", "attention_mask", to=TensorProto.INT32)
        for number in range(config["num_hidden_layers"]):
            x = builder.layer(x, mask, f"encoder.layer.{number}")
        shape = ["texts", "tokens", config["hidden_size"]]
        if "XLMRobertaForSequenceClassification" in (config.get("architectures") or ()):
            x, shape = builder.score(x), ["texts", "scores"]
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["texts", "tokens"])
        for name in ("input_ids", "attention_mask")
    ]
    output = helper.make_tensor_value_info(x, TensorProto.FLOAT, shape)
    graph = helper.make_graph(builder.nodes, "encoder", inputs, [output], builder.constants)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
    unfinished = out.with_suffix(".part")
    save_model(helper.make_model(graph, opset_imports=versions, ir_version=8), unfinished, format="protobuf")
    unfinished.replace(out)
