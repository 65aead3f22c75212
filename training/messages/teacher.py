"""Fine-tunes the encoder, and has it judge the rows whose `spam` label mixes fraud with honest messages."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional

from messages.corpus import Row
from messages.encoder import ENCODER, Encoder, batches_by_length, embed, load_tokenizer
from messages.workspace import SEED, cached

LONGEST_INPUT = 96
FROZEN_LAYERS = 4
ROUNDS = 1
PUBLIC_ROWS_PER_ROUND = 6500
LEARNING_RATE = 1e-4
TOKENS_PER_STEP = 900
NO_KIND = -100
REPORTED = {"spamhunter", "spamdam_val"}
DOUBTFUL_ROWS_PER_SOURCE = 1500

LINK = re.compile(r"https?://[!-~]+|\b(?:[a-z\d-]+\.)+[a-z]{2,7}/[!-~]*|\b(?:[a-z\d-]+\.)+[a-z]{2,4}\b", re.ASCII)
PUNCTUATION = re.compile(r"[!-#&(-/:-@\[-`{-~\u2000-\u206f\u3001-\u3011\uff01-\uff20]")


@dataclass(frozen=True)
class Opinions:
    log_odds: NDArray[np.float32]
    kinds: NDArray[np.float32]
    """A row of probabilities for each message."""


def _encode(rows: Sequence[Row]) -> list[list[int]]:
    """Hides what the student cannot see either: case, punctuation, digits and where a link leads."""
    texts = [re.sub(r"\d[\d.,:/ -]*\d", "20", LINK.sub(" link ", row.text[:700].lower())) for row in rows]
    plain = [" ".join(PUNCTUATION.sub(" ", text).split()) for text in texts]
    ids: list[list[int]] = load_tokenizer()(plain, truncation=True, max_length=LONGEST_INPUT)["input_ids"]
    return ids


def _syllabus(rows: Sequence[Row]) -> list[list[Row]]:
    """The rows of each round: every written one, and a sample of the public ones that favours small sources."""
    chance = np.random.default_rng(SEED)
    written = sorted((row for row in rows if row.source == "written"), key=lambda row: (row.text, row.language))
    public = [row for row in rows if row.source != "written" and row.label != "spam"]
    _, group, sizes = np.unique([row.source + row.label for row in public], return_inverse=True, return_counts=True)
    weights = sizes[group] ** -0.8 * np.array([2.0 if row.label == "scam" else 1.0 for row in public])
    drawn = chance.choice(len(public), ROUNDS * PUBLIC_ROWS_PER_ROUND, replace=False, p=weights / weights.sum())
    return [written + [public[index] for index in drawn[turn::ROUNDS]] for turn in range(ROUNDS)]


def _fine_tune(syllabus: list[list[Row]], kinds: Sequence[str]) -> tuple[Encoder, nn.Linear]:
    torch.manual_seed(SEED)
    chance = np.random.default_rng(SEED)
    encoder = Encoder()
    head = nn.Linear(encoder.bert.config.hidden_size, 1 + len(kinds))
    for frozen in [encoder.bert.embeddings, *encoder.bert.encoder.layer[:FROZEN_LAYERS]]:
        frozen.requires_grad_(False)

    steps: list[tuple[list[Row], list[list[int]]]] = []
    for lesson in syllabus:
        lesson = [lesson[index] for index in chance.permutation(len(lesson))]
        ids = _encode(lesson)
        batches = batches_by_length(ids, TOKENS_PER_STEP)
        for batch in (batches[index] for index in chance.permutation(len(batches))):
            steps.append(([lesson[index] for index in batch], [ids[index] for index in batch]))

    tuned = [weights for weights in encoder.parameters() if weights.requires_grad]
    groups = [{"params": tuned}, {"params": head.parameters(), "lr": 2e-3}]
    optimiser = torch.optim.AdamW(groups, LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 50, 1 - step / len(steps)))
    for step, (batch_rows, batch_ids) in enumerate(steps):
        vectors = encoder(batch_ids)
        output = head(vectors)
        is_scam = torch.tensor([0.98 if row.label == "scam" else 0.02 for row in batch_rows])
        kind = torch.tensor([kinds.index(row.kind) if row.kind else NO_KIND for row in batch_rows])
        loss = functional.binary_cross_entropy_with_logits(output[:, 0], is_scam, reduction="sum")
        loss = loss + 0.3 * functional.cross_entropy(output[:, 1:], kind, ignore_index=NO_KIND, reduction="sum")
        optimiser.zero_grad()
        torch.autograd.backward(loss / len(batch_rows) ** 0.5)
        nn.utils.clip_grad_norm_(tuned, 5.0)
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            print(f"teacher: step {step} of {len(steps)}", flush=True)
    return encoder, head


def doubtful(rows: Sequence[Row]) -> list[Row]:
    """The `spam` rows worth the teacher's time: all that people reported, and some of each other source."""
    taken: Counter[str] = Counter()
    chosen = []
    for row in rows:
        if row.label == "spam" and (row.source in REPORTED or taken[row.source] < DOUBTFUL_ROWS_PER_SOURCE):
            taken[row.source] += 1
            chosen.append(row)
    return chosen


def ask_teacher(lessons: Sequence[Row], questions: Sequence[Row], kinds: Sequence[str]) -> Opinions:
    """What a teacher that has learnt from `lessons` thinks of each of the `questions`."""
    syllabus = _syllabus(lessons)
    recipe = (ENCODER, SEED, LONGEST_INPUT, FROZEN_LAYERS, LEARNING_RATE, TOKENS_PER_STEP, kinds, syllabus)

    def judge() -> Opinions:
        encoder, head = cached("teacher", recipe, lambda: _fine_tune(syllabus, kinds))
        # Bytes are 1.6 times as fast as floats, and the scores correlate at 0.97.
        in_bytes = {nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
        encoder = torch.ao.quantization.quantize_dynamic(encoder.eval(), in_bytes, torch.qint8)
        with torch.inference_mode():
            output = head(torch.from_numpy(embed(encoder, _encode(questions))))
        return Opinions(output[:, 0].numpy(), output[:, 1:].softmax(1).numpy())

    return cached("opinions", (recipe, questions), judge)
