"""Quantises the readers and writes them in the form that libs/engine/src/message-model reads.

Each reader keeps the rounded values, so it scores as the file does.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save
from torch import Tensor

from messages.fast_reader import NEIGHBOURS_WEIGHT, PARTNERS_WEIGHT, FastReader
from messages.slow_reader import WIDTH, SlowReader

FORMAT = 5
LARGEST = 127
# The engine keeps a filter's sum in 26 bits.
LARGEST_SUM = 2**25 - 1

Arrays = dict[str, NDArray[Any]]


def _with_bias(weights: Tensor, bias: Tensor) -> NDArray[np.float32]:
    return torch.cat([weights, bias[:, None]], 1).numpy()


def quantise_fast_reader(reader: FastReader) -> Arrays:
    """Stores square roots, because most weights are tiny and a few are large."""
    step = np.abs(reader.weights).max() / LARGEST**2
    roots = (np.sign(reader.weights) * np.sqrt(np.abs(reader.weights) / step)).round()
    reader.weights = roots * np.abs(roots) * step
    scales = np.array([1, NEIGHBOURS_WEIGHT, PARTNERS_WEIGHT]) * step
    return {"wording": roots.astype(np.int8), "wording_scales": scales.astype(np.float32), "groups": reader.groups}


def quantise_slow_reader(reader: SlowReader) -> Arrays:
    with torch.no_grad():
        table = reader.project(reader.word_vectors)
        steps = table.abs().amax(0) / LARGEST
        vectors = (table / steps).round()
        reader.table = vectors * steps

        scaled = reader.filters.weight * steps.repeat(WIDTH)
        filter_steps = scaled.abs().amax(1, keepdim=True) / (LARGEST_SUM // (LARGEST * scaled.shape[1]))
        filters = (scaled / filter_steps).round()
        reader.filters.weight.copy_(filters * filter_steps / steps.repeat(WIDTH))
        return {
            "vectors": vectors.to(torch.int8).numpy(),
            "filters": filters.to(torch.int16).numpy(),
            "filter_scales": _with_bias(filter_steps, reader.filters.bias),
            "hidden": _with_bias(reader.hidden.weight, reader.hidden.bias),
            "output": _with_bias(reader.output.weight[:1], reader.output.bias[:1]),
        }


def quantise_kind_words(kind_words: NDArray[np.float32]) -> NDArray[np.int8]:
    """Only the order of the kinds' sums matters, so no scale is kept."""
    return np.asarray((kind_words / np.abs(kind_words).max() * LARGEST).round(), dtype=np.int8)


def write_model(path: Path, arrays: Arrays, kinds: Sequence[str]) -> None:
    description = json.dumps({"format": FORMAT, "kinds": kinds})
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(save(arrays, {"scamsieve": description}))
    unfinished.replace(path)
