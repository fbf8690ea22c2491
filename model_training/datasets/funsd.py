"""Reads FUNSD (Jaume et al. 2019) and XFUND (Xu et al. 2022), which share their entity format."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PIL import Image

from formtree.structure import Label
from model_training.data.labelled import LabelledPage, Truth
from model_training.datasets.draft import Draft, RawWord

Json = dict[str, Any]

FORM_TRUTH = Truth.ENTITIES | Truth.CLASSES | Truth.FIELDS


def read_funsd(folder: Path) -> list[LabelledPage]:
    """Read a folder that holds `annotations/NAME.json` and `images/NAME.*`."""
    images = {image.stem: image for image in (folder / "images").glob("*")}
    pages = []
    for annotation in sorted((folder / "annotations").glob("*.json")):
        form, image = json.loads(annotation.read_bytes())["form"], images.get(annotation.stem)
        draft = Draft(annotation.stem, *page_size(image, form))
        _add_form(draft, form)
        pages.append(draft.finish(FORM_TRUTH | Truth.HIERARCHY, image))
    return pages


def read_xfund(path: Path) -> list[LabelledPage]:
    """Read `LANG.SPLIT.json`. Its images, if any, are in the folder `LANG.SPLIT` beside it."""
    pages = []
    for document in json.loads(path.read_bytes())["documents"]:
        draft = Draft(document["id"], document["img"]["width"], document["img"]["height"])
        _add_form(draft, document["document"], by_character=document["id"].startswith(("zh", "ja")))
        image = path.with_suffix("") / document["img"]["fname"]
        # XFUND cuts wrapped text into an entity for each line, and links hardly any header.
        pages.append(draft.finish(Truth.CLASSES | Truth.FIELDS, image if image.is_file() else None))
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


def _join_letters(characters: list[RawWord], text: str) -> list[RawWord]:
    """Join Latin letters and digits into words. XFUND's Chinese and Japanese list them one by one."""
    words: list[RawWord] = []
    end = 0
    for character, box in characters:
        follows = bool(words) and text.startswith(character, end)
        end = max(text.find(character, end), end) + len(character)
        before, before_box = words[-1] if words else ("", box)
        beside = box[0] > before_box[0] and box[1] < before_box[3]
        if (
            follows
            and beside
            and (before + character).isascii()
            and not before.endswith(":")
            and character.strip()
        ):
            top, bottom = min(before_box[1], box[1]), max(before_box[3], box[3])
            words[-1] = (before + character, (before_box[0], top, box[2], bottom))
        else:
            words.append((character, box))
    return words


def _add_form(draft: Draft, form: list[Json], *, by_character: bool = False) -> None:
    for entity in form:
        name = entity["label"]
        if name.lower() in list(Label):
            label, category = Label(name.lower()), entity.get("category")
        else:  # from the user's own label set: such labels name values
            label, category = Label.ANSWER, name
        words = raw_words(entity["words"])
        draft.add(
            entity["id"], label, _join_letters(words, entity["text"]) if by_character else words, category
        )
    add_links(draft, form)
