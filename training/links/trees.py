"""The second stage: boosted trees over the parts' scores, popularity, hosting and the rules' findings."""

import lightgbm
import numpy as np

from links.corpus import FOLDS, SEED, Corpus, Floats
from links.scorers import READINGS, fit_scorers, second_stage_inputs

ROUNDS = 200
# Training weighs the classes alike; scores are stated for a stream in which one link in five is a scam.
PRIOR_SHIFT = float(np.log(1 / 4))


def unseen_source_inputs(corpus: Corpus, noise: Corpus, weights: Floats) -> Floats:
    """Scores each link with scorers that never saw its source, so the trees learn how far to trust them."""
    folds = corpus.column("fold")
    inputs = np.empty((len(folds), len(READINGS) + corpus.measures.shape[1]))
    for fold in range(FOLDS):
        scorers = fit_scorers(corpus, noise, weights, folds != fold)
        inputs[folds == fold] = second_stage_inputs(scorers, corpus)[folds == fold]
    return inputs


def fit_trees(inputs: Floats, scam: Floats, weights: Floats) -> lightgbm.Booster:
    settings = {
        "objective": "binary",
        "learning_rate": 0.1,
        "num_leaves": 31,
        "min_data_in_leaf": 200,
        "feature_fraction": 0.6,
        "max_bin": 63,
        # A part that looks worse never makes the link look better.
        "monotone_constraints": [1] * len(READINGS) + [0] * (inputs.shape[1] - len(READINGS)),
        "seed": SEED,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbose": -1,
    }
    return lightgbm.train(settings, lightgbm.Dataset(inputs, scam, weight=weights), ROUNDS)


def predict(trees: lightgbm.Booster, inputs: Floats) -> Floats:
    return np.asarray(trees.predict(inputs, raw_score=True, num_threads=1)) + PRIOR_SHIFT
