"""`formtree train --from-db`, as a Prefect flow."""

from pathlib import Path

from flows.learning.comparison import Verdict, compare
from flows.learning.examples import Split, load_examples, read_learned
from flows.learning.tuning import Tuning, tune
from flows.prefect_runtime.server import choose_server
from formtree.errors import SetupError
from formtree.settings import Settings
from model_serving.checkpoints.files import find_checkpoint
from storage.database import open_database


def train_from_db(
    settings: Settings, output: Path, steps: int | None = None, seed: int = 0, device: str | None = None
) -> Verdict:
    """Tune `settings.model` on the approved documents of `settings.db`, and write the result to `output`."""
    start = find_checkpoint(settings.model)
    if start.resolve() == output.resolve():
        raise SetupError(
            "--output is the current model, which the new one may not beat. Name another folder."
        )
    with open_database(settings.db, create=False) as database:
        split = Split(database.read(load_examples), read_learned(start))
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"The folder {output} cannot be created: {error.strerror}.") from error
    with choose_server(settings) as server, server.connected():
        return _run_flow(split, settings.model, output, Tuning(steps, seed), device)


def _run_flow(split: Split, start: str, output: Path, tuning: Tuning, device: str | None) -> Verdict:
    """Closures, because Prefect sends parameters to its server, and ours hold the documents' text."""
    from prefect import flow, task
    from prefect.artifacts import create_markdown_artifact
    from prefect.cache_policies import NO_CACHE

    @task(name="tune", cache_policy=NO_CACHE, persist_result=False)
    def tune_model() -> None:
        tune(split.training, start, output, tuning, device)

    @task(name="compare", cache_policy=NO_CACHE, persist_result=False)
    def compare_models() -> Verdict:
        return compare(split, start, output, device)

    @flow(name="formtree-train", persist_result=False)
    def learn() -> Verdict:
        tune_model()
        verdict = compare_models()
        create_markdown_artifact(f"```\n{verdict}\n```", key="formtree-train")
        return verdict

    return learn()
