"""The first stage: linear scores over the hashed character runs of one part of an address."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, vstack
from scipy.special import expit

from links.corpus import SEED, Corpus, Floats, Mask

# Which scorer reads which part. The order is that of the second stage's first inputs.
READINGS = (
    ("name", "name"),
    ("subdomain", "subdomain"),
    ("site", "site"),
    ("path", "path"),
    ("gibberish", "name"),
    ("gibberish", "subdomain"),
    ("name", "subdomain"),
    ("tenant", "name"),
)
# Mostly pages planted on honest sites that were broken into: their names are not the scammers' own.
BROKEN_INTO = ["ebbu2017-scam", "hannousse-scam", "phishtank-2020"]
BATCHES = 60
EPOCHS = 4
RATE = 0.45
# Slows the weights of rare features, which would otherwise learn single links by heart.
DAMPING = 0.05


@dataclass(frozen=True)
class Scorer:
    """Weights rounded to bytes. The second stage is fitted on the rounded scores, so nothing is lost later."""

    weights: NDArray[np.int8]
    scale: float
    bias: float

    def score(self, rows: csr_matrix) -> Floats:
        """An absent part scores zero."""
        scores = rows @ self.weights.astype(np.float64) * self.scale + self.bias
        return np.where(np.diff(rows.indptr) > 0, scores, 0.0)


def fit_scorer(rows: csr_matrix, target: Mask, weights: Floats) -> Scorer:
    """Logistic regression by AdaGrad, with both classes weighed alike. Stopping early is its regularisation."""
    balanced = np.where(target, weights / weights[target].sum(), weights / weights[~target].sum()) * len(target) / 2
    order = np.random.default_rng(SEED).permutation(len(target))
    batches = [(rows[part], target[part], balanced[part]) for part in np.array_split(order, BATCHES)]
    coefficients = np.zeros(rows.shape[1], np.float32)
    squares = np.full_like(coefficients, DAMPING)
    bias = 0.0
    for batch, wanted, weight in batches * EPOCHS:
        errors = ((expit(batch @ coefficients + bias) - wanted) * weight).astype(np.float32)
        gradient = batch.T @ errors
        squares += gradient * gradient
        coefficients -= RATE * gradient / np.sqrt(squares)
        bias -= float(errors.mean())
    scale = float(np.abs(coefficients).max() / 127)
    return Scorer(np.round(coefficients / scale).astype(np.int8), scale, bias)


def fit_scorers(corpus: Corpus, noise: Corpus, weights: Floats, among: Mask) -> dict[str, Scorer]:
    scam, source = corpus.column("scam"), corpus.column("source")
    tenant = np.isin(corpus.column("hosting"), ["tenant", "temporary"])
    chosen = among & ~np.isin(source, BROKEN_INTO) & ~(scam & corpus.column("popular"))

    def fit(part: str, mask: Mask, row_weights: Floats = weights) -> Scorer:
        return fit_scorer(corpus.parts[part][mask], scam[mask], row_weights[mask])

    real_names = corpus.parts["name"][among & ~scam & (source != "ranked")][: 2 * len(noise.links)]
    is_noise = np.arange(real_names.shape[0] + len(noise.links)) >= real_names.shape[0]
    return {
        "name": fit("name", chosen, np.where(tenant, weights / 3, weights)),
        "tenant": fit("name", chosen & (tenant | ~scam), np.where(tenant, weights, weights / 4)),
        "subdomain": fit("subdomain", among & (corpus.column("subdomain") != "")),
        "site": fit("site", among),
        "path": fit("path", among & corpus.column("path")),
        "gibberish": fit_scorer(vstack([real_names, noise.parts["name"]]), is_noise, np.ones(len(is_noise))),
    }


def second_stage_inputs(scorers: dict[str, Scorer], corpus: Corpus) -> Floats:
    scores = [scorers[scorer].score(corpus.parts[part]) for scorer, part in READINGS]
    return np.column_stack([*scores, corpus.measures])
