"""A vector for each word piece, from the encoder. Translations lie close together."""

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


def _token_by_piece() -> dict[str, int]:
    scored = json.loads(load_tokenizer().backend_tokenizer.to_str())["model"]["vocab"]
    commonest_spelling: dict[str, int] = {}
    for index in sorted(range(len(scored)), key=lambda index: -scored[index][1]):
        if _is_letters(scored[index][0]):
            commonest_spelling.setdefault(scored[index][0].lower(), index)
    return commonest_spelling


def _read_alone() -> WordVectors:
    tokenizer, tokens = load_tokenizer(), _token_by_piece()
    alone = [[tokenizer.cls_token_id, token, tokenizer.sep_token_id] for token in tokens.values()]
    return WordVectors(list(tokens), _principal_components(embed(Encoder(), alone)))


def load_word_vectors() -> WordVectors:
    """The encoder's input embedding, which tells near words apart, beside what it makes of the piece alone."""
    alone = cached("word-vectors", (ENCODER, SCRIPTS, DIMENSIONS), _read_alone)
    inputs = Encoder().bert.embeddings.word_embeddings.weight.detach().numpy()[list(_token_by_piece().values())]
    directions = _principal_components(inputs / np.linalg.norm(inputs, axis=1, keepdims=True))
    return WordVectors(alone.pieces, np.concatenate([directions, alone.vectors], axis=1))
