"""Fits the weights that join the wording's score with the signals and the link and phone checks."""

import hashlib
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from messages.corpus import Row

HELD_OUT_SOURCES = {"nazario_2015_2022", "kor_phishing", "india_sms", "exais", "delivery_emails", "parse_otp"}
HELD_OUT_WRITTEN = 0.25
WORDING_SHRINKAGE = 0.002
# The rules were tuned on the written rows, whose invented links are also easier than real ones.
INPUT_SHRINKAGE = 0.04
# Moves the threshold to the wanted rate of false alarms. Chosen on the "read" half of the check set.
CAUTION = 1.2


def is_held_out(row: Row) -> bool:
    """Whether the join is fitted on this row, which the student that scores it must then not have seen."""
    if row.source == "written":
        return hashlib.sha256(row.family.encode()).digest()[0] < 256 * HELD_OUT_WRITTEN
    return row.source in HELD_OUT_SOURCES and row.label != "spam"


def _balance(rows: Sequence[Row]) -> NDArray[np.float64]:
    """Scams and genuine rows weigh the same, and a source weighs as the square root of its size."""
    sizes = Counter((row.source, row.label) for row in rows)
    weights = np.array([sizes[row.source, row.label] ** -0.5 for row in rows])
    is_scam = np.array([row.label == "scam" for row in rows])
    return weights / np.where(is_scam, weights[is_scam].sum(), weights[~is_scam].sum()) / 2


def fit_join(rows: Sequence[Row], wording: NDArray[np.float64], inputs: NDArray[np.float64]) -> NDArray[np.float32]:
    """Logistic regression in which no input may lower the score. The bias comes last."""
    table = np.column_stack([wording, inputs, np.ones(len(rows))])
    signs = np.array([1 if row.label == "scam" else -1 for row in rows])
    balance = _balance(rows)
    shrinkage = np.array([WORDING_SHRINKAGE, *[INPUT_SHRINKAGE] * inputs.shape[1], 0])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        margins = signs * (table @ weights)
        slope = -(balance * signs * expit(-margins)) @ table + 2 * shrinkage * weights
        return balance @ np.logaddexp(0, -margins) + shrinkage @ weights**2, slope

    bounds = [*[(0, None)] * (table.shape[1] - 1), (None, None)]
    weights = minimize(loss, np.zeros(table.shape[1]), jac=True, bounds=bounds).x
    weights[-1] -= CAUTION
    return np.asarray(weights, dtype=np.float32)
