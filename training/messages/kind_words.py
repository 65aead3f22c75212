"""Names the kind of a scam from its word pieces. The engine adds the student's own guess."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge

from messages.lessons import Lessons
from messages.student import LENGTH_SMOOTHING, MEANING_SHARE, WINDOW, WORDING_BITS, Ids, Student, wording_slots

KIND_BITS = 16
RIDGE = 20.0
# Brings the regression's scores, which lie between 0 and 1, to the scale of the student's.
SCALE = 5.0


def _counts(texts: Sequence[Ids]) -> sparse.csr_array:
    slots = [wording_slots(text[:WINDOW], text[:WINDOW])[0] >> (WORDING_BITS - KIND_BITS) for text in texts]
    lengths = np.array([len(each) for each in slots])
    shares = np.repeat((lengths + LENGTH_SMOOTHING) ** -0.5, lengths)
    places = np.repeat(np.arange(len(texts)), lengths), np.concatenate(slots)
    return sparse.csr_array((shares, places), shape=(len(texts), 2**KIND_BITS))


def fit_kind_words(lessons: Lessons) -> NDArray[np.float32]:
    """For each piece, found by hash, a weight for each kind."""
    named = np.flatnonzero(lessons.kinds.any(1) & (lessons.weights > 0))
    counts = _counts([lessons.ids[index] for index in named.tolist()])
    rarity = np.log((len(named) + 1) / ((counts > 0).sum(0) + 1)) + 1
    # The large public sources hold few kinds, and count only as much as they are drawn.
    weights = np.minimum(lessons.weights[named] / np.quantile(lessons.weights[named], 0.75), 1)
    # Otherwise every doubtful message is named after the commonest kinds.
    totals = weights @ lessons.kinds[named]
    weights *= (lessons.kinds[named] @ totals / totals.mean()) ** -0.5
    ridge = Ridge(RIDGE, fit_intercept=False, solver="sparse_cg", tol=1e-3)
    ridge.fit(counts.multiply(rarity).tocsr(), lessons.kinds[named], weights)
    return np.ascontiguousarray(ridge.coef_.T * rarity[:, None] * SCALE, dtype=np.float32)


def name_kinds(student: Student, kind_words: NDArray[np.float32], texts: Sequence[Ids]) -> Ids:
    with torch.inference_mode():
        by_meaning = student.eval()([text[:WINDOW] for text in texts]).kinds_by_meaning.numpy()
    return np.asarray((_counts(texts) @ kind_words + MEANING_SHARE * by_meaning).argmax(1))
