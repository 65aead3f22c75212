"""The training messages: the public sources, with their tell-tale marks undone, and the model-written ones."""

import gzip
import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from messages.source_marks import undo_marks
from messages.workspace import SEED, WRITTEN

Label = Literal["scam", "legit", "spam"]

LONGEST_TEXT = 3000
# Greetings, footers and forwarding headers, which scams and genuine mail carry alike.
FRAMES = "frames"
# Most fake job adverts read exactly like real ones; the fraud shows only later.
UNDECIDABLE = {("emscad", "scam")}
HONEST_ADVERTISING = {"AD:Retail", "AD:Network_service", "AD:Real_estate", "AD:Other", "promo", "politics/election"}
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


def _public_rows(data: Path) -> Iterator[Row]:
    paths = sorted((data / "train" / "message").glob("*.jsonl.gz"))
    if not paths:
        raise SystemExit(f"No training messages in {data / 'train' / 'message'}. Name the data folder with --data.")
    chance = random.Random(SEED)
    for path in paths:
        source = path.name.removesuffix(".jsonl.gz")
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                if (source, row["label"]) in UNDECIDABLE:
                    continue
                text = undo_marks(row["content"][:LONGEST_TEXT], source, chance)
                label: Label = "legit" if row.get("type") in HONEST_ADVERTISING else row["label"]
                yield Row(text, label, source, row.get("lang") or "", KIND_BY_TYPE.get(row.get("type")))


def written_rows() -> Iterator[Row]:
    for path in sorted(WRITTEN.glob("*/*.jsonl")):
        language = path.parent.name
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            family = row.get("scam") or row["twin"]
            if "scam" in row:
                yield Row(row["scam"], "scam", "written", language, row["kind"], family)
            if "twin" in row:
                source = FRAMES if row["channel"] == "frame" else "written"
                yield Row(row["twin"], "legit", source, language, None, family)


def public_rows(data: Path) -> list[Row]:
    """One row for each wording. Several sources overlap, and a labelled copy wins over a `spam` one."""
    rows: dict[str, Row] = {}
    for row in _public_rows(data):
        wording = re.sub(r"https?:\S+|[\W\d_]+", "", row.text.lower())[:120]
        if wording and (wording not in rows or (rows[wording].label == "spam" and row.label != "spam")):
            rows[wording] = row
    return list(rows.values())
