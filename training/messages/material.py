"""Gathers everything that a student learns from."""

from collections.abc import Sequence
from pathlib import Path

from messages.account_mails import account_mails
from messages.corpus import Row, public_rows, written_rows
from messages.engine_view import EngineView, view_in_engine
from messages.lessons import Lessons, plan_lessons
from messages.teacher import ask_teacher, doubtful

# Written files named so are for the student alone: adding one does not cost a new teacher.
STUDENT_ONLY = "extra-"


def gather(data: Path) -> tuple[Sequence[Row], EngineView, Lessons]:
    public = public_rows(data)
    questions = doubtful(public)
    taught = [row for row in public if row.label != "spam"] + list(account_mails())
    taught += written_rows(lambda name: not name.startswith(STUDENT_ONLY))
    rows = [*questions, *taught, *written_rows(lambda name: name.startswith(STUDENT_ONLY))]
    view = view_in_engine(rows)
    return rows, view, plan_lessons(rows, view, ask_teacher(taught, questions, view.kinds))
