"""Has the engine itself turn messages into tokens."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from messages.corpus import Row
from messages.word_vectors import load_word_vectors, starts_word
from messages.workspace import ROOT, SEED

Ids = NDArray[np.int64]

# The most tokens that the engine reads at once.
WINDOW = 128


@dataclass(frozen=True)
class EngineView:
    kinds: list[str]
    keys: NDArray[np.int32]
    """The vocabulary, as the engine looks it up."""
    vectors: NDArray[np.float32]
    """One for each token id."""
    starts_word: NDArray[np.bool_]
    """Likewise."""
    symbol_count: int
    """The first ids stand for links, numbers and the like."""
    link: int
    """The id of the token that stands for a link."""
    ids: list[Ids]
    """The tokens of each message."""


def view_in_engine(rows: Sequence[Row]) -> EngineView:
    words = load_word_vectors()
    request = json.dumps({"pieces": words.pieces, "texts": [row.text for row in rows]})
    command = ["npx", "tsx", "--conditions=source", "training/messages/describe.ts"]
    seen = json.loads(subprocess.check_output(command, input=request.encode(), cwd=ROOT))
    symbols = np.random.default_rng(SEED).standard_normal((seen["symbolCount"], words.vectors.shape[1]), np.float32)
    return EngineView(
        kinds=seen["kinds"],
        keys=np.array(seen["keys"], dtype=np.int32),
        vectors=np.concatenate([symbols, words.vectors[seen["pieces"]]]),
        starts_word=np.array([True] * len(symbols) + [starts_word(words.pieces[index]) for index in seen["pieces"]]),
        symbol_count=len(symbols),
        link=seen["link"],
        ids=[np.array(ids, dtype=np.int64) for ids in seen["ids"]],
    )
