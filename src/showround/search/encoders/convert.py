"""Write a BERT model's safetensors weights as an int8 ONNX graph, so that running it needs no PyTorch.

It runs as a process of its own, which gives its memory back when it ends. The graph takes no attention
mask, because `Network` never pads.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

# Seven bits: without VNNI, x86 adds two 8-bit products in 16 bits, and they could overflow.
_WEIGHT_LIMIT = 63
_RUNTIME_OPERATORS = "com.microsoft"

Array = NDArray[Any]


def as_in_bert(name: str) -> str:
    name = name.removeprefix("bert.").removeprefix("roberta.")
    return name.replace("classifier.dense", "pooler.dense").replace("classifier.out_proj", "classifier")


class _Graph:
    def __init__(self, weights: dict[str, Array], config: dict[str, Any]) -> None:
        self._weights, self._config = weights, config
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def output(self) -> str:
        hidden = self._embeddings()
        *lower, last = (f"encoder.layer.{layer}" for layer in range(self._config["num_hidden_layers"]))
        for layer in lower:
            hidden = self._layer(hidden, hidden, layer)
        if "classifier.weight" not in self._weights:
            return self._layer(hidden, hidden, last)
        # A reranker's score depends on the last layer's first token alone.
        hidden = self._layer(self._node("Gather", hidden, np.array([0]), axis=1), hidden, last)
        first_token = self._node("Gather", hidden, np.array(0), axis=1)
        pooled = self._node("Tanh", self._exact_dense(first_token, "pooler.dense"))
        return self._exact_dense(pooled, "classifier")

    def _embeddings(self) -> str:
        table = self._weights["embeddings.word_embeddings.weight"]
        scales = np.abs(table).max(axis=1, keepdims=True).clip(1e-9) / 127
        rows = self._node("Gather", np.round(table / scales).astype(np.int8), "input_ids")
        words = self._node(
            "Mul", self._node("Cast", rows, to=TensorProto.FLOAT), self._node("Gather", scales, "input_ids")
        )
        types = self._node("Gather", self._weights["embeddings.token_type_embeddings.weight"], "token_type_ids")
        length = self._node("Shape", "input_ids", start=1)
        # RoBERTa counts positions from after its padding token.
        first = 0 if self._config["model_type"] == "bert" else self._config["pad_token_id"] + 1
        by_position = self._weights["embeddings.position_embeddings.weight"][first:]
        positions = self._node("Slice", by_position, np.array([0]), length)
        return self._normalised(self._node("Add", words, positions), types, "embeddings.LayerNorm")

    def _layer(self, wanted: str, every: str, name: str) -> str:
        """The layer's output for the `wanted` tokens, which attend to `every` token."""
        query = self._dense(wanted, f"{name}.attention.self.query")
        key, value = (self._dense(every, f"{name}.attention.self.{part}") for part in ("key", "value"))
        heads = self._config["num_attention_heads"]
        attended = self._node("MultiHeadAttention", query, key, value, domain=_RUNTIME_OPERATORS, num_heads=heads)
        mixed = self._dense(attended, f"{name}.attention.output.dense")
        hidden = self._normalised(mixed, wanted, f"{name}.attention.output.LayerNorm")
        wide = self._node("Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain=_RUNTIME_OPERATORS)
        return self._normalised(self._dense(wide, f"{name}.output.dense"), hidden, f"{name}.output.LayerNorm")

    def _dense(self, source: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"].T
        scales = np.abs(weight).max(axis=0).clip(1e-9) / _WEIGHT_LIMIT
        quantised = np.round(weight / scales).astype(np.int8)
        bias = self._weights[f"{name}.bias"]
        return self._node("DynamicQuantizeMatMul", source, quantised, scales, "", bias, domain=_RUNTIME_OPERATORS)

    def _exact_dense(self, source: str, name: str) -> str:
        return self._node("Gemm", source, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"], transB=1)

    def _normalised(self, source: str, skip: str, name: str) -> str:
        scale, shift = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        epsilon = self._config["layer_norm_eps"]
        return self._node(
            "SkipLayerNormalization", source, skip, scale, shift, domain=_RUNTIME_OPERATORS, epsilon=epsilon
        )

    def _node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [source if isinstance(source, str) else self._constant(source) for source in inputs]
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, array: Array) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(array, name))
        return name


def _changes(adapter: Path) -> dict[str, Array]:
    """An adapter keeps the change to a layer's weights as two thin matrices, `<layer>.up` and `<layer>.down`."""
    thin = {name: array.astype(np.float32) for name, array in load_file(adapter).items()}
    layers = {name.rpartition(".")[0] for name in thin}
    return {f"{layer}.weight": thin[f"{layer}.up"] @ thin[f"{layer}.down"] for layer in layers}


def convert(folder: Path, target: Path, adapter: Path | None = None) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    if config["model_type"] not in ("bert", "xlm-roberta") or config["hidden_act"] != "gelu":
        sys.exit(f"only BERT and XLM-RoBERTa models can be converted, and this is {config['model_type']}")
    stored = load_file(folder / "model.safetensors")
    weights = {as_in_bert(name): array.astype(np.float32) for name, array in stored.items()}
    for name, change in (_changes(adapter) if adapter else {}).items():
        weights[name] += change
    graph = _Graph(weights, config)
    outputs = [helper.make_tensor_value_info(graph.output(), TensorProto.FLOAT, None)]
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["texts", "tokens"])
        for name in ("input_ids", "token_type_ids")
    ]
    operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
    body = helper.make_graph(graph.nodes, "bert", inputs, outputs, graph.constants)
    target.write_bytes(helper.make_model(body, opset_imports=operator_sets, ir_version=8).SerializeToString())


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
