"""Gathers everything that the readers learn from."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from messages.account_mails import account_mails
from messages.corpus import Row, public_rows, written_rows
from messages.engine_view import WINDOW, EngineView, view_in_engine
from messages.fast_reader import fit_fast_reader
from messages.lessons import Lessons, plan_lessons


def gather(data: Path) -> tuple[Sequence[Row], EngineView]:
    rows = [*public_rows(data), *account_mails(), *written_rows()]
    return rows, view_in_engine(rows)


def relabelled(rows: Sequence[Row], view: EngineView, groups: NDArray[np.int16]) -> Lessons:
    """The `spam` label mixes fraud with honest messages, so a reader that has not seen those rows judges them."""
    first = fit_fast_reader(view, groups, plan_lessons(rows, view), runs=1)
    doubtful = [ids[:WINDOW] for row, ids in zip(rows, view.ids, strict=True) if row.label == "spam"]
    return plan_lessons(rows, view, first.read(doubtful))
