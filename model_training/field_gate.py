"""Fits the confidence of parts that have no type, and the curve of their gate.

python -m model_training.field_gate DATA --cache FOLDER
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from formtree.chain.document import Options, build_document
from formtree.chain.field_confidence import BUNDLED, FieldDoubts, FieldGate, field_doubts
from model_serving.predictor import Predictor
from model_training.curves import error_curve
from model_training.data.page_cache import PageCache
from model_training.evaluation.generated_pages import SELECTION_SEEDS, scanned_cases
from model_training.evaluation.scoring import Case
from model_training.evaluation.whole_pages import is_wholly_right
from model_training.generated import generate
from model_training.logistic import fit_near
from model_training.training.data_sets import DataSets
from workers.graph import build_graph

FORM_FAMILIES = ("application", "record", "typewritten", "tax_return", "tax_slip", "certificate", "composed")
_GENERATED_SCANS, _GENERATED_PAGES = 140, 560
_START, _PENALTY = {"constant": 0.0, "log faults": -1.0, "doubt of OCR": 0.0}, 0.5


class Judged(NamedTuple):
    doubts: FieldDoubts
    is_right: bool


def judge(predictor: Predictor, cases: Iterable[Case]) -> Iterator[Judged]:
    for case in cases:
        page = case.read or case.gold.page
        document = build_document([(page, predictor.predict(build_graph(page)))], Options(types=())).document
        yield Judged(field_doubts(document)[1], is_wholly_right(case.gold, document))


def fit_gate(pages: Sequence[Judged]) -> FieldGate:
    inputs = np.array([[page.doubts.features[name] for name in _START] for page in pages])
    fitted = fit_near(np.array([*_START.values()]), _PENALTY, inputs, [page.is_right for page in pages])
    gate = FieldGate(dict(zip(_START, fitted.round(3).tolist(), strict=True)), ())
    return FieldGate(
        gate.weights, error_curve([(gate.confidence(one.doubts), one.is_right) for one in pages])
    )


def calibration_cases(data: DataSets) -> list[Case]:
    """Return the forms of the issuers that are kept out, and generated ones, each scanned and as text."""
    seeds = SELECTION_SEEDS[-_GENERATED_PAGES - _GENERATED_SCANS :]
    families = [FORM_FAMILIES[seed % len(FORM_FAMILIES)] for seed in seeds[_GENERATED_SCANS:]]
    return [
        *data.scanned_forms.held_out,
        *data.blank_forms[1].cases(),
        *scanned_cases(seeds[:_GENERATED_SCANS], data.cache, FORM_FAMILIES),
        *(Case(generate(*pair).pages[0]) for pair in zip(seeds[_GENERATED_SCANS:], families, strict=True)),
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, required=True)
    arguments = parser.parse_args()
    data = DataSets(arguments.data, PageCache(arguments.cache, straighten=False))
    gate = fit_gate(list(judge(Predictor.load(), calibration_cases(data))))
    BUNDLED.write_text(json.dumps({"weights": gate.weights, "curve": gate.curve}) + "\n", "utf-8")
    print(*gate.curve, sep="\n")


if __name__ == "__main__":
    main()
