"""The training messages: the public sources, with their tell-tale marks undone, and the model-written ones."""

import gzip
import hashlib
import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from messages.source_marks import undo_marks
from messages.workspace import LABELS, SEED, WRITTEN

Label = Literal["scam", "legit", "spam", "junk", "unclear"]

LONGEST_TEXT = 3000
# Greetings, footers and forwarding headers, which scams and genuine mail carry alike.
FRAMES = "frames"
# What people type around a message that they paste.
ASIDES = "asides"
SOURCE_BY_CHANNEL = {"frame": FRAMES, "aside": ASIDES}
# Most fake job adverts read exactly like real ones; the fraud shows only later.
UNDECIDABLE = {("emscad", "scam")}
HONEST_ADVERTISING = {"AD:Retail", "AD:Network_service", "AD:Real_estate", "AD:Other", "promo", "politics/election"}
# Any other name is a kind of scam.
LABEL_BY_NAME: dict[str, Label] = {
    "genuine": "legit",
    "advert": "legit",
    "junk": "junk",
    "unclear": "unclear",
    "scam": "scam",
}
DIGEST_LENGTH = 10
KIND_BY_TYPE = {
    "FR:Phishing(Bank)": "bank_impersonation",
    "advance fee: opener": "prize_advance_fee",
    "credit/debit card": "bank_impersonation",
    "delivery": "delivery",
    "phishing": "account_phishing",
    "prize": "prize_advance_fee",
    "tax refund": "toll_fine_tax",
}


@dataclass(frozen=True)
class Row:
    text: str
    label: Label
    source: str
    language: str
    kind: str | None = None
    family: str = ""
    """Shared by a written scam and its twin, which must stay on one side of any split."""
    model_label: str | None = None
    """What a language model made of a row that its source calls `spam`."""


def _model_labels() -> dict[str, str]:
    lines = (line.split("\t") for line in LABELS.read_text(encoding="utf-8").splitlines())
    return dict(lines)


def _with_model_label(row: Row, name: str | None) -> Row:
    if name is None or row.label != "spam":
        return row
    label = LABEL_BY_NAME.get(name)
    return replace(row, model_label=name, label=label or "scam", kind=None if label else name)


def _public_rows(data: Path) -> Iterator[Row]:
    paths = sorted((data / "train" / "message").glob("*.jsonl.gz"))
    if not paths:
        raise SystemExit(f"No training messages in {data / 'train' / 'message'}. Name the data folder with --data.")
    chance = random.Random(SEED)
    model_labels = _model_labels()
    for path in paths:
        source = path.name.removesuffix(".jsonl.gz")
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                if (source, row["label"]) in UNDECIDABLE:
                    continue
                text = undo_marks(row["content"][:LONGEST_TEXT], source, chance)
                label: Label = "legit" if row.get("type") in HONEST_ADVERTISING else row["label"]
                as_given = Row(text, label, source, row.get("lang") or "", KIND_BY_TYPE.get(row.get("type")))
                digest = hashlib.sha256(row["content"].encode()).hexdigest()[:DIGEST_LENGTH]
                yield _with_model_label(as_given, model_labels.get(digest))


def written_rows() -> Iterator[Row]:
    for path in sorted(WRITTEN.glob("*/*.jsonl")):
        language = path.parent.name
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            family = row.get("scam") or row["twin"]
            if "scam" in row:
                yield Row(row["scam"], "scam", "written", language, row["kind"], family)
            if "twin" in row:
                source = SOURCE_BY_CHANNEL.get(row["channel"], "written")
                yield Row(row["twin"], "legit", source, language, None, family)


def public_rows(data: Path) -> list[Row]:
    """One row for each wording. Several sources overlap, and a labelled copy wins over a `spam` one."""
    rows: dict[str, Row] = {}
    for row in _public_rows(data):
        wording = re.sub(r"https?:\S+|[\W\d_]+", "", row.text.lower())[:120]
        if wording and (wording not in rows or (rows[wording].label == "spam" and row.label != "spam")):
            rows[wording] = row
    return list(rows.values())
