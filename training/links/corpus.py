"""The training links, described by the engine's own feature code."""

import gzip
import json
import random
import subprocess
import zlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from links import written

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / ".cache" / "training" / "links"
SEED = 20261225
PARTS = ("name", "subdomain", "site", "path")
BUCKETS = 2**19

# Each source's fold and its share of its class. Whole sources are left out together.
SOURCES = {
    "phishtank-hosts": (0, 3.0),
    "ebbu2017-scam": (0, 0.3),
    "smallweb": (0, 2.0),
    "banks": (0, 0.3),
    "ebbu2017-legit": (0, 0.7),
    "tweetfeed": (1, 2.0),
    "hannousse-scam": (1, 0.3),
    "discord": (1, 0.3),
    "wikidata-brands": (1, 2.0),
    "openstates": (1, 0.3),
    "hannousse-legit": (1, 0.5),
    "phishingdb": (2, 3.0),
    "hackernews": (2, 1.5),
    "universities": (2, 0.4),
    "terms-pages": (2, 0.05),
    "phishingdb-community": (3, 1.5),
    "polkadot": (3, 0.7),
    "phishtank-2020": (3, 0.5),
    "datenanfragen": (3, 1.0),
    "2fa-directory": (3, 0.5),
}
FOLDS = 4
WRITTEN_SHARES = {
    "written-personal": 2.0,
    "written-free-host": 0.7,
    "written-service": 1.2,
    "written-article": 0.5,
    "ranked": 1.0,
}
# The rules settle these, so the model never sees them.
SETTLED = {"official", "private_ip", "public_ip", "ipfs", "shortener"}
MAX_PER_DOMAIN = 3

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Link:
    text: str
    scam: bool
    source: str
    fold: int


@dataclass
class Corpus:
    links: list[Link]
    facts: list[dict[str, Any]]
    parts: dict[str, csr_matrix]
    measures: NDArray[np.float32]

    def column(self, name: str) -> NDArray[Any]:
        if name in Link.__annotations__:
            return np.array([getattr(link, name) for link in self.links])
        return np.array([fact[name] for fact in self.facts])

    def select(self, rows: list[int]) -> "Corpus":
        parts = {part: matrix[rows] for part, matrix in self.parts.items()}
        return Corpus([self.links[row] for row in rows], [self.facts[row] for row in rows], parts, self.measures[rows])


def _read_rows(data: Path, source: str) -> list[dict[str, str]]:
    with gzip.open(data / "train" / "link" / f"{source}.jsonl.gz", "rt") as file:
        return [json.loads(line) for line in file]


def _read_public(data: Path) -> list[Link]:
    links = []
    for source, (fold, _) in SOURCES.items():
        rows = _read_rows(data, source)
        links += [Link("".join(row["content"].split()), row["label"] == "scam", source, fold) for row in rows]
    return links


def _write_genuine(public: list[Link], data: Path, rng: random.Random) -> list[Link]:
    def hosts(*sources: str) -> list[tuple[str, int]]:
        chosen = [link for link in public if link.source in sources]
        return [(link.text.split("//")[-1].split("/")[0].lower().removeprefix("www."), link.fold) for link in chosen]

    personal = written.personal_sites(26_000, rng)
    small = rng.sample(hosts("smallweb", "wikidata-brands", "hackernews"), 14_000)
    firms = rng.sample(hosts("wikidata-brands", "datenanfragen", "banks", "2fa-directory", "hackernews"), 20_000)
    publishers = rng.sample(hosts("wikidata-brands", "datenanfragen"), 10_000)
    names = [row["brand"] or "" for source in ("wikidata-brands", "universities") for row in _read_rows(data, source)]
    titles = [" ".join(rng.sample(names, rng.randint(1, 3))) for _ in publishers]
    ranked = [line.split(",")[1] for line in (data / "reference" / "tranco-top-50k.csv").read_text().split()]
    return [
        *(Link(site, False, "written-personal", locale % FOLDS) for site, locale in personal),
        *(Link(written.on_free_host(host.split(".")[0], rng), False, "written-free-host", at) for host, at in small),
        *(Link(written.service_page(host, rng), False, "written-service", fold) for host, fold in firms),
        *(
            Link(written.article(host, title, rng), False, "written-article", fold)
            for (host, fold), title in zip(publishers, titles, strict=True)
        ),
        *(Link(domain, False, "ranked", zlib.crc32(domain.encode()) % FOLDS) for domain in ranked),
    ]


def describe(links: list[Link], data: Path, work: Path = WORK) -> Corpus:
    """Runs the engine's feature code. Links that it cannot parse are left out."""
    work.mkdir(parents=True, exist_ok=True)
    (work / "links.txt").write_text("\n".join(link.text for link in links))
    script = Path(__file__).with_name("describe.ts")
    subprocess.run(["npx", "tsx", "--conditions=source", script, data, work], cwd=ROOT, check=True)

    facts = [json.loads(line) for line in (work / "rows.jsonl").open()]
    parts = {}
    for index, part in enumerate(PARTS):
        sizes = np.array([fact["sizes"][index] for fact in facts])
        columns = np.fromfile(work / f"{part}.u32", np.uint32) % BUCKETS
        # Dividing by the root of the count keeps a long part from drowning the rest.
        values = np.repeat(1 / np.sqrt(np.maximum(sizes, 1)), sizes).astype(np.float32)
        parts[part] = csr_matrix((values, columns, np.r_[0, sizes.cumsum()]), shape=(len(facts), BUCKETS))
    measures = np.fromfile(work / "measures.f32", np.float32).reshape(len(facts), -1)
    return Corpus([links[fact["line"]] for fact in facts], facts, parts, measures)


def _thin(corpus: Corpus) -> list[int]:
    """Keeps a few links a domain, all in one fold, so that no campaign dominates or leaks between folds."""
    first_fold: dict[str, int] = {}
    seen: Counter[tuple[str, str]] = Counter()
    rows = []
    for row, (link, fact) in enumerate(zip(corpus.links, corpus.facts, strict=True)):
        if fact["hosting"] in SETTLED or first_fold.setdefault(fact["domain"], link.fold) != link.fold:
            continue
        seen[fact["domain"], link.source] += 1
        if seen[fact["domain"], link.source] <= (30 if fact["hosting"] == "user_page" else MAX_PER_DOMAIN):
            rows.append(row)
    return rows


def gibberish(data: Path) -> Corpus:
    """Names made by a machine or by mashing a keyboard."""
    rng = random.Random(SEED)
    links = [Link(f"{written.random_name(rng)}.com", True, "written-gibberish", 0) for _ in range(50_000)]
    return describe(links, data)


def load(data: Path) -> Corpus:
    rng = random.Random(SEED)
    public = _read_public(data)
    links = public + _write_genuine(public, data, rng)
    rng.shuffle(links)
    corpus = describe(links, data)
    return corpus.select(_thin(corpus))


def weigh(corpus: Corpus) -> Floats:
    """Gives each source its share, then makes the classes equal among links with a path, and among those without.

    Some sets list bare hosts and others whole links, so having a path says more about the set than about the link.
    """
    source, scam, path = corpus.column("source"), corpus.column("scam"), corpus.column("path")
    shares = {name: share for name, (_, share) in SOURCES.items()} | WRITTEN_SHARES
    weights = np.zeros(len(source))
    for name, share in shares.items():
        weights[source == name] = share / (source == name).sum()
    for group in (path, ~path):
        half = weights[group].sum() / 2
        for label in (scam, ~scam):
            weights[group & label] *= half / weights[group & label].sum()
    return np.asarray(weights / weights.mean())
