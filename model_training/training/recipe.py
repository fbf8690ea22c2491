"""The training plans that make the bundled checkpoints, and the one that tunes a model on other pages."""

import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from model_serving.network.backbone.hub import config_for
from model_serving.network.config import ModelConfig
from model_training.data.labelled import LabelledPage
from model_training.data.ocr_cache import OcrCache
from model_training.data.splits import held_out_names, without_twins
from model_training.datasets import read_dataset
from model_training.evaluation.generated_pages import SELECTION_SEEDS, TRAINING_SEEDS, scanned_cases
from model_training.evaluation.scoring import Case
from model_training.generated import LANGUAGES, generate
from model_training.training.plan import Plan, Source
from model_training.training.sources import annotated_source, generated_source

logger = logging.getLogger(__name__)

PERMISSIVE_STEPS = 5600
DEFAULT_STEPS = 8600
MULTILINGUAL_STEPS = 4400
REFINEMENT_STEPS = 9000
MULTILINGUAL_REFINEMENT_STEPS = 4000
_PASSES = 4  # over each page of a refinement
_SCANNED_PAGES = 100
_HELD_OUT_SHARE = 0.12


@dataclass(frozen=True)
class Recipe:
    data: Path  # holds cord-r/, funsd/, ec-funsd/ and xfund/
    cache: OcrCache
    seed: int = 0
    steps: int | None = None  # in place of each stage's own number

    def permissive(self) -> Plan:
        """Plan training on only the data that a company may use: generated pages and CORD."""
        receipts, held_receipts = self._receipts
        return Plan(
            [generated_source(0.88), annotated_source("cord", 0.12, receipts)],
            {"generated": self._held_generated, "cord": held_receipts},
            self.steps or PERMISSIVE_STEPS,
            seed=self.seed,
        )

    def default(self, start: Path) -> Plan:
        """Plan training that goes on from the permissive checkpoint, and adds the research-only sets."""
        receipts, held_receipts = self._receipts
        logger.info("reading %d generated scans", _SCANNED_PAGES)
        scans = list(scanned_cases(TRAINING_SEEDS[:_SCANNED_PAGES], self.cache))
        sources = [
            generated_source(0.40),
            annotated_source("scanned", 0.05, scans),
            annotated_source("cord", 0.10, receipts),
            *self._research_sources(0.45),
        ]
        held_out = {"funsd": self._forms[1], "generated": self._held_generated, "cord": held_receipts}
        return Plan(sources, held_out, self.steps or DEFAULT_STEPS, str(start), rate=6e-4, seed=self.seed + 1)

    def refinement(self, start: Path, *, research: bool) -> Plan:
        """Plan many cheap steps for tables and hierarchy, which are the slowest to be learned."""
        receipts, held_receipts = self._receipts
        sources = [
            generated_source(0.40),
            generated_source(0.17, family="composed"),
            annotated_source("cord", 0.20, receipts),
            *(self._research_sources(0.23) if research else ()),
        ]
        held_out = {"generated": self._held_generated, "cord": held_receipts}
        held_out |= {"funsd": self._forms[1]} if research else {}
        steps = self.steps or (REFINEMENT_STEPS if research else REFINEMENT_STEPS // 2)
        return Plan(sources, held_out, steps, str(start), 5e-4, self.seed + 3, pool=1 + steps // _PASSES)

    def multilingual(self, start: Path) -> Plan:
        """Plan training of the default checkpoint's heads on a multilingual encoder."""
        xfund = {language: self.xfund(language) for language in ("de", "fr", "pt", "zh")}
        # The heads have never seen text without spaces, so it gets the largest share.
        sources = [generated_source(0.30, [*LANGUAGES, *["zh", "ja"] * 4])]
        for language, (train, _) in xfund.items():
            sources.append(annotated_source(language, 0.31 if language == "zh" else 0.13, train, given=0.6))
        held_out = {language: held for language, (_, held) in xfund.items()}
        config = config_for("multilingual")
        return Plan(
            sources, held_out, self.steps or MULTILINGUAL_STEPS, str(start), seed=self.seed + 2, config=config
        )

    def multilingual_refinement(self, start: Path) -> Plan:
        xfund = {language: self.xfund(language) for language in ("de", "fr", "pt", "zh")}
        languages = ["de", "de", "fr", "es", "it", "pt", "zh", "ja"]  # the languages that are routed to it
        sources = [generated_source(0.28, languages), generated_source(0.12, languages, "composed")]
        for language, (train, _) in xfund.items():
            sources.append(annotated_source(language, 0.24 if language == "de" else 0.12, train, given=0.6))
        held_out = {language: held for language, (_, held) in xfund.items()}
        steps = self.steps or MULTILINGUAL_REFINEMENT_STEPS
        return Plan(sources, held_out, steps, str(start), 4e-4, self.seed + 4, pool=1 + steps // _PASSES)

    def xfund(self, language: str) -> tuple[list[Case], list[Case]]:
        """Return one language's training pages, and those split off from them."""
        pages = read_dataset(self.data / "xfund" / f"{language}.train.json")
        return _split(map(Case, pages), held_out_names(pages, _HELD_OUT_SHARE / 2))

    def _research_sources(self, weight: float) -> list[Source]:
        forms, held_forms = self._forms
        held_names = {case.gold.name for case in held_forms}
        relabelled, _ = _split(map(Case, read_dataset(self.data / "ec-funsd" / "data.train.txt")), held_names)
        # This backbone's vocabulary has next to no Chinese.
        xfund = [case for language in ("de", "fr", "pt") for case in self.xfund(language)[0]]
        return [
            annotated_source("funsd", 0.64 * weight, forms),
            annotated_source("ec-funsd", 0.18 * weight, relabelled),
            annotated_source("xfund", 0.18 * weight, xfund),
        ]

    @cached_property
    def _forms(self) -> tuple[list[Case], list[Case]]:
        pages = read_dataset(self.data / "funsd" / "training_data")
        return _split(_cases(pages, self.cache), held_out_names(pages, _HELD_OUT_SHARE))

    @cached_property
    def _receipts(self) -> tuple[list[Case], list[Case]]:
        train, val, test = (
            read_dataset(self.data / "cord-r" / f"data.{split}.txt") for split in ("train", "val", "test")
        )
        pages = without_twins(train, [*val, *test])
        held = pages[::20]
        return [Case(page) for page in without_twins(pages, held)], [Case(page) for page in held]

    @cached_property
    def _held_generated(self) -> list[Case]:
        return [Case(generate(seed).pages[0]) for seed in SELECTION_SEEDS[:30]]


def tuning_plan(
    pages: Sequence[LabelledPage],
    cache: OcrCache,
    start: str | None,
    steps: int,
    seed: int,
    config: ModelConfig | None = None,
) -> Plan:
    """Plan training on `pages`. Generated pages in between preserve what they lack, such as tables."""
    train, held = _split(_cases(pages, cache), held_out_names(pages, _HELD_OUT_SHARE, seed))
    sources = [annotated_source("annotated", 0.75, train)]
    # A model for one label set is a specialist, and generated pages have no such labels.
    sources += [] if config and config.categories else [generated_source(0.25)]
    return Plan(
        sources, {"annotated": held}, steps, start, rate=3e-4 if start else 7e-4, seed=seed, config=config
    )


def _cases(pages: Sequence[LabelledPage], cache: OcrCache) -> list[Case]:
    logger.info("reading the images of %d pages", len(pages))
    return [Case(page, cache.read(page.image) if page.image else None) for page in pages]


def _split(cases: Iterable[Case], held_names: Collection[str]) -> tuple[list[Case], list[Case]]:
    train: list[Case] = []
    held: list[Case] = []
    for case in cases:
        (held if case.gold.name in held_names else train).append(case)
    return train, held
