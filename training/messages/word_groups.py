"""Sorts the word pieces into groups of like meaning, across languages."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from messages.engine_view import EngineView
from messages.workspace import FAST_FLOAT, SEED

GROUPS = 12_000
SAMPLES = 50_000
ROUNDS = 6
# Pieces that no training message holds get a few groups too.
UNSEEN_WEIGHT = 0.15


def _nearest(vectors: Tensor, centres: Tensor) -> Tensor:
    across = centres.to(FAST_FLOAT).T
    return torch.cat([(some.to(FAST_FLOAT) @ across).float().argmax(1) for some in vectors.split(4096)])


def group_words(view: EngineView) -> NDArray[np.int16]:
    """For each token, twice its group, plus one if it starts a word. The groups come from k-means on directions."""
    directions = functional.normalize(torch.from_numpy(view.vectors))
    weights = np.log1p(np.bincount(np.concatenate(view.ids), minlength=len(directions))) + UNSEEN_WEIGHT
    chance = torch.Generator().manual_seed(SEED)
    samples = directions[torch.multinomial(torch.from_numpy(weights), SAMPLES, generator=chance)]
    centres = samples[:GROUPS]
    for _ in range(ROUNDS):
        centres = functional.normalize(torch.zeros_like(centres).index_add(0, _nearest(samples, centres), samples))
    groups = _nearest(directions, centres).numpy() + view.symbol_count
    groups[: view.symbol_count] = np.arange(view.symbol_count)
    return np.asarray(2 * groups + view.starts_word, dtype=np.int16)
