"""Names the kind of a scam from its word pieces. libs/engine/src/message-model/kind-words.ts does the same."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge

from messages.engine_view import WINDOW, Ids
from messages.fast_reader import LENGTH_SMOOTHING
from messages.lessons import Lessons, with_aside
from messages.workspace import SEED

KIND_BITS = 16
RIDGE = 20.0
# So that "my mum got this" does not make a scam a family emergency.
WITH_ASIDE = 0.4


def _counts(texts: Sequence[Ids]) -> sparse.csr_array:
    slots = [((text[:WINDOW] + 1).astype(np.uint32) * np.uint32(0x9E3779B1)) >> (32 - KIND_BITS) for text in texts]
    lengths = np.array([len(each) for each in slots])
    shares = np.repeat((lengths + LENGTH_SMOOTHING) ** -0.5, lengths)
    places = np.repeat(np.arange(len(texts)), lengths), np.concatenate(slots)
    return sparse.csr_array((shares, places), shape=(len(texts), 2**KIND_BITS))


def fit_kind_words(lessons: Lessons) -> NDArray[np.float32]:
    """For each piece, found by hash, a weight for each kind."""
    named = np.flatnonzero(lessons.kinds.any(1) & (lessons.weights > 0))
    chance = np.random.default_rng(SEED)
    counts = _counts([with_aside(lessons.ids[row], lessons.asides[row], WITH_ASIDE, chance) for row in named.tolist()])
    rarity = np.log((len(named) + 1) / ((counts > 0).sum(0) + 1)) + 1
    # The large public sources hold few kinds, and count only as much as they are drawn.
    weights = np.minimum(lessons.weights[named] / np.quantile(lessons.weights[named], 0.75), 1)
    # Otherwise every doubtful message is named after the commonest kinds.
    totals = weights @ lessons.kinds[named]
    weights *= (lessons.kinds[named] @ totals / totals.mean()) ** -0.5
    ridge = Ridge(RIDGE, fit_intercept=False, solver="sparse_cg", tol=1e-3)
    ridge.fit(counts.multiply(rarity).tocsr(), lessons.kinds[named], weights)
    return np.ascontiguousarray(ridge.coef_.T * rarity[:, None], dtype=np.float32)


def name_kinds(kind_words: NDArray[np.float32], texts: Sequence[Ids]) -> Ids:
    return np.asarray((_counts(texts) @ kind_words).argmax(1))
