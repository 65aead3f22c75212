"""Trains the student."""

import numpy as np
import torch
from torch.nn import functional

from messages.engine_view import EngineView
from messages.lessons import Lessons, draw_batches
from messages.student import HEADS, Student
from messages.workspace import SEED

STEPS = 4000
BATCH = 128
MEANING_RATE = 4e-3
WORDING_RATE = 0.09
WORDING_DAMPING = 0.001 / BATCH**2
WEIGHT_DECAY = 0.05
KIND_LOSS = 0.5
LABEL_NOISE = 0.01


def fit_student(view: EngineView, lessons: Lessons, steps: int = STEPS) -> Student:
    torch.manual_seed(SEED)
    torch.sparse.check_sparse_tensor_invariants.disable()
    student = Student(view.vectors, len(view.kinds))
    dense = [weights for weights in student.parameters() if weights is not student.wording.weight]
    optimisers = [
        torch.optim.AdamW(dense, MEANING_RATE, weight_decay=WEIGHT_DECAY, fused=True),
        # Its steps shrink for common words and stay large for rare ones.
        torch.optim.Adagrad([student.wording.weight], WORDING_RATE, initial_accumulator_value=WORDING_DAMPING),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 50, 1, 2 - 2 * step / steps))
        for optimiser in optimisers
    ]
    for rows, texts in draw_batches(lessons, view.link, (steps, BATCH), np.random.default_rng(SEED)):
        scores = student(texts)
        targets = torch.from_numpy(lessons.targets[rows]).clamp(LABEL_NOISE, 1 - LABEL_NOISE)
        kinds = torch.from_numpy(lessons.kinds[rows])
        loss = (
            functional.binary_cross_entropy_with_logits(scores.meaning_by_head, targets[:, None].expand(-1, HEADS))
            + functional.binary_cross_entropy_with_logits(scores.wording, targets)
            + KIND_LOSS * functional.cross_entropy(scores.kinds_by_meaning, kinds)
        )
        student.zero_grad()
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
    return student
