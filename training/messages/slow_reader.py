"""A convolutional network. libs/engine/src/message-model/slow-reader.ts does the same sums."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from messages.engine_view import EngineView, Ids
from messages.fast_reader import LENGTH_SMOOTHING
from messages.lessons import Lessons, Noise, draw_batches
from messages.workspace import FAST_FLOAT, SEED

CHANNELS = 64
FILTERS = 160
HIDDEN_UNITS = 64
PROJECTION_UNITS = 256
# A filter sees a token and its two neighbours.
WIDTH = 3
# A batch is one long row of tokens, in blocks of this size so that pooling is cheap.
BLOCK = 8

# Longer training makes it too sure of itself on new kinds of text.
STEPS = 4500
RATE = 8e-4
WEIGHT_DECAY = 0.05
VECTOR_DROPOUT = 0.1
NOISE = Noise(labels=0.05, tokens=0.2)
# Guessing the kind of scam as well makes the filters more general. The guess itself is not used.
KIND_LOSS = 0.1


def _pack(texts: Sequence[Ids]) -> tuple[Ids, Tensor]:
    """All tokens in a row, with -1 between the texts, and the text that each block belongs to."""
    blocks = np.array([len(text) // BLOCK + 1 for text in texts])
    ids = np.full(blocks.sum() * BLOCK, -1)
    for text, start in zip(texts, (blocks.cumsum() - blocks) * BLOCK, strict=True):
        ids[start : start + len(text)] = text
    return ids, torch.from_numpy(np.repeat(np.arange(len(texts)), blocks))


class SlowReader(nn.Module):
    def __init__(self, word_vectors: NDArray[np.float32], kind_count: int) -> None:
        super().__init__()
        self.word_vectors = torch.from_numpy(word_vectors)
        # Only this projection learns, so what is learnt of one word carries over to its synonyms and translations.
        self.projection = nn.Sequential(
            nn.Linear(word_vectors.shape[1], PROJECTION_UNITS), nn.GELU(), nn.Linear(PROJECTION_UNITS, CHANNELS)
        )
        self.table: Tensor | None = None
        """The projection of every word, once it has been quantised."""
        self.filters = nn.Linear(WIDTH * CHANNELS, FILTERS)
        self.hidden = nn.Linear(2 * FILTERS, HIDDEN_UNITS)
        self.output = nn.Linear(HIDDEN_UNITS, 1 + kind_count)

    def project(self, vectors: Tensor) -> Tensor:
        """Every word comes out about equally long, so that a rare one cannot shout."""
        projected: Tensor = self.projection(vectors).float()
        return projected * (projected.square().mean(1, keepdim=True) + 0.1).rsqrt()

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
            projected = self.project(vectors)
        return (projected * (distinct >= 0)[:, None]).index_select(0, places)

    def forward(self, texts: Sequence[Ids]) -> Tensor:
        """For each text, its log-odds and then a score for each kind."""
        ids, owners = _pack(texts)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training and torch.bfloat16 == FAST_FLOAT):
            row = functional.pad(self._vectors(ids), (0, 0, WIDTH // 2, WIDTH // 2))
            sums = self.filters(torch.cat([row[offset : offset + len(ids)] for offset in range(WIDTH)], 1))
        active = (sums.relu() * torch.from_numpy(ids >= 0)[:, None]).view(len(owners), BLOCK, FILTERS)
        peaks, nothing = active.amax(1).float(), torch.zeros(len(texts), FILTERS)
        maxima = nothing.scatter_reduce(0, owners[:, None].expand_as(peaks), peaks, "amax")
        lengths = torch.tensor([len(text) + LENGTH_SMOOTHING for text in texts])[:, None]
        means = nothing.index_add(0, owners, active.sum(1).float()) / lengths
        scores: Tensor = self.output(self.hidden(torch.stack([maxima, 2 * means], 2).flatten(1)).relu())
        return scores

    def read(self, texts: Sequence[Ids]) -> NDArray[np.float64]:
        self.eval()
        with torch.inference_mode():
            batches = [self(texts[start : start + 256])[:, 0] for start in range(0, len(texts), 256)]
        return torch.cat(batches).double().numpy()


def fit_slow_reader(view: EngineView, lessons: Lessons, steps: int = STEPS) -> SlowReader:
    torch.manual_seed(SEED)
    reader = SlowReader(view.vectors, len(view.kinds))
    optimiser = torch.optim.AdamW(reader.parameters(), RATE, weight_decay=WEIGHT_DECAY, fused=True)
    for batch in draw_batches(lessons, view.link, steps, NOISE, SEED):
        scores = reader(batch.texts)
        loss = functional.binary_cross_entropy_with_logits(
            scores[:, 0], torch.from_numpy(batch.targets)
        ) + KIND_LOSS * functional.cross_entropy(scores[:, 1:], torch.from_numpy(batch.kinds))
        reader.zero_grad()
        loss.backward()
        optimiser.param_groups[0]["lr"] = RATE * batch.pace
        optimiser.step()
    return reader
