"""Compares designs on sources that they have not seen: python -m messages.compare --data DIR"""

import argparse
import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from messages.corpus import Row
from messages.engine_view import WINDOW, EngineView
from messages.fast_reader import fit_fast_reader
from messages.kind_words import fit_kind_words, name_kinds
from messages.lessons import Lessons, plan_lessons
from messages.material import gather
from messages.slow_reader import fit_slow_reader
from messages.word_groups import group_words
from messages.workspace import SEED

# Sources that overlap leave together, and `spam` rows are never scored.
FOLDS = [
    {"nazario_2005", "nazario_2015_2022", "kor_phishing", "zenmoney_bank", "delivery_emails", "account_mails"},
    {"spamhunter", "spamhunter_labelled", "super_sms_2023", "spamdam_val", "fraud_telegram_br", "parse_otp", "exais"},
]
# As in libs/engine/src/message-model/reading.ts.
SLOW_SHARE = 0.4
BASELINE_ROWS = 30_000
FALSE_ALARMS = 0.03


def _character_baseline(rows: Sequence[Row], lessons: Lessons, tested: Sequence[Row]) -> NDArray[np.float64]:
    share = lessons.weights / lessons.weights.sum()
    drawn, times = np.unique(np.random.default_rng(SEED).choice(len(rows), BASELINE_ROWS, p=share), return_counts=True)
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2, sublinear_tf=True)

    def plain(row: Row) -> str:
        return re.sub(r"\d+", "0", re.sub(r"https?://[!-~]+", " link ", row.text[:600]))

    table = grams.fit_transform(plain(rows[index]) for index in drawn)
    model = LogisticRegression(C=10, solver="liblinear").fit(table, lessons.targets[drawn] > 0.5, times)
    return model.decision_function(grams.transform(map(plain, tested)))


def _caught(rows: Sequence[Row], scores: NDArray[np.float64]) -> float:
    """At the threshold that gives `FALSE_ALARMS`, with both rates averaged over sources."""
    sources = np.array([row.source for row in rows])
    is_scam = np.array([row.label == "scam" for row in rows])
    thresholds = np.quantile(scores, np.linspace(0, 1, 2001))

    def flagged(members: NDArray[np.bool_]) -> NDArray[np.float64]:
        each = [np.sort(scores[members & (sources == source)]) for source in np.unique(sources[members])]
        return np.mean([1 - np.searchsorted(one, thresholds, "right") / len(one) for one in each], axis=0)

    return float(flagged(is_scam)[np.argmax(flagged(~is_scam) <= FALSE_ALARMS)])


def _is_kept_back(row: Row) -> bool:
    """A tenth of the written pairs and of the model-labelled rows, on which the naming of kinds is measured."""
    is_named = row.source == "written" or row.model_label is not None
    return is_named and hashlib.sha256((row.family or row.text).encode()).digest()[0] < 26


def _report_kinds(rows: Sequence[Row], view: EngineView, lessons: Lessons) -> None:
    kind_words = fit_kind_words(replace(lessons, weights=lessons.weights * [not _is_kept_back(row) for row in rows]))
    for name, is_written in [("model-written", True), ("real, model-labelled", False)]:
        scams = [
            index
            for index, row in enumerate(rows)
            if row.kind and _is_kept_back(row) and (row.source == "written") == is_written
        ]
        named = name_kinds(kind_words, [view.ids[index] for index in scams])
        right = np.mean([view.kinds[kind] == rows[index].kind for kind, index in zip(named, scams, strict=True)])
        print(f"Kind named rightly for {right:.1%} of {len(scams)} unseen scams ({name})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds train/")
    torch.set_num_threads(1)
    rows, view = gather(parser.parse_args().data)
    groups = group_words(view)
    # Without the `spam` rows: a reader that relabels them has read every source, and would leak it.
    lessons = plan_lessons(rows, view)
    _report_kinds(rows, view, lessons)
    for fold in FOLDS:
        left_out = np.array([row.source in fold for row in rows])
        unseen = [index for index in np.flatnonzero(left_out).tolist() if rows[index].label in ("scam", "legit")]
        tested, ids = [rows[index] for index in unseen], [view.ids[index][:WINDOW] for index in unseen]
        kept = replace(lessons, weights=lessons.weights * ~left_out)
        fast = fit_fast_reader(view, groups, kept, runs=1).read(ids)
        slow = fit_slow_reader(view, kept).read(ids)
        designs = {
            "character TF-IDF and logistic regression": _character_baseline(rows, kept, tested),
            "the fast reader alone": fast,
            "the slow reader alone": slow,
            "both": fast + SLOW_SHARE * (slow - fast),
        }
        print(f"Without {', '.join(sorted(fold))}: caught at {FALSE_ALARMS:.0%} false alarms")
        for name, scores in designs.items():
            print(f"  {_caught(tested, scores):6.1%}  {name}", flush=True)


if __name__ == "__main__":
    main()
