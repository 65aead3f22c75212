"""Where training reads and writes, and a cache for its slow steps."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

import torch

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache" / "training" / "messages"
WRITTEN = ROOT / "training" / "written"
LABELS = ROOT / "training" / "labels" / "spam.tsv"
SEED = 20261225
# Four times as fast where the processor has it, and much slower elsewhere.
FAST_FLOAT = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32

T = TypeVar("T")


def cached(name: str, inputs: object, build: Callable[[], T]) -> T:
    """Runs `build` unless it has already run with the same `inputs`."""
    digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    path = CACHE / f"{name}-{digest}.pickle"
    if path.exists():
        return cast(T, pickle.loads(path.read_bytes()))
    result = build()
    CACHE.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(pickle.dumps(result))
    unfinished.replace(path)
    return result
