"""Reads EC-FUNSD (Zhang et al. 2024): FUNSD's pages, relabelled with true lines and whole entities."""

import json
from itertools import groupby
from pathlib import Path

from formtree.structure import Label
from model_training.data.labelled import LabelledPage, Truth
from model_training.datasets.draft import Draft
from model_training.datasets.funsd import FORM_TRUTH, raw_words


def read_ec_funsd(listing: Path) -> list[LabelledPage]:
    """Read the pages of `data.SPLIT.txt`, which names files in `jsons/` beside it."""
    return [_read_page(listing.parent / "jsons" / name) for name in listing.read_text("utf-8-sig").split()]


def _read_page(path: Path) -> LabelledPage:
    source = json.loads(path.read_bytes())
    draft = Draft(path.stem, source["img"]["width"], source["img"]["height"])
    unclaimed = {word["id"]: word for line in source["document"] for word in line["words"]}
    for entity in source["label_entities"]:
        words = [unclaimed.pop(word) for word in entity["word_idx"] if word in unclaimed]
        draft.add(entity["entity_id"], Label(entity["label"]), raw_words(words))
    # Text outside its entities is not grouped: each stretch of a line stands for one `other`.
    for line in source["document"]:
        for is_free, stretch in groupby(line["words"], lambda word: word["id"] in unclaimed):
            if is_free:
                words = list(stretch)
                draft.add(("other", words[0]["id"]), Label.OTHER, raw_words(words))
    for parent, child in source["label_linkings"]:
        draft.link(parent, child)
    image = path.parent.parent / source["img"]["fname"]
    return draft.finish(FORM_TRUTH | Truth.LINES | Truth.HIERARCHY, image if image.is_file() else None)
