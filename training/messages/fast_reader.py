"""A weight for each of a text's features. libs/engine/src/message-model/fast-reader.ts finds the same."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from messages.engine_view import EngineView, Ids
from messages.lessons import Lessons, Noise, draw_batches
from messages.workspace import SEED

BITS = 21
LENGTH_SMOOTHING = 8
# How many words back a word's partners lie.
REACH = 4
# A pair says more than a single piece, and so learns faster.
NEIGHBOURS_WEIGHT = 2.5
PARTNERS_WEIGHT = 1.5

STEPS = 6000
RATE = 0.04
DAMPING = 0.001
NOISE = Noise(labels=0.01, tokens=0.13)
# Runs differ a good deal by the rows that they happen to draw, and their mean costs nothing to use.
RUNS = 4

_PIECE, _NEIGHBOURS, _GROUP, _PARTNERS = (1 << 20) * np.arange(1, 5)


def _slots(one: Ids, other: Ids | int) -> Ids:
    golden = np.uint32(0x9E3779B1)
    mixed = (one.astype(np.uint32) * golden) ^ (np.atleast_1d(other).astype(np.uint32) * np.uint32(0x85EBCA6B))
    return ((mixed * golden) >> (32 - BITS)).astype(np.int64)


@dataclass(frozen=True)
class Features:
    slots: Ids
    values: NDArray[np.float64]
    owners: Ids
    """The text that each feature belongs to."""


def features_of(texts: Sequence[Ids], groups: NDArray[np.int16]) -> Features:
    """Each piece, its group and its pair with the piece before; and each word's group with those of the last few."""
    lengths = np.array([len(text) for text in texts])
    ids, owners = np.concatenate(texts), np.repeat(np.arange(len(texts)), lengths)
    before = np.where(np.diff(owners, prepend=-1) == 0, np.roll(ids, 1) + 1, 0)
    group, starts_word = np.divmod(groups[ids].astype(np.int64), 2)
    found = [
        (_slots(_PIECE + ids, 0), 1.0, owners),
        (_slots(_NEIGHBOURS + ids, before), NEIGHBOURS_WEIGHT, owners),
        (_slots(_GROUP + group, 0), 1.0, owners),
    ]
    words, word_owners = group[starts_word == 1], owners[starts_word == 1]
    for gap in range(1, REACH + 1):
        together = word_owners[gap:] == word_owners[:-gap]
        one, other = words[gap:][together], words[:-gap][together]
        slots = _slots(_PARTNERS + np.minimum(one, other), np.maximum(one, other))
        found.append((slots, PARTNERS_WEIGHT, word_owners[gap:][together]))
    shares = (lengths + LENGTH_SMOOTHING) ** -0.5
    return Features(
        np.concatenate([slots for slots, _, _ in found]),
        np.concatenate([weight * shares[among] for _, weight, among in found]),
        np.concatenate([among for _, _, among in found]),
    )


@dataclass
class FastReader:
    groups: NDArray[np.int16]
    weights: NDArray[np.float64]

    def score(self, features: Features, count: int) -> NDArray[np.float64]:
        return np.bincount(features.owners, self.weights[features.slots] * features.values, count).astype(np.float64)

    def read(self, texts: Sequence[Ids]) -> NDArray[np.float64]:
        batches = [texts[start : start + 4096] for start in range(0, len(texts), 4096)]
        return np.concatenate([self.score(features_of(batch, self.groups), len(batch)) for batch in batches])


def _fit_once(view: EngineView, groups: NDArray[np.int16], lessons: Lessons, seed: int) -> NDArray[np.float64]:
    """Logistic regression by Adagrad, whose steps shrink for common features and stay large for rare ones."""
    reader = FastReader(groups, np.zeros(2**BITS))
    squares, gradient = np.full(2**BITS, DAMPING), np.zeros(2**BITS)
    for batch in draw_batches(lessons, view.link, STEPS, NOISE, seed):
        features = features_of(batch.texts, groups)
        errors = 1 / (1 + np.exp(-reader.score(features, len(batch.texts)))) - batch.targets
        slots = features.slots
        np.add.at(gradient, slots, errors[features.owners] * features.values)
        # A slot that is listed twice is given the same value twice.
        squares[slots] += gradient[slots] ** 2
        reader.weights[slots] -= RATE * batch.pace * gradient[slots] / np.sqrt(squares[slots])
        gradient[slots] = 0
    return reader.weights


def fit_fast_reader(view: EngineView, groups: NDArray[np.int16], lessons: Lessons, runs: int = RUNS) -> FastReader:
    return FastReader(groups, np.mean([_fit_once(view, groups, lessons, SEED + 1 + run) for run in range(runs)], 0))
