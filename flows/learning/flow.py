"""The flow that tunes the model on approved documents. Import it from `flows.train`."""

from contextvars import ContextVar
from pathlib import Path

from prefect import flow, task
from prefect.artifacts import create_markdown_artifact
from prefect.cache_policies import NO_CACHE

from flows.learning.comparison import Verdict
from flows.learning.training_run import TrainingRun
from flows.learning.tuning import Tuning
from flows.prefect_runtime.parameters import flow_settings

# The command opens the run itself, so that a mistake is reported before Prefect's server starts.
open_training: ContextVar[TrainingRun | None] = ContextVar("training", default=None)


@task(name="tune", cache_policy=NO_CACHE, persist_result=False)
def tune_model(run: TrainingRun) -> None:
    run.tune()


@task(name="compare", cache_policy=NO_CACHE, persist_result=False)
def compare_models(run: TrainingRun) -> Verdict:
    return run.compare()


@flow(name="formtree-train", persist_result=False)
def train_flow(
    output: str,
    db_block: str | None = None,
    model: str | None = None,
    steps: int | None = None,
    seed: int = 0,
    device: str | None = None,
) -> Verdict:
    """Tune a model on the database's approved documents, and compare it with the one that it started from.

    Args:
        output: The folder to write the checkpoint to.
        db_block: The name of a Secret block that holds the database's URL, in place of `FORMTREE_DB`.
        model: The model to start from, if not the configured one.
        steps: How many pages to learn from.
        seed: The same seed gives the same model.
        device: cpu or cuda. By default, a GPU if there is one.
    """
    run = open_training.get() or TrainingRun(
        flow_settings(db_block, model=model), Path(output), Tuning(steps, seed), device
    )
    tune_model(run)
    verdict = compare_models(run)
    create_markdown_artifact(f"```\n{verdict}\n```", key="formtree-train")
    return verdict
