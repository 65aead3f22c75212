"""Compares designs on sources that they never saw. Run from training/: python -m links.compare --data DIR"""

import argparse
from pathlib import Path

import numpy as np
from scipy.sparse import hstack

from links import corpus, trees
from links.corpus import Corpus, Floats
from links.scorers import READINGS, fit_scorer

FALSE_ALARMS = 0.03


def caught(links: Corpus, scores: Floats) -> float:
    """The share of scams caught at 3% false alarms, both averaged over the public sources."""
    source, scam = links.column("source"), links.column("scam")
    weights = np.zeros(len(source))
    for name in corpus.SOURCES:
        weights[source == name] = 1 / (source == name).sum()
    threshold = np.quantile(scores[~scam], 1 - FALSE_ALARMS, weights=weights[~scam], method="inverted_cdf")
    return float(np.average(scores[scam] > threshold, weights=weights[scam]))


def compare(data: Path) -> None:
    links = corpus.load(data)
    weights, scam, folds = corpus.weigh(links), links.column("scam"), links.column("fold")
    inputs = trees.unseen_source_inputs(links, corpus.gibberish(data), weights)
    runs = hstack(list(links.parts.values()), format="csr")
    designs = {"One linear model": None, "Trees on measures alone": inputs[:, len(READINGS) :], "Both stages": inputs}
    for design, columns in designs.items():
        scores = np.zeros(len(scam))
        for fold in range(corpus.FOLDS):
            seen = folds != fold
            if columns is None:
                scores[~seen] = fit_scorer(runs[seen], scam[seen], weights[seen]).score(runs[~seen])
            else:
                scores[~seen] = trees.predict(trees.fit_trees(columns[seen], scam[seen], weights[seen]), columns[~seen])
        print(f"{design}: {caught(links, scores):.1%}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds train/ and reference/")
    compare(parser.parse_args().data.resolve())
