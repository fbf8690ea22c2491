"""FUNSD (Jaume et al. 2019) and XFUND (Xu et al. 2022), which share their entity format."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PIL import Image

from formtree.structure import Label
from model_training.datasets.draft import Draft, RawWord
from model_training.labelled import LabelledPage, Truth

Json = dict[str, Any]

FORM_TRUTH = Truth.ENTITIES | Truth.CLASSES | Truth.FIELDS


def read_funsd(folder: Path) -> list[LabelledPage]:
    """`folder` holds `annotations/NAME.json` and `images/NAME.*`."""
    images = {image.stem: image for image in (folder / "images").glob("*")}
    pages = []
    for annotation in sorted((folder / "annotations").glob("*.json")):
        form, image = json.loads(annotation.read_bytes())["form"], images.get(annotation.stem)
        draft = Draft(annotation.stem, *page_size(image, form))
        _add_form(draft, form)
        pages.append(draft.finish(FORM_TRUTH | Truth.HIERARCHY, image))
    return pages


def read_xfund(path: Path) -> list[LabelledPage]:
    """`path` is `LANG.SPLIT.json`; its images, if any, are in the folder `LANG.SPLIT` beside it."""
    pages = []
    for document in json.loads(path.read_bytes())["documents"]:
        draft = Draft(document["id"], document["img"]["width"], document["img"]["height"])
        _add_form(draft, document["document"])
        image = path.with_suffix("") / document["img"]["fname"]
        # XFUND links hardly any question to its header, so it cannot teach or score that.
        pages.append(draft.finish(FORM_TRUTH, image if image.is_file() else None))
    return pages


def page_size(image: Path | None, form: list[Json]) -> tuple[float, float]:
    if image is None:
        width, height = (max((entity["box"][edge] for entity in form), default=1) for edge in (2, 3))
        return 1.05 * width, 1.05 * height
    with Image.open(image) as opened:
        return opened.size


def raw_words(words: Iterable[Json]) -> list[RawWord]:
    return [(word["text"], word["box"]) for word in words]


def add_links(draft: Draft, form: list[Json]) -> None:
    for parent, child in sorted({tuple(link) for entity in form for link in entity["linking"]}):
        draft.link(parent, child)


def _add_form(draft: Draft, form: list[Json]) -> None:
    for entity in form:
        draft.add(entity["id"], Label(entity["label"].lower()), raw_words(entity["words"]))
    add_links(draft, form)
