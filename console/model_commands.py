"""`formtree train` and `formtree evaluate`. Torch loads only once one of them runs."""

import json
import logging
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from formtree.errors import SetupError


class Stage(StrEnum):
    PERMISSIVE = "permissive"
    DEFAULT = "default"
    BOTH = "both"


class Input(StrEnum):
    PIXELS = "pixels"
    GOLD_WORDS = "gold-words"
    GOLD_LINES = "gold-lines"
    GOLD_ENTITIES = "gold-entities"


_Device = Annotated[str | None, typer.Option(help="cpu or cuda. By default, a GPU if there is one.")]
_Threads = Annotated[int | None, typer.Option(min=1, help="CPU threads for the model.")]


def train(
    data: Annotated[list[Path], typer.Argument(help="Annotated data sets; with --bundled, their folder.")],
    output: Annotated[Path, typer.Option(help="The folder to write the checkpoint to.")],
    start: Annotated[
        str, typer.Option(help="The model to tune, or 'none' for the bare backbone.")
    ] = "default",
    bundled: Annotated[
        Stage | None, typer.Option(help="Rebuild bundled checkpoints, in OUTPUT/NAME.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(min=2, help="Pages to learn from. Default: 20 for each given.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same model.")] = 0,
    device: _Device = None,
    threads: _Threads = None,
) -> None:
    """Train a model. Run the same command again to resume."""
    import torch

    from model_training.datasets import read_dataset
    from model_training.ocr_cache import OcrCache
    from model_training.recipe import DEFAULT_STEPS, PERMISSIVE_STEPS, Recipe, tuning_plan
    from model_training.trainer import Plan, Trainer

    progress = logging.getLogger("model_training")
    progress.setLevel(logging.INFO)
    if not progress.hasHandlers():
        progress.addHandler(logging.StreamHandler())
    if threads:
        torch.set_num_threads(threads)
    work = output / "work"
    cache = OcrCache(work / "ocr")

    def run(plan: Plan, folder: Path) -> None:
        Trainer(plan, folder, work / f"{folder.resolve().name}.pt", device).run()
        typer.echo(folder)

    if bundled is None:
        pages = [page for path in data for page in read_dataset(path, "train")]
        origin = None if start == "none" else start
        run(tuning_plan(pages, cache, origin, steps or 20 * len(pages), seed), output)
        return
    if len(data) > 1:
        raise SetupError("--bundled takes one folder, the one that holds cord-r, funsd, ec-funsd and xfund.")
    recipe = Recipe(data[0], cache, seed)
    if bundled is not Stage.DEFAULT:
        run(recipe.permissive(steps or PERMISSIVE_STEPS), output / Stage.PERMISSIVE)
    if bundled is not Stage.PERMISSIVE:
        run(recipe.default(output / Stage.PERMISSIVE, steps or DEFAULT_STEPS), output / Stage.DEFAULT)


def evaluate(
    data: Annotated[str, typer.Argument(help="An annotated data set, or 'generated' for unseen layouts.")],
    source: Annotated[Input, typer.Option("--input", help="What the model starts from.")] = Input.PIXELS,
    model: Annotated[
        str, typer.Option(envvar="FORMTREE_MODEL", help="A bundled name or a folder.")
    ] = "default",
    pages: Annotated[int | None, typer.Option(min=1, help="Score only this many pages.")] = None,
    cache: Annotated[Path | None, typer.Option(help="Keep OCR results in this folder for next time.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    device: _Device = None,
    threads: _Threads = None,
) -> None:
    """Score a model on annotated pages."""
    from model_serving.predictor import Given, Predictor
    from model_training import evaluation
    from model_training.calibration import precision_by_share
    from model_training.ocr_cache import OcrCache
    from model_training.scoring_sets import load_cases

    given = {Input.GOLD_LINES: Given.LINES, Input.GOLD_ENTITIES: Given.ENTITIES}.get(source, Given.WORDS)
    with TemporaryDirectory() as scratch:
        ocr = OcrCache(cache or Path(scratch)) if source is Input.PIXELS else None
        cases = load_cases(data, ocr, pages)
        predictor = Predictor.load(model, device, threads)
        errors = Console(stderr=True)
        shown = track(cases, "Scoring", console=errors, transient=True, disable=not errors.is_terminal)
        report = evaluation.evaluate(predictor, shown, given)
    figures, curve = report.figures(), precision_by_share(report.outcomes)
    if as_json:
        typer.echo(
            json.dumps({"input": source, "pages": report.pages, **figures, "precision_by_share": curve})
        )
        return
    scores = Table("figure", "value", title=f"{report.pages} pages, from {source}", min_width=36)
    for name, figure in figures.items():
        scores.add_row(name, f"{figure:.3f}")
    kept = Table("fields kept", "least confidence", "mean confidence", "precision")
    for point in curve:
        kept.add_row(*(f"{value:.2f}" for value in point.values()))
    Console().print(scores, kept)
