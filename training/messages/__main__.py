"""Builds the message model: python -m messages --data DIR"""

import argparse
import json
from pathlib import Path

import torch

from messages.corpus import Row
from messages.engine_view import view_in_engine
from messages.fit_student import fit_student
from messages.kind_words import fit_kind_words
from messages.material import gather, relabelled
from messages.model_file import quantise, write_model
from messages.student import Student, read
from messages.workspace import ROOT

MODEL_FILE = ROOT / "libs/engine/models/messages.bin"
SCORES_FILE = ROOT / "libs/engine/src/message-model/testing/training-scores.json"


def record_scores(student: Student) -> None:
    """Scores the texts on which a test compares the engine with this code."""
    texts = [entry["text"] for entry in json.loads(SCORES_FILE.read_text(encoding="utf-8"))]
    scores = read(student, view_in_engine([Row(text, "legit", "", "") for text in texts]).ids)
    entries = [{"text": text, "logOdds": round(score, 5)} for text, score in zip(texts, scores, strict=True)]
    SCORES_FILE.write_text(json.dumps(entries, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds train/")
    # With more threads, sums are added in another order and the result differs.
    torch.set_num_threads(1)
    rows, view = gather(parser.parse_args().data)

    print("Relabelling the spam rows", flush=True)
    lessons = relabelled(rows, view)
    print("Training the student", flush=True)
    student = fit_student(view, lessons)
    write_model(MODEL_FILE, {**quantise(student, fit_kind_words(lessons)), "keys": view.keys}, view.kinds)
    record_scores(student)
    print(f"Wrote {MODEL_FILE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
