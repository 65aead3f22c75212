"""What the student is shown: targets, how often each row is drawn, and the changes made to it on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from messages.corpus import Row
from messages.engine_view import EngineView, Ids
from messages.student import WINDOW
from messages.teacher import REPORTED, Opinions

# Shares of each batch. Within the last, a source's share grows with the square root of its size.
WRITTEN_SHARE = 0.65
REPORTED_SHARE = 0.1
PUBLIC_SHARE = 0.25
# Genuine notices and recent scams are scarce and hard. Small talk is plentiful and easy.
EMPHASIS = {
    "account_mails": 6.0,
    "zenmoney_bank": 5.0,
    **dict.fromkeys(["delivery_emails", "parse_otp"], 3.0),
    **dict.fromkeys(["exais", "fraud_telegram_br", "nazario_2015_2022", "spamhunter_labelled"], 2.0),
    **dict.fromkeys(["fbs_zh", "nus_sms_en", "nus_sms_zh", "uci_mt_hi_de_fr"], 0.5),
}
# Somebody reported these texts, which the teacher does not know. In log-odds.
REPORTED_PRIOR = 0.7

TOKEN_DROPOUT = 0.1
LINK_SWAPS = 0.1
PADDED = 0.1


@dataclass(frozen=True)
class Lessons:
    ids: Sequence[Ids]
    targets: NDArray[np.float32]
    """The probability of a scam."""
    kinds: NDArray[np.float32]
    """A row of probabilities for each message; zeros where the kind is unknown."""
    weights: NDArray[np.float64]
    """Zero leaves a row out."""


def _weights(rows: Sequence[Row], targets: NDArray[np.float32]) -> NDArray[np.float64]:
    """A row counts for less the less sure the teacher is of it."""
    sureness = (2 * targets.astype(np.float64) - 1) ** 2
    sizes = Counter((row.source, row.label) for row in rows)
    written = np.array([row.source == "written" for row in rows])
    reported = np.array([row.source in REPORTED for row in rows])
    by_source = np.array([EMPHASIS.get(row.source, 1) * sizes[row.source, row.label] ** -0.5 for row in rows])
    public = by_source * ~(written | reported)
    groups = [(WRITTEN_SHARE, written), (REPORTED_SHARE, reported * sureness), (PUBLIC_SHARE, public * sureness)]
    return np.sum([share * members / members.sum() for share, members in groups], axis=0)


def plan_lessons(rows: Sequence[Row], view: EngineView, opinions: Opinions) -> Lessons:
    """`opinions` are the teacher's, on the `spam` rows in their order."""
    targets = np.array([row.label == "scam" for row in rows], dtype=np.float32)
    kinds = np.array([[row.kind == kind for kind in view.kinds] for row in rows], dtype=np.float32)
    doubtful = np.array([row.label == "spam" for row in rows])
    priors = np.array([REPORTED_PRIOR * (row.source in REPORTED) for row in rows])
    targets[doubtful] = 1 / (1 + np.exp(-opinions.log_odds - priors[doubtful]))
    kinds[doubtful] = opinions.kinds * (targets[doubtful, None] > 0.9) * 0.2
    return Lessons(view.ids, targets, kinds, _weights(rows, targets))


def _vary(ids: Ids, is_scam: bool, harmless: Ids, link: int, chance: np.random.Generator) -> Ids:
    if len(ids) > WINDOW:
        # A long scam usually shows itself early, and its later parts may be innocent.
        start = 0 if is_scam and chance.random() < 0.7 else chance.integers(len(ids) - WINDOW + 1)
        ids = ids[start : start + WINDOW]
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
    for rows, others in zip(drawn, paddings, strict=True):
        yield (
            rows,
            [
                _vary(lessons.ids[row], lessons.targets[row] > 0.5, lessons.ids[other], link, chance)
                for row, other in zip(rows, others, strict=True)
            ],
        )
