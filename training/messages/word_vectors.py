"""A vector for each word piece: what the encoder makes of that piece alone. Translations lie close together."""

import json
import unicodedata
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from messages.encoder import ENCODER, Encoder, embed, load_tokenizer
from messages.workspace import cached

WORD_START = "▁"
SCRIPTS = ("LATIN", "CYRILLIC", "ARABIC", "DEVANAGARI", "THAI", "CJK", "HIRAGANA", "KATAKANA", "HANGUL")
DIMENSIONS = 192


@dataclass(frozen=True)
class WordVectors:
    pieces: list[str]
    """Commonest first."""
    vectors: NDArray[np.float32]


def _is_letters(piece: str) -> bool:
    letters = piece.removeprefix(WORD_START)
    return letters != "" and all(
        unicodedata.category(letter)[0] in "LM" and unicodedata.name(letter, "").startswith(SCRIPTS)
        for letter in letters
    )


def _principal_components(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Half whitened, so that a few strong directions do not drown the rest."""
    centred = vectors - vectors.mean(0)
    variances, directions = np.linalg.eigh(centred.T.astype(np.float64) @ centred / len(centred))
    reduced = centred @ (directions / np.abs(variances) ** 0.25)[:, ::-1][:, :DIMENSIONS]
    return np.asarray(reduced / reduced.std(), dtype=np.float32)


def _build() -> WordVectors:
    tokenizer = load_tokenizer()
    scored = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["vocab"]
    commonest_spelling: dict[str, int] = {}
    for index in sorted(range(len(scored)), key=lambda index: -scored[index][1]):
        if _is_letters(scored[index][0]):
            commonest_spelling.setdefault(scored[index][0].lower(), index)
    alone = [[tokenizer.cls_token_id, index, tokenizer.sep_token_id] for index in commonest_spelling.values()]
    return WordVectors(list(commonest_spelling), _principal_components(embed(Encoder(), alone)))


def load_word_vectors() -> WordVectors:
    return cached("word-vectors", (ENCODER, SCRIPTS, DIMENSIONS), _build)
