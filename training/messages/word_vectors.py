"""A vector for each word piece, from the encoder. Translations lie close together."""

import unicodedata
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from messages.encoder import ENCODER, embed, scored_pieces
from messages.workspace import cached

WORD_START = "▁"
DENSE_SCRIPTS = ("THAI", "CJK", "HIRAGANA", "KATAKANA", "HANGUL")
SCRIPTS = ("LATIN", "CYRILLIC", "ARABIC", "DEVANAGARI", *DENSE_SCRIPTS)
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


def starts_word(piece: str) -> bool:
    """Where a sign stands for a syllable or words are not spaced, every piece counts as a word."""
    return piece.startswith(WORD_START) or unicodedata.name(piece[0]).startswith(DENSE_SCRIPTS)


def _principal_components(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Half whitened, so that a few strong directions do not drown the rest."""
    centred = vectors - vectors.mean(0)
    variances, directions = np.linalg.eigh(centred.T.astype(np.float64) @ centred / len(centred))
    reduced = centred @ (directions / np.abs(variances) ** 0.25)[:, ::-1][:, :DIMENSIONS]
    return np.asarray(reduced / reduced.std(), dtype=np.float32)


def _token_by_piece() -> dict[str, int]:
    scored = scored_pieces()
    commonest_spelling: dict[str, int] = {}
    for index in sorted(range(len(scored)), key=lambda index: -scored[index][1]):
        if _is_letters(scored[index][0]):
            commonest_spelling.setdefault(scored[index][0].lower(), index)
    return commonest_spelling


def _build() -> WordVectors:
    """The encoder's input embedding, which tells near words apart, beside what it makes of the piece alone."""
    tokens = _token_by_piece()
    inputs, alone = embed(list(tokens.values()))
    directions = inputs / np.linalg.norm(inputs, axis=1, keepdims=True)
    return WordVectors(list(tokens), np.concatenate([_principal_components(each) for each in (directions, alone)], 1))


def load_word_vectors() -> WordVectors:
    return cached("word-vectors", (ENCODER, SCRIPTS, DIMENSIONS), _build)
