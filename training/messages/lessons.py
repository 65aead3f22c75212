"""What the readers are shown: targets, how often each row is drawn, and the changes made to it on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from messages.corpus import ASIDES, FRAMES, Row
from messages.engine_view import WINDOW, EngineView, Ids

BATCH = 128
WARM_UP_STEPS = 50
TARGETS = {"scam": 1, "junk": 0.95, "spam": 0.5, "unclear": 0.5, "legit": 0}
# Shares of each batch. Within the last, a source's share grows with the square root of its size.
WRITTEN_SHARE = 0.62
LABELLED_SHARE = 0.12
REPORTED_SHARE = 0.08
PUBLIC_SHARE = 0.18
# Among the model-labelled rows. Adverts are plentiful, and the pushy ones read much like lures.
LABEL_EMPHASIS = {"advert": 0.2, "junk": 0.5, "unclear": 0}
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
# What a source's `spam` label says beyond the wording, in log-odds. Junk mail is mostly fraud; what fills an
# ordinary phone's inbox is mostly operators' and banks' own messages.
SPAM_PRIORS = {
    "spamassassin": 2.0,
    **dict.fromkeys(["exais", "hindi_sms", "india_sms"], -1.0),
    "super_sms_2023": -0.5,
}

LINK_SWAPS = 0.2
PADDED = 0.2
FRAMED = 0.35
WITH_ASIDE = 0.15
# A frame of up to so many tokens goes before the text, and a longer one after it.
LONGEST_GREETING = 6
# The engine also scores short passages, so the readers have to have met some.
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
    asides: Sequence[Sequence[Ids]]
    """Likewise, what a reader might type around it."""


@dataclass(frozen=True)
class Noise:
    labels: float
    """How far targets are kept from 0 and 1."""
    tokens: float
    """The share of tokens that is dropped."""


@dataclass(frozen=True)
class Batch:
    texts: list[Ids]
    targets: NDArray[np.float32]
    kinds: NDArray[np.float32]
    pace: float
    """The share of the full learning rate, which warms up at the start and falls through the second half."""


def _weights(rows: Sequence[Row], targets: NDArray[np.float32]) -> NDArray[np.float64]:
    """A row counts for less the less sure its label is."""
    sureness = (2 * targets.astype(np.float64) - 1) ** 2
    sizes = Counter((row.source, row.label) for row in rows if not row.model_label)
    written = np.array([row.source in ("written", FRAMES, ASIDES) for row in rows])
    labelled = np.array([LABEL_EMPHASIS.get(row.model_label, 1) if row.model_label else 0 for row in rows])
    others = ~written & np.array([row.model_label is None for row in rows])
    reported = others & np.array([row.source in REPORTED for row in rows])
    by_source = np.array([EMPHASIS.get(row.source, 1) * max(sizes[row.source, row.label], 1) ** -0.5 for row in rows])
    groups = [
        (WRITTEN_SHARE, written),
        (LABELLED_SHARE, labelled),
        # A reported text that looks harmless may be a scam that was missed, so it teaches nothing.
        (REPORTED_SHARE, reported * sureness * (targets > 0.5)),
        (PUBLIC_SHARE, by_source * (others & ~reported) * sureness),
    ]
    return np.sum([share * members / members.sum() for share, members in groups if members.any()], axis=0)


def _in_own_language(source: str, rows: Sequence[Row], view: EngineView) -> list[list[Ids]]:
    by_language: dict[str, list[Ids]] = {}
    for row, ids in zip(rows, view.ids, strict=True):
        if row.source == source:
            by_language.setdefault(row.language, []).append(ids)
    return [by_language.get(row.language, []) for row in rows]


def plan_lessons(rows: Sequence[Row], view: EngineView, opinions: NDArray[np.float64] | None = None) -> Lessons:
    """`opinions` are log-odds for the `spam` rows, in their order. Without them, those rows are left out."""
    targets = np.array([TARGETS[row.label] for row in rows], dtype=np.float32)
    kinds = np.array([[row.kind == kind for kind in view.kinds] for row in rows], dtype=np.float32)
    if opinions is not None:
        doubtful = np.array([row.label == "spam" for row in rows])
        log_odds = opinions + np.array([SPAM_PRIORS.get(row.source, 0) for row in rows])[doubtful]
        targets[doubtful] = 1 / (1 + np.exp(-log_odds))
    frames, asides = (_in_own_language(source, rows, view) for source in (FRAMES, ASIDES))
    return Lessons(view.ids, targets, kinds, _weights(rows, targets), frames, asides)


def _part_of(ids: Ids, is_scam: bool, chance: np.random.Generator) -> Ids:
    is_cut = chance.random() < (CUT_SCAMS if is_scam else CUT_GENUINE)
    length = chance.integers(*PASSAGE) if is_cut else WINDOW
    if len(ids) <= length:
        return ids
    # A scam usually shows itself early, and its later parts may be innocent.
    start = 0 if is_scam and (is_cut or chance.random() < 0.7) else chance.integers(len(ids) - length + 1)
    return ids[start : start + length]


def _frame(ids: Ids, frames: Sequence[Ids], chance: np.random.Generator) -> Ids:
    if not frames or chance.random() >= FRAMED:
        return ids
    frame = frames[int(chance.integers(len(frames)))]
    return np.concatenate([frame, ids] if len(frame) <= LONGEST_GREETING else [ids, frame])[:WINDOW]


def with_aside(ids: Ids, asides: Sequence[Ids], share: float, chance: np.random.Generator) -> Ids:
    if not asides or chance.random() >= share:
        return ids
    aside = asides[int(chance.integers(len(asides)))]
    return np.concatenate([aside, ids] if chance.random() < 0.6 else [ids, aside])[:WINDOW]


def _vary(ids: Ids, is_scam: bool, harmless: Ids, link: int, chance: np.random.Generator) -> Ids:
    # In the public sets nearly every message with a link is a scam.
    if chance.random() < LINK_SWAPS:
        place = len(ids) if chance.random() < 0.6 else chance.integers(len(ids) + 1)
        ids = ids[ids != link] if is_scam else np.insert(ids, place, link)
    if chance.random() < PADDED:
        padding = harmless[: max(0, WINDOW - len(ids))]
        before = chance.integers(len(padding) + 1)
        ids = np.concatenate([padding[:before], ids, padding[before:]])
    return ids


def draw_batches(lessons: Lessons, link: int, steps: int, noise: Noise, seed: int) -> Iterator[Batch]:
    chance = np.random.default_rng(seed)
    harmless = lessons.weights * (lessons.targets < 0.05)
    drawn = chance.choice(len(lessons.ids), (steps, BATCH), p=lessons.weights / lessons.weights.sum())
    paddings = chance.choice(len(lessons.ids), (steps, BATCH), p=harmless / harmless.sum())
    is_scam = lessons.targets > 0.5
    for step, (rows, others) in enumerate(zip(drawn, paddings, strict=True)):
        texts = []
        for row, other in zip(rows, others, strict=True):
            ids = _frame(_part_of(lessons.ids[row], is_scam[row], chance), lessons.frames[row], chance)
            ids = with_aside(ids, lessons.asides[row], WITH_ASIDE, chance)
            kept = ids[chance.random(len(ids)) > noise.tokens]
            texts.append(_vary(kept, is_scam[row], lessons.ids[other], link, chance))
        targets = lessons.targets[rows].clip(noise.labels, 1 - noise.labels)
        yield Batch(texts, targets, lessons.kinds[rows], min((step + 1) / WARM_UP_STEPS, 1, 2 - 2 * step / steps))
