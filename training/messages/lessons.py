"""What the student is shown: targets, how often each row is drawn, and the changes made to it on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from messages.corpus import FRAMES, Row
from messages.engine_view import EngineView, Ids
from messages.student import WINDOW

# Shares of each batch. Within the last, a source's share grows with the square root of its size.
WRITTEN_SHARE = 0.55
REPORTED_SHARE = 0.12
PUBLIC_SHARE = 0.33
# Genuine notices and recent scams are scarce and hard. Small talk is plentiful and easy.
EMPHASIS = {
    "account_mails": 14.0,
    "zenmoney_bank": 7.0,
    "nazario_2015_2022": 4.0,
    "spamassassin": 1.5,
    **dict.fromkeys(["delivery_emails", "parse_otp"], 3.0),
    **dict.fromkeys(["exais", "fraud_telegram_br", "spamhunter_labelled"], 2.0),
    **dict.fromkeys(["fbs_zh", "nus_sms_en", "nus_sms_zh", "uci_mt_hi_de_fr"], 0.5),
}
REPORTED = {"spamhunter", "spamdam_val"}
# What a source's `spam` label says beyond the wording, in log-odds. Junk mail and what people report are mostly fraud;
# what fills an ordinary phone's inbox is mostly operators' and banks' own messages.
SPAM_PRIORS = {
    "spamassassin": 4.0,
    **dict.fromkeys(REPORTED, 1.5),
    **dict.fromkeys(["exais", "hindi_sms", "india_sms"], -1.5),
    "super_sms_2023": -0.5,
}

TOKEN_DROPOUT = 0.13
LINK_SWAPS = 0.2
PADDED = 0.2
FRAMED = 0.35
# A frame of up to so many tokens goes before the text, and a longer one after it.
LONGEST_GREETING = 6
# The engine also scores short passages, so the student has to have met some.
CUT_GENUINE = 0.15
CUT_SCAMS = 0.2
PASSAGE = (8, 40)


@dataclass(frozen=True)
class Lessons:
    ids: Sequence[Ids]
    targets: NDArray[np.float32]
    """The probability of a scam."""
    kinds: NDArray[np.float32]
    """A row of probabilities for each message; zeros where the kind is unknown."""
    weights: NDArray[np.float64]
    """Zero leaves a row out."""
    frames: Sequence[Sequence[Ids]]
    """For each message, the greetings and footers in its language."""


def _weights(rows: Sequence[Row], targets: NDArray[np.float32]) -> NDArray[np.float64]:
    """A row counts for less the less sure its label is."""
    sureness = (2 * targets.astype(np.float64) - 1) ** 2
    sizes = Counter((row.source, row.label) for row in rows)
    written = np.array([row.source in ("written", FRAMES) for row in rows])
    reported = np.array([row.source in REPORTED for row in rows])
    by_source = np.array([EMPHASIS.get(row.source, 1) * sizes[row.source, row.label] ** -0.5 for row in rows])
    public = by_source * ~(written | reported)
    groups = [(WRITTEN_SHARE, written), (REPORTED_SHARE, reported * sureness), (PUBLIC_SHARE, public * sureness)]
    return np.sum([share * members / members.sum() for share, members in groups if members.any()], axis=0)


def _frames(rows: Sequence[Row], view: EngineView) -> list[list[Ids]]:
    by_language: dict[str, list[Ids]] = {}
    for row, ids in zip(rows, view.ids, strict=True):
        if row.source == FRAMES:
            by_language.setdefault(row.language, []).append(ids)
    return [by_language.get(row.language, []) for row in rows]


def plan_lessons(rows: Sequence[Row], view: EngineView, opinions: NDArray[np.float64] | None = None) -> Lessons:
    """`opinions` are log-odds for the `spam` rows, in their order. Without them, those rows are left out."""
    targets = np.array([row.label == "scam" for row in rows], dtype=np.float32)
    kinds = np.array([[row.kind == kind for kind in view.kinds] for row in rows], dtype=np.float32)
    doubtful = np.array([row.label == "spam" for row in rows])
    targets[doubtful] = 0.5
    if opinions is not None:
        log_odds = opinions + np.array([SPAM_PRIORS.get(row.source, 0) for row in rows])[doubtful]
        # A reported text that looks harmless may be a scam that was missed, so it teaches nothing.
        reported = np.array([row.source in REPORTED for row in rows])[doubtful]
        targets[doubtful] = 1 / (1 + np.exp(-np.where(reported, np.maximum(log_odds, 0), log_odds)))
    return Lessons(view.ids, targets, kinds, _weights(rows, targets), _frames(rows, view))


def _part_of(ids: Ids, is_scam: bool, chance: np.random.Generator) -> Ids:
    is_cut = chance.random() < (CUT_SCAMS if is_scam else CUT_GENUINE)
    length = chance.integers(*PASSAGE) if is_cut else WINDOW
    if len(ids) <= length:
        return ids
    # A scam usually shows itself early, and its later parts may be innocent.
    start = 0 if is_scam and (is_cut or chance.random() < 0.7) else chance.integers(len(ids) - length + 1)
    return ids[start : start + length]


def _vary(ids: Ids, is_scam: bool, harmless: Ids, frames: Sequence[Ids], link: int, chance: np.random.Generator) -> Ids:
    ids = _part_of(ids, is_scam, chance)
    if frames and chance.random() < FRAMED:
        frame = frames[int(chance.integers(len(frames)))]
        ids = np.concatenate([frame, ids] if len(frame) <= LONGEST_GREETING else [ids, frame])[:WINDOW]
    ids = ids[chance.random(len(ids)) > TOKEN_DROPOUT]
    # In the public sets nearly every message with a link is a scam.
    if chance.random() < LINK_SWAPS:
        place = len(ids) if chance.random() < 0.6 else chance.integers(len(ids) + 1)
        ids = ids[ids != link] if is_scam else np.insert(ids, place, link)
    if chance.random() < PADDED:
        padding = harmless[: max(0, WINDOW - len(ids))]
        before = chance.integers(len(padding) + 1)
        ids = np.concatenate([padding[:before], ids, padding[before:]])
    return ids


def draw_batches(
    lessons: Lessons, link: int, shape: tuple[int, int], chance: np.random.Generator
) -> Iterator[tuple[NDArray[np.int64], list[Ids]]]:
    """Yields each batch's row numbers and varied tokens. `shape` is the number of batches and their size."""
    harmless = lessons.weights * (lessons.targets < 0.05)
    drawn = chance.choice(len(lessons.ids), shape, p=lessons.weights / lessons.weights.sum())
    paddings = chance.choice(len(lessons.ids), shape, p=harmless / harmless.sum())
    is_scam = lessons.targets > 0.5
    for rows, others in zip(drawn, paddings, strict=True):
        yield (
            rows,
            [
                _vary(lessons.ids[row], is_scam[row], lessons.ids[other], lessons.frames[row], link, chance)
                for row, other in zip(rows, others, strict=True)
            ],
        )
