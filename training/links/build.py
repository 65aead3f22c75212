"""Rebuilds libs/engine/models/links.bin. Run from training/: python -m links.build --data DIR"""

import argparse
import json
from pathlib import Path

from links import corpus, model_file, trees
from links.scorers import fit_scorers, second_stage_inputs

MODEL = corpus.ROOT / "libs" / "engine" / "models" / "links.bin"
# The engine's tests check that it gives these invented links the scores that training gave them.
SCORES = corpus.ROOT / "libs" / "engine" / "src" / "links" / "testing" / "training-scores.json"


def build(data: Path) -> None:
    links, noise = corpus.load(data), corpus.gibberish(data)
    weights = corpus.weigh(links)
    booster = trees.fit_trees(trees.unseen_source_inputs(links, noise, weights), links.column("scam"), weights)
    scorers = fit_scorers(links, noise, weights, weights > 0)

    domains = [(corpus.WORK / f"domain-{array}.bin").read_bytes() for array in ("keys", "checks", "flags")]
    MODEL.parent.mkdir(exist_ok=True)
    MODEL.write_bytes(model_file.encode(scorers, booster, domains))

    samples = corpus.describe([corpus.Link(text, False, "", 0) for text in json.loads(SCORES.read_text())], data)
    scores = trees.predict(booster, second_stage_inputs(scorers, samples))
    by_link = {link.text: round(float(score), 5) for link, score in zip(samples.links, scores, strict=True)}
    SCORES.write_text(json.dumps(by_link, indent=2, ensure_ascii=False) + "\n")
    print(f"Wrote {MODEL.name}: {MODEL.stat().st_size / 1e6:.1f} MB, from {len(links.links):,} links.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds train/ and reference/")
    build(parser.parse_args().data.resolve())
