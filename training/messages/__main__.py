"""Builds the message model: python -m messages --data DIR"""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from messages.corpus import Row
from messages.engine_view import WINDOW, view_in_engine
from messages.fast_reader import FastReader, fit_fast_reader
from messages.kind_words import fit_kind_words, name_kinds
from messages.material import gather, relabelled
from messages.model_file import quantise_fast_reader, quantise_kind_words, quantise_slow_reader, write_model
from messages.slow_reader import SlowReader, fit_slow_reader
from messages.word_groups import group_words
from messages.workspace import ROOT

MODEL_FILE = ROOT / "libs/engine/models/messages.bin"
SCORES_FILE = ROOT / "libs/engine/src/message-model/testing/training-scores.json"


def record_scores(fast: FastReader, slow: SlowReader, kind_words: NDArray[np.float32]) -> None:
    """Scores the first window of the texts on which a test compares the engine with this code."""
    texts = [entry["text"] for entry in json.loads(SCORES_FILE.read_text(encoding="utf-8"))]
    view = view_in_engine([Row(text, "legit", "", "") for text in texts])
    windows = [ids[:WINDOW] for ids in view.ids]
    entries = [
        {"text": text, "fast": round(by_fast, 5), "slow": round(by_slow, 5), "kind": view.kinds[kind]}
        for text, by_fast, by_slow, kind in zip(
            texts, fast.read(windows), slow.read(windows), name_kinds(kind_words, windows), strict=True
        )
    ]
    SCORES_FILE.write_text(json.dumps(entries, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds train/")
    # With more threads, sums are added in another order and the result differs.
    torch.set_num_threads(1)
    rows, view = gather(parser.parse_args().data)

    print("Grouping the words, and relabelling the spam rows", flush=True)
    groups = group_words(view)
    lessons = relabelled(rows, view, groups)
    print("Training the fast reader", flush=True)
    fast = fit_fast_reader(view, groups, lessons)
    print("Training the slow reader", flush=True)
    slow = fit_slow_reader(view, lessons)
    kind_words = quantise_kind_words(fit_kind_words(lessons))
    arrays = {**quantise_fast_reader(fast), **quantise_slow_reader(slow), "kind_words": kind_words, "keys": view.keys}
    write_model(MODEL_FILE, arrays, view.kinds)
    record_scores(fast, slow, kind_words.astype(np.float32))
    print(f"Wrote {MODEL_FILE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
