"""Quantises a student and writes it in the form that libs/engine/src/message-model reads."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save
from torch import Tensor

from messages.student import MEANING_SHARE, MOST_MEANING, PAIR_WEIGHT, Student

FORMAT = 4
LARGEST = 127

Arrays = dict[str, NDArray[Any]]


def _with_bias(weights: Tensor, bias: Tensor) -> NDArray[np.float32]:
    return torch.cat([weights, bias[:, None]], 1).numpy()


def quantise(student: Student, kind_words: NDArray[np.float32]) -> Arrays:
    """Rounds the large tables to bytes. The student keeps the rounded values, so it scores as the file does."""
    with torch.no_grad():
        table = student.projection(student.word_vectors)
        steps = table.abs().amax(0) / LARGEST
        vectors = (table / steps).round()
        student.table = vectors * steps

        wording_step = student.wording.weight.abs().max() / LARGEST
        wording = (student.wording.weight / wording_step).round()
        student.wording.weight.copy_(wording * wording_step)

        kind_step = np.abs(kind_words).max() / LARGEST

        # The engine adds the two halves, so each is scaled to its share here.
        return {
            "vectors": vectors.to(torch.int8).numpy(),
            "kernel": _with_bias(student.kernel * steps[:, None], student.kernel_bias),
            "hidden": _with_bias(student.hidden.weight, student.hidden.bias),
            "output": _with_bias(student.output.weight, student.output.bias) * MEANING_SHARE,
            "wording": wording.to(torch.int8).numpy(),
            "wording_scale": np.array([1, PAIR_WEIGHT], dtype=np.float32) * wording_step.item() * (1 - MEANING_SHARE),
            "most_meaning": np.array([MOST_MEANING * MEANING_SHARE], dtype=np.float32),
            "kind_words": (kind_words / kind_step).round().astype(np.int8),
            "kind_scale": np.array([kind_step], dtype=np.float32),
        }


def write_model(path: Path, arrays: Arrays, kinds: Sequence[str]) -> None:
    description = json.dumps({"format": FORMAT, "kinds": kinds})
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(save(arrays, {"scamsieve": description}))
    unfinished.replace(path)
