"""The training plans that make the bundled checkpoints. Each stage goes on from the one before it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from model_serving.network.backbone.hub import config_for
from model_training.generated import LANGUAGES
from model_training.training.data_sets import DataSets, held_out_generated
from model_training.training.plan import Plan, Source
from model_training.training.rare_layouts import has_captions_below, has_item_groups
from model_training.training.sources import (
    annotated_source,
    form_source,
    generated_source,
    read_source,
    scan_source,
)

_PASSES = 3  # over each page of a refinement
_XFUND_LANGUAGES = ("de", "fr", "pt", "zh")


@dataclass(frozen=True)
class Recipe:
    data: DataSets
    seed: int = 0
    steps: int | None = None  # in place of each stage's own number

    def stages(self, checkpoint: str) -> Sequence[Callable[[], Plan]]:
        """Return the stages that end in a bundled checkpoint. Their plans name no starting model."""
        default = [self.generated, self.generated_refinement, self.forms, self.scans, self.rare_layouts]
        return {
            "default": default,
            "default-multilingual": [*default, self.other_scripts],
            "research": [*default, self.research],
            "multilingual": [*default, self.other_scripts, self.multilingual],
        }[checkpoint]

    def generated(self) -> Plan:
        sources = [generated_source(0.88), self._cord(0.12)]
        held_out = {"generated": held_out_generated(30), "cord": self.data.cord.held_out}
        return Plan(sources, held_out, self.steps or 5600, seed=self.seed, config=config_for("layoutlm"))

    def generated_refinement(self) -> Plan:
        sources = [generated_source(0.40), generated_source(0.17, family="composed"), self._cord(0.20)]
        return _refining(
            Plan(sources, self.generated().held_out, self.steps or 4500, None, 5e-4, self.seed + 3)
        )

    def forms(self) -> Plan:
        """Plan training on real blank forms, and on the tables of reports."""
        forms, held_forms = self.data.blank_forms
        sources = [form_source(0.62, forms), *self._besides_forms(0.35), self._cord(0.03)]
        held_out = {"forms": held_forms.cases()}
        return Plan(sources, held_out, self.steps or 2000, rate=6e-4, seed=self.seed + 5)

    def scans(self) -> Plan:
        """Plan a refinement that adds our own OCR's output, real bills, and every kind of heading."""
        held_out = {"forms": self.data.scanned_forms.held_out, "generated": held_out_generated(30)}
        plan = Plan(self._all_sources(1), held_out, self.steps or 9000, rate=6e-4, seed=self.seed + 6)
        return _refining(plan)

    def rare_layouts(self) -> Plan:
        """Plan a short refinement on the layouts that so many real forms have crowded out."""
        sources = [
            generated_source(0.06, family="invoice", where=has_item_groups),
            generated_source(0.05, family="application", where=has_captions_below),
            generated_source(0.2, family="work_sheet"),
            generated_source(0.05, family="receipt"),
            generated_source(0.07, family="composed"),
            generated_source(0.1),
            read_source("bills", 0.07, self.data.bills),
            *self._all_sources(0.4),
        ]
        plan = replace(self.scans(), sources=sources, steps=self.steps or 2400)
        return _refining(replace(plan, rate=1.5e-4, seed=self.seed + 8))

    def other_scripts(self) -> Plan:
        """Plan training of the heads on a multilingual encoder, with only data that a company may use."""
        languages = ["zh", "ja"]
        sources = [
            generated_source(0.30, languages),
            generated_source(0.10, languages, "composed"),
            generated_source(0.04, languages, "report"),
            *self._all_sources(0.56),
        ]
        held_out = {language: held_out_generated(12, language=language) for language in languages}
        config = config_for("multilingual")
        return Plan(sources, held_out, self.steps or 1600, rate=5e-4, seed=self.seed + 7, config=config)

    def research(self) -> Plan:
        """Plan training that adds the sets which are for research only."""
        # This backbone's vocabulary has next to no Chinese.
        xfund = [case for language in ("de", "fr", "pt") for case in self.data.xfund(language).train]
        sources = [
            annotated_source("funsd", 0.45, self.data.funsd.train),
            annotated_source("ec-funsd", 0.10, self.data.ec_funsd.train),
            annotated_source("xfund", 0.10, xfund),
            *self._all_sources(0.35),
        ]
        held_out = {"funsd": self.data.funsd.held_out}
        return Plan(sources, held_out, self.steps or 3000, rate=4e-4, seed=self.seed + 1)

    def multilingual(self) -> Plan:
        """Plan training of the multilingual checkpoint on XFUND."""
        splits = {language: self.data.xfund(language) for language in _XFUND_LANGUAGES}
        sources = [
            *(annotated_source(name, 0.15, split.train, given=0.6) for name, split in splits.items()),
            generated_source(0.25, [*LANGUAGES, *["zh", "ja"] * 4]),
            *self._all_sources(0.15),
        ]
        held_out = {language: split.held_out for language, split in splits.items()}
        return Plan(sources, held_out, self.steps or 4400, rate=5e-4, seed=self.seed + 2)

    def _cord(self, weight: float) -> Source:
        return annotated_source("cord", weight, self.data.cord.train)

    def _all_sources(self, weight: float) -> list[Source]:
        forms = self.data.blank_forms[0]
        scanned = forms.where(lambda page: page.has_sections)
        return [
            form_source(0.19 * weight, forms),
            scan_source(0.28 * weight, self.data.scanned_forms.train, scanned.weights),
            generated_source(0.19 * weight, family="dense_form"),
            annotated_source("old office forms", 0.05 * weight, self.data.old_office_forms),
            *self._besides_forms(0.21 * weight),
            read_source("bills", 0.06 * weight, self.data.bills),
            self._cord(0.02 * weight),
        ]

    def _besides_forms(self, weight: float) -> list[Source]:
        shares = {
            None: 0.36,
            "composed": 0.14,
            "application": 0.08,
            "typewritten": 0.14,
            "record": 0.06,
            "report": 0.22,
        }
        return [generated_source(share * weight, family=family) for family, share in shares.items()]


def _refining(plan: Plan) -> Plan:
    """Return the plan with a frozen backbone, which makes a step several times cheaper."""
    return replace(plan, pool=1 + plan.steps // _PASSES)
