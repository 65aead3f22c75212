"""Trains the student."""

import numpy as np
import torch
from torch.nn import functional

from messages.engine_view import EngineView
from messages.lessons import Lessons, draw_batches
from messages.student import Student
from messages.workspace import SEED

STEPS = 3000
BATCH = 128
MEANING_RATE = 4e-3
WORDING_RATE = 0.03
WEIGHT_DECAY = 0.05
KIND_LOSS = 0.5
LABEL_NOISE = 0.01


def fit_student(view: EngineView, lessons: Lessons, steps: int = STEPS) -> Student:
    torch.manual_seed(SEED)
    student = Student(view.vectors, len(view.kinds))
    sparse = [student.wording.weight, student.kind_words.weight]
    dense = [weights for weights in student.parameters() if all(weights is not table for table in sparse)]
    optimisers = [
        torch.optim.AdamW(dense, MEANING_RATE, weight_decay=WEIGHT_DECAY),
        torch.optim.SparseAdam(sparse, WORDING_RATE),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 50, 1 - step / steps))
        for optimiser in optimisers
    ]
    for rows, texts in draw_batches(lessons, view.link, (steps, BATCH), np.random.default_rng(SEED)):
        scores = student(texts)
        targets = torch.from_numpy(lessons.targets[rows]).clamp(LABEL_NOISE, 1 - LABEL_NOISE)
        kinds = torch.from_numpy(lessons.kinds[rows])
        loss = (
            functional.binary_cross_entropy_with_logits(scores.meaning, targets)
            + functional.binary_cross_entropy_with_logits(scores.wording, targets)
            + KIND_LOSS * functional.cross_entropy(scores.kinds_by_meaning, kinds)
            + functional.cross_entropy(scores.kinds_by_wording, kinds)
        )
        student.zero_grad()
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
    return student
