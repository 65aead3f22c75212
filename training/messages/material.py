"""Gathers everything that a student learns from."""

from collections.abc import Sequence
from pathlib import Path

from messages.account_mails import account_mails
from messages.corpus import Row, public_rows, written_rows
from messages.engine_view import EngineView, view_in_engine
from messages.fit_student import fit_student
from messages.lessons import Lessons, plan_lessons
from messages.student import read

FIRST_ROUND_STEPS = 800


def gather(data: Path) -> tuple[Sequence[Row], EngineView]:
    rows = [*public_rows(data), *account_mails(), *written_rows()]
    return rows, view_in_engine(rows)


def relabelled(rows: Sequence[Row], view: EngineView) -> Lessons:
    """The `spam` label mixes fraud with honest messages, so a student that has not seen those rows judges them."""
    first = fit_student(view, plan_lessons(rows, view), FIRST_ROUND_STEPS)
    doubtful = [ids for row, ids in zip(rows, view.ids, strict=True) if row.label == "spam"]
    return plan_lessons(rows, view, read(first, doubtful))
