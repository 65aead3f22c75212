"""The pretrained multilingual sentence encoder that the word vectors come from."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
PADDING = 1
TOKENS_PER_BATCH = 1024


def load_tokenizer() -> Any:
    return AutoTokenizer.from_pretrained(ENCODER)


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # On a CPU, dropout and fused attention each cost a third of the speed.
        self.bert = AutoModel.from_pretrained(
            ENCODER, attn_implementation="eager", attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )

    def forward(self, texts: Sequence[Sequence[int]]) -> Tensor:
        ids = nn.utils.rnn.pad_sequence([torch.tensor(text) for text in texts], True, PADDING)
        mask = ids != PADDING
        states: Tensor = self.bert(input_ids=ids, attention_mask=mask).last_hidden_state.float()
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def batches_by_length(texts: Sequence[Sequence[int]], tokens: int = TOKENS_PER_BATCH) -> list[list[int]]:
    """Groups indices so that little of each batch is padding."""
    batches: list[list[int]] = [[]]
    for index in sorted(range(len(texts)), key=lambda index: len(texts[index])):
        if (len(batches[-1]) + 1) * len(texts[index]) > tokens:
            batches.append([])
        batches[-1].append(index)
    return batches


def embed(encoder: Encoder, texts: Sequence[Sequence[int]]) -> NDArray[np.float32]:
    """One vector a text."""
    encoder.eval()
    vectors = np.zeros((len(texts), encoder.bert.config.hidden_size), dtype=np.float32)
    with torch.inference_mode():
        for batch in batches_by_length(texts):
            vectors[batch] = encoder([texts[index] for index in batch]).numpy()
    return vectors
