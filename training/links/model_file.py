"""Writes the file that libs/engine/src/links/model/link-model.ts reads."""

import json
from dataclasses import dataclass, field
from typing import Any

import lightgbm
import numpy as np

from links.corpus import BUCKETS
from links.scorers import READINGS, Scorer
from links.trees import PRIOR_SHIFT

ALIGNMENT = 8


@dataclass
class Nodes:
    """Trees in pre-order: a split's left child follows it, and a leaf reads input -1."""

    inputs: list[int] = field(default_factory=list)
    values: list[float] = field(default_factory=list)
    rights: list[int] = field(default_factory=list)

    def add(self, node: dict[str, Any]) -> int:
        index = len(self.inputs)
        self.inputs.append(node.get("split_feature", -1))
        self.values.append(node["threshold"] if "split_feature" in node else node["leaf_value"])
        self.rights.append(0)
        if "split_feature" in node:
            self.add(node["left_child"])
            self.rights[index] = self.add(node["right_child"])
        return index


def encode(scorers: dict[str, Scorer], trees: lightgbm.Booster, domains: list[bytes]) -> bytes:
    """`domains` holds the domain table's keys, checks and one-byte flags."""
    nodes = Nodes()
    roots = [nodes.add(tree["tree_structure"]) for tree in trees.dump_model()["tree_info"]]
    roots.append(nodes.add({"leaf_value": PRIOR_SHIFT}))
    header = {
        "format": "scamsieve-links-1",
        "buckets": BUCKETS,
        "domains": len(domains[-1]),
        "nodes": len(nodes.inputs),
        "scorers": [{"scale": scorer.scale, "bias": scorer.bias} for scorer in scorers.values()],
        "readings": [{"scorer": list(scorers).index(scorer), "part": part} for scorer, part in READINGS],
        "roots": roots,
    }
    sections = [
        json.dumps(header).encode() + b"\n",
        *(scorer.weights.tobytes() for scorer in scorers.values()),
        np.array(nodes.inputs, "<i2").tobytes(),
        np.array(nodes.values, "<f8").tobytes(),
        np.array(nodes.rights, "<u4").tobytes(),
        *domains,
    ]
    return b"".join(section + bytes(-len(section) % ALIGNMENT) for section in sections)
