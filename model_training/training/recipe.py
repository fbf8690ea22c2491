"""The training plans that make the bundled checkpoints. Each stage goes on from the one before it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from model_serving.network.backbone.hub import config_for
from model_training.evaluation.generated_pages import TRAINING_SEEDS, scanned_cases
from model_training.generated import LANGUAGES
from model_training.training.data_sets import DataSets, held_out_generated
from model_training.training.plan import Plan, Source
from model_training.training.sources import annotated_source, form_source, generated_source

_PASSES = 4  # over each page of a refinement
# By stage, the share of its change that is kept. Half of this one reads unseen forms better than all.
KEPT_SHARES = {"forms_refinement": 0.5}
_SCANNED_PAGES = 100
_XFUND_LANGUAGES = ("de", "fr", "pt", "zh")


@dataclass(frozen=True)
class Recipe:
    data: DataSets
    seed: int = 0
    steps: int | None = None  # in place of each stage's own number

    def stages(self, checkpoint: str) -> Sequence[Callable[[], Plan]]:
        """Return the stages that end in a bundled checkpoint. Their plans name no starting model."""
        with_forms = [self.generated, self.generated_refinement, self.forms]
        research = [self.generated, self.research]
        return {
            "default": [*with_forms, self.forms_refinement],
            "default-multilingual": [*with_forms, self.other_scripts],
            "research": [*research, self.research_refinement],
            "multilingual": [*research, self.multilingual, self.multilingual_refinement],
        }[checkpoint]

    def generated(self) -> Plan:
        sources = [generated_source(0.88), self._cord(0.12)]
        held_out = {"generated": held_out_generated(30), "cord": self.data.cord.held_out}
        return Plan(sources, held_out, self.steps or 5600, seed=self.seed)

    def generated_refinement(self) -> Plan:
        sources = [generated_source(0.40), generated_source(0.17, family="composed"), self._cord(0.20)]
        return _refining(
            Plan(sources, self.generated().held_out, self.steps or 4500, None, 5e-4, self.seed + 3)
        )

    def forms(self) -> Plan:
        """Plan training on public-domain forms, and on the tables of reports."""
        forms, held_forms = self.data.blank_forms
        sources = [form_source(0.42, forms), *self._besides_forms()]
        held_out = {"forms": held_forms.cases(), "reports": held_out_generated(12, "report")}
        return Plan(sources, held_out, self.steps or 2000, rate=5e-4, seed=self.seed + 5)

    def forms_refinement(self) -> Plan:
        """Plan training that adds our own OCR's output. Only real pages choose and calibrate the result."""
        scans = self.data.scanned_forms
        sources = [
            form_source(0.27, self.data.blank_forms[0]),
            annotated_source("scanned forms", 0.17, scans.train, given=0.5),
            *self._besides_forms(),
        ]
        held_out = {"forms": scans.held_out, "cord": self.data.cord.held_out}
        return _refining(Plan(sources, held_out, self.steps or 5000, rate=4e-4, seed=self.seed + 6))

    def other_scripts(self) -> Plan:
        """Plan training of the heads on a multilingual encoder, with only data that a company may use."""
        languages = [*["zh", "ja"] * 5, "en", "de"]
        sources = [
            generated_source(0.62, languages),
            generated_source(0.16, languages, "composed"),
            generated_source(0.07, languages, "report"),
            form_source(0.15, self.data.blank_forms[0]),
        ]
        held_out = {language: held_out_generated(12, language=language) for language in ("zh", "ja")}
        config = config_for("multilingual")
        return Plan(sources, held_out, self.steps or 1600, seed=self.seed + 7, config=config)

    def research(self) -> Plan:
        """Plan training that adds the sets which are for research only."""
        scans = list(scanned_cases(TRAINING_SEEDS[:_SCANNED_PAGES], self.data.cache))
        sources = [
            generated_source(0.40),
            annotated_source("scanned", 0.05, scans),
            self._cord(0.10),
            *self._research_sources(0.45),
        ]
        held_out = {"funsd": self.data.funsd.held_out, **self.generated().held_out}
        return Plan(sources, held_out, self.steps or 8600, rate=6e-4, seed=self.seed + 1)

    def research_refinement(self) -> Plan:
        plan = self.generated_refinement()
        sources = [*plan.sources, *self._research_sources(0.23)]
        held_out = {**plan.held_out, "funsd": self.data.funsd.held_out}
        return _refining(replace(plan, sources=sources, held_out=held_out, steps=self.steps or 9000))

    def multilingual(self) -> Plan:
        """Plan training of the research checkpoint's heads on a multilingual encoder."""
        # The heads have never seen text without spaces, so it gets the largest share.
        generated = [generated_source(0.30, [*LANGUAGES, *["zh", "ja"] * 4])]
        plan = self._with_xfund(generated, (0.13, 0.13, 0.13, 0.31), 4400)
        return replace(plan, seed=self.seed + 2, config=config_for("multilingual"))

    def multilingual_refinement(self) -> Plan:
        languages = ["de", "de", "fr", "es", "it", "pt", "zh", "ja"]  # the languages that are routed to it
        generated = [generated_source(0.28, languages), generated_source(0.12, languages, "composed")]
        plan = self._with_xfund(generated, (0.24, 0.12, 0.12, 0.12), 4000)
        return _refining(replace(plan, rate=4e-4, seed=self.seed + 4))

    def _cord(self, weight: float) -> Source:
        return annotated_source("cord", weight, self.data.cord.train)

    def _besides_forms(self) -> list[Source]:
        return [
            generated_source(0.23),
            generated_source(0.05, family="composed"),
            generated_source(0.04, family="typewritten"),
            generated_source(0.02, family="record"),
            generated_source(0.17, family="report"),
            self._cord(0.07),
        ]

    def _research_sources(self, weight: float) -> list[Source]:
        # This backbone's vocabulary has next to no Chinese.
        xfund = [case for language in ("de", "fr", "pt") for case in self.data.xfund(language).train]
        return [
            annotated_source("funsd", 0.64 * weight, self.data.funsd.train),
            annotated_source("ec-funsd", 0.18 * weight, self.data.ec_funsd.train),
            annotated_source("xfund", 0.18 * weight, xfund),
        ]

    def _with_xfund(self, others: Sequence[Source], weights: Sequence[float], steps: int) -> Plan:
        splits = {language: self.data.xfund(language) for language in _XFUND_LANGUAGES}
        sources = (
            annotated_source(language, weight, split.train, given=0.6)
            for (language, split), weight in zip(splits.items(), weights, strict=True)
        )
        held_out = {language: split.held_out for language, split in splits.items()}
        return Plan([*others, *sources], held_out, self.steps or steps)


def _refining(plan: Plan) -> Plan:
    """Return the plan with a frozen backbone, which makes a step several times cheaper."""
    return replace(plan, pool=1 + plan.steps // _PASSES)
