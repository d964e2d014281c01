"""Learn to score a right passage above the tempting wrong ones, and those below "the site doesn't say"."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from safetensors.torch import save
from torch import Tensor

from showround.search.encoders.adapters import fingerprint
from showround.search.encoders.networks import Tokenise
from showround.search.features import NO_ANSWER
from training.adapter.network import Adapted

_BATCH = 8
_WRONG = 3
_RATE = 8e-4
_WARM_UP = 0.05
# With this the scores keep about their published range, -11 to 11.
_TEMPERATURE = 2.5

T = TypeVar("T")


@dataclass(frozen=True)
class Example:
    question: str
    right: list[str]
    """Empty where the site doesn't say."""
    wrong: list[str]
    """The most tempting first."""
    is_english: bool


def learn(network: Adapted, tokenise: Tokenise, examples: Sequence[Example]) -> Iterator[float]:
    """One pass over the examples, since a second does not help. Yields each step's loss."""
    chance = random.Random(0)

    def loss_of(chosen: list[Example]) -> Tensor:
        batch = [(example, _passages(example, chance)) for example in chosen]
        scores = network([tokenise((example.question, text)) for example, texts in batch for text in texts])
        own = scores.split([len(texts) for _, texts in batch])
        return torch.stack([_loss(each, example) for each, (example, _) in zip(own, batch, strict=True)]).mean()

    return descend(network, chance.sample(examples, len(examples)), _BATCH, loss_of, _RATE)


def descend(
    network: Adapted, order: list[T], batch: int, loss_of: Callable[[list[T]], Tensor], rate: float
) -> Iterator[float]:
    optimiser = torch.optim.AdamW(network.parameters(), rate)
    for start in range(0, len(order), batch):
        done = (start + 1) / len(order)
        optimiser.param_groups[0]["lr"] = rate * min(done / _WARM_UP, 1 - done)
        loss = loss_of(order[start : start + batch])
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        yield loss.item()


def save_adapter(network: Adapted, weights: Path, target: Path) -> None:
    changes = {name: change.detach().half().cpu() for name, change in network.changes.items()}
    target.write_bytes(save(changes, {"made_for": fingerprint(weights)}))


def _passages(example: Example, chance: random.Random) -> list[str]:
    """A right one first, if there is any. The more tempting a wrong one is, the more often it is drawn."""
    drawn = sorted(enumerate(example.wrong, 1), key=lambda each: chance.expovariate(1) * each[0])
    return [*chance.sample(example.right[:2], bool(example.right)), *(text for _, text in drawn[:_WRONG])]


def _loss(scores: Tensor, example: Example) -> Tensor:
    choices = torch.cat([scores, torch.tensor([NO_ANSWER])]) / _TEMPERATURE
    return -choices.log_softmax(0)[0 if example.right else -1]
