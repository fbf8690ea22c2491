"""Repeats Table 3 of the GraphLayoutLM paper: FUNSD with and without the graph's order and mask.

    python -m benchmarks.ablation FUNSD_FOLDER --output FOLDER [--steps 400] [--seeds 2]

As in the paper, the annotated segments are the input and the score is F1 of their labels. Every variant
starts from the bare backbone, sees the same pages, and is scored after its last step.
"""

import argparse
import random
from itertools import product
from pathlib import Path
from statistics import fmean

from model_serving.decoding.structure_reader import Given
from model_serving.network.config import Mask, ModelConfig, Order
from model_serving.predictor import Predictor
from model_training.data.augmentation import cut_at_entities, move
from model_training.data.labelled import LabelledPage
from model_training.datasets import read_dataset
from model_training.evaluation.scoring import Case, evaluate_model
from model_training.training.plan import Plan, Source, cases_key
from model_training.training.trainer import Trainer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("funsd", type=Path)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    train = [cut_at_entities(page) for page in read_dataset(arguments.funsd / "training_data")]
    test = [Case(page) for page in read_dataset(arguments.funsd / "testing_data")]

    def draw(rng: random.Random) -> LabelledPage:
        return move(rng.choice(train), rng)

    source = Source("funsd", 1, draw, cases_key(map(Case, train)))
    print("| Reorder | Mask | Class F1 by seed | Mean | Link F1 by seed | Mean |\n|---|---|---|---|---|---|")
    for mask, order in product((Mask.NONE, Mask.FULL), (Order.RAW, Order.DEPTH_FIRST)):
        runs = []
        for seed in range(arguments.seeds):
            folder = arguments.output / f"{order}-{mask}-{seed}"
            config = ModelConfig(order=order, mask=mask)
            plan = Plan([source], {}, arguments.steps, rate=1e-3, seed=seed, config=config)
            Trainer(plan, folder, folder / "state.pt").run()
            runs.append(evaluate_model(Predictor.load(str(folder)), test, Given.ENTITIES).figures())
        cells = ["no" if order is Order.RAW else "yes", "no" if mask is Mask.NONE else "yes"]
        for figure in ("class_f1", "link_f1"):
            scores = [run[figure] for run in runs]
            cells += [", ".join(f"{score:.3f}" for score in scores), f"{fmean(scores):.3f}"]
        print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
