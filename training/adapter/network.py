"""A BERT reranker in PyTorch whose own weights stay as they are, with a low-rank change to each that is learnt."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from showround.search.encoders.convert import as_in_bert
from showround.search.encoders.networks import Tokens

_ADAPTED = ("query", "key", "value", "dense")
# PyTorch compiles a bfloat16 product anew for each size, so sizes are rounded up to a multiple of this.
_ROUND = 128


class Adapted(nn.Module):
    def __init__(self, folder: Path, rank: int, first_layer: int) -> None:
        super().__init__()
        self._device = torch.get_default_device().type
        self._config = json.loads((folder / "config.json").read_bytes())
        self._own = {
            as_in_bert(name): each.float()
            for name, each in load_file(folder / "model.safetensors", self._device).items()
        }
        self.changes: dict[str, nn.Parameter] = {}
        for name, weight in self._own.items():
            if name.startswith("encoder.") and int(name.split(".")[2]) < first_layer:
                continue
            layer, _, part = name.rpartition(".")
            if part == "weight" and layer.endswith(_ADAPTED):
                outputs, inputs = weight.shape
                self.changes[f"{layer}.down"] = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
                self.changes[f"{layer}.up"] = nn.Parameter(torch.zeros(outputs, rank))
        self._learnt = nn.ParameterList(self.changes.values())

    def forward(self, pairs: Sequence[Tokens]) -> Tensor:
        with torch.autocast(
            self._device, torch.bfloat16, self._device != "cpu" or torch.cpu._is_avx512_bf16_supported()
        ):
            return self._scores(pairs).float()

    def _scores(self, pairs: Sequence[Tokens]) -> Tensor:
        """A score for each pair. Their tokens lie end to end, so that no time goes on padding."""
        filler = [0] * (_ROUND - sum(len(ids) for ids, _ in pairs) % _ROUND)
        pairs = [*pairs, (filler, filler)]
        lengths = [len(ids) for ids, _ in pairs]
        hidden, last = self._embedded(pairs), self._config["num_hidden_layers"] - 1
        for layer in range(last):
            hidden = self._layer(f"encoder.layer.{layer}", hidden, lengths, hidden, lengths)
        firsts = hidden[torch.tensor([0, *lengths[:-1]]).cumsum(0)]
        firsts = self._layer(f"encoder.layer.{last}", firsts, [1] * len(pairs), hidden, lengths)
        return self._dense("classifier", self._dense("pooler.dense", firsts).tanh())[:-1, 0]

    def _embedded(self, pairs: Sequence[Tokens]) -> Tensor:
        first = 0 if self._config["model_type"] == "bert" else self._config["pad_token_id"] + 1
        rows = {
            "word": [number for ids, _ in pairs for number in ids],
            "token_type": [number for _, types in pairs for number in types],
            "position": [first + place for ids, _ in pairs for place in range(len(ids))],
        }
        summed = sum(self._own[f"embeddings.{table}_embeddings.weight"][torch.tensor(at)] for table, at in rows.items())
        return self._normalised("embeddings.LayerNorm", summed)

    def _layer(self, name: str, asking: Tensor, counts: list[int], hidden: Tensor, lengths: list[int]) -> Tensor:
        def by_pair(part: str, source: Tensor, sizes: list[int]) -> tuple[Tensor, ...]:
            projected = self._dense(f"{name}.attention.self.{part}", source).float()
            heads = projected.view(1, len(source), self._config["num_attention_heads"], -1)
            return heads.transpose(1, 2).split(sizes, 2)

        parts = by_pair("query", asking, counts), by_pair("key", hidden, lengths), by_pair("value", hidden, lengths)
        with torch.autocast(self._device, enabled=False):
            by_head = list(map(functional.scaled_dot_product_attention, *parts))
        attended = torch.cat([each[0].transpose(0, 1) for each in by_head])
        mixed = self._dense(f"{name}.attention.output.dense", attended.flatten(1))
        mixed = self._normalised(f"{name}.attention.output.LayerNorm", mixed + asking)
        wide = functional.gelu(self._dense(f"{name}.intermediate.dense", mixed))
        return self._normalised(f"{name}.output.LayerNorm", self._dense(f"{name}.output.dense", wide) + mixed)

    def _dense(self, name: str, source: Tensor) -> Tensor:
        result = functional.linear(source, self._own[f"{name}.weight"], self._own[f"{name}.bias"])
        if f"{name}.up" not in self.changes:
            return result
        return result.addmm(source @ self.changes[f"{name}.down"].T, self.changes[f"{name}.up"].T)

    def _normalised(self, name: str, source: Tensor) -> Tensor:
        scale, shift = self._own[f"{name}.weight"], self._own[f"{name}.bias"]
        return functional.layer_norm(source, scale.shape, scale, shift, self._config["layer_norm_eps"])
