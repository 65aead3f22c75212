"""The network that ships. libs/engine/src/message-model/network.ts does the same sums."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

Ids = NDArray[np.int64]

REACH = 2
LENGTH_SMOOTHING = 8
WORDING_BITS = 20
# A pair says more than a single piece, and so learns faster.
PAIR_WEIGHT = 2.5
WINDOW = 128
CHANNELS = 64
HIDDEN_UNITS = 48
# The channels and hidden units are split among small networks that learn apart. Their mean varies less than one would.
HEADS = 2
PROJECTION_UNITS = 128
VECTOR_DROPOUT = 0.15
MEANING_SHARE = 0.3
# In log-odds. The meaning half is too sure of itself far from what it has seen.
MOST_MEANING = 3.5
# A batch is one long row of tokens, in blocks of this size so that pooling is cheap.
BLOCK = 8


@dataclass(frozen=True)
class Scores:
    """The two halves learn apart, so that neither leans on the other, and are mixed for use."""

    meaning_by_head: Tensor
    wording: Tensor
    kinds_by_meaning: Tensor

    @property
    def meaning(self) -> Tensor:
        return self.meaning_by_head.mean(1)


def wording_slots(ids: Ids, before: Ids) -> tuple[Ids, Ids]:
    """Where the weights of each token and of its pair lie. `before` is -1 at the start of a text."""
    golden, shift = np.uint32(0x9E3779B1), 32 - WORDING_BITS
    alone = (ids + 1).astype(np.uint32) * golden
    paired = (alone ^ ((before + 2).astype(np.uint32) * np.uint32(0x85EBCA6B))) * golden
    return (alone >> shift).astype(np.int64), (paired >> shift).astype(np.int64)


def _pack(texts: Sequence[Ids]) -> tuple[Ids, Tensor]:
    """All tokens in a row, with -1 between the texts, and the text that each block belongs to."""
    blocks = np.array([(len(text) + REACH + BLOCK - 1) // BLOCK for text in texts])
    ids = np.full(blocks.sum() * BLOCK, -1)
    for text, start in zip(texts, (blocks.cumsum() - blocks) * BLOCK, strict=True):
        ids[start : start + len(text)] = text
    return ids, torch.from_numpy(np.repeat(np.arange(len(texts)), blocks))


class Student(nn.Module):
    def __init__(self, word_vectors: NDArray[np.float32], kind_count: int) -> None:
        super().__init__()
        self.word_vectors = torch.from_numpy(word_vectors)
        # Only this projection learns, so what is learnt of one word carries over to its synonyms and translations.
        self.projection = nn.Sequential(
            nn.Linear(word_vectors.shape[1], PROJECTION_UNITS), nn.GELU(), nn.Linear(PROJECTION_UNITS, CHANNELS)
        )
        self.table: Tensor | None = None
        """The projection of every word, once it has been quantised."""
        self.kernel = nn.Parameter(torch.randn(CHANNELS, 2 * REACH + 1) * 0.3 + torch.eye(2 * REACH + 1)[REACH])
        self.kernel_bias = nn.Parameter(torch.zeros(CHANNELS))
        self.hidden = nn.Linear(2 * CHANNELS // HEADS, HIDDEN_UNITS)
        self.output = nn.Linear(HIDDEN_UNITS, 1 + kind_count)
        self.wording = nn.Embedding.from_pretrained(torch.zeros(2**WORDING_BITS, 1), freeze=False, sparse=True)

    def _vectors(self, ids: Ids) -> Tensor:
        distinct, places = map(torch.from_numpy, np.unique(ids, return_inverse=True))
        if self.table is not None:
            projected = self.table[distinct]
        else:
            vectors = self.word_vectors[distinct]
            if self.training:
                # Drawing a few masks is much cheaper than drawing one for each word.
                masks = functional.dropout(torch.ones(64, vectors.shape[1]), VECTOR_DROPOUT)
                vectors = vectors * masks[torch.randint(len(masks), distinct.shape)]
            projected = self.projection(vectors)
        return (projected * (distinct >= 0)[:, None]).index_select(0, places)

    def forward(self, texts: Sequence[Ids]) -> Scores:
        ids, owners = _pack(texts)
        present = torch.from_numpy(ids >= 0)[:, None]
        lengths = torch.tensor([len(text) + LENGTH_SMOOTHING for text in texts])[:, None]

        def total(values: Tensor) -> Tensor:
            by_block = values.view(len(owners), BLOCK, -1).sum(1)
            return torch.zeros(len(texts), by_block.shape[1]).index_add(0, owners, by_block)

        # On a CPU, these sums learn faster than torch's own convolution.
        row = functional.pad(self._vectors(ids), (0, 0, REACH, REACH))
        sums = self.kernel_bias
        for offset, weights in enumerate(self.kernel.T.contiguous()):
            sums = torch.addcmul(sums, row[offset : offset + len(ids)], weights)
        active = sums.relu() * present
        peaks = active.view(len(owners), BLOCK, -1).max(1).values
        maxima = torch.zeros(len(texts), CHANNELS).scatter_reduce(0, owners[:, None].expand_as(peaks), peaks, "amax")
        pooled = torch.stack([maxima, total(active) / lengths], 2).view(len(texts), HEADS, -1)
        weights = self.hidden.weight.view(HEADS, HIDDEN_UNITS // HEADS, -1)
        hidden = (torch.einsum("thi,hui->thu", pooled, weights).flatten(1) + self.hidden.bias).relu()
        by_head = HEADS * (hidden * self.output.weight[0]).view(len(texts), HEADS, -1).sum(2) + self.output.bias[0]

        alone, paired = map(torch.from_numpy, wording_slots(ids, np.roll(ids, 1)))
        wording = total((self.wording(alone) + PAIR_WEIGHT * self.wording(paired)) * present) / lengths.sqrt()
        return Scores(by_head, wording[:, 0], self.output(hidden)[:, 1:])


def read(student: Student, texts: Sequence[Ids], meaning_share: float = MEANING_SHARE) -> NDArray[np.float64]:
    """Each text's log-odds, which are those of its worst window."""
    starts = [range(0, max(len(text) - WINDOW // 2, 1), WINDOW // 2) for text in texts]
    windows = [text[start : start + WINDOW] for text, each in zip(texts, starts, strict=True) for start in each]
    student.eval()
    with torch.inference_mode():
        batches = [student(windows[start : start + 256]) for start in range(0, len(windows), 256)]
        meaning = torch.cat([batch.meaning for batch in batches]).clamp(max=MOST_MEANING)
        scores = torch.lerp(torch.cat([batch.wording for batch in batches]), meaning, meaning_share).numpy()
    worst = np.full(len(texts), -np.inf)
    np.maximum.at(worst, np.repeat(np.arange(len(texts)), [len(each) for each in starts]), scores)
    return worst
