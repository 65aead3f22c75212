"""The pretrained multilingual sentence encoder that the word vectors come from."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

from messages.workspace import FAST_FLOAT

ENCODER = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
FIRST_TOKEN, LAST_TOKEN = 0, 2
BATCH = 400


def scored_pieces() -> list[tuple[str, float]]:
    """Each token's spelling and log-probability, by token id."""
    tokenizer: Any = AutoTokenizer.from_pretrained(ENCODER)
    return [(piece, score) for piece, score in json.loads(tokenizer.backend_tokenizer.to_str())["model"]["vocab"]]


def embed(tokens: Sequence[int]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Each token's input embedding, and what the encoder makes of it as a sentence by itself."""
    # On a CPU, fused attention costs a third of the speed.
    encoder = AutoModel.from_pretrained(ENCODER, attn_implementation="eager").eval()
    sentences = torch.tensor([[FIRST_TOKEN, token, LAST_TOKEN] for token in tokens])
    inputs = encoder.get_input_embeddings().weight.detach()[sentences[:, 1]]
    encoder.to(FAST_FLOAT)
    with torch.inference_mode():
        alone = [encoder(input_ids=batch).last_hidden_state.float().mean(1) for batch in sentences.split(BATCH)]
    return inputs.numpy(), torch.cat(alone).numpy()
