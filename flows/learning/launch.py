"""Starts `formtree train --from-db` on a Prefect server."""

from pathlib import Path

from flows.learning.comparison import Verdict
from flows.learning.training_run import TrainingRun
from flows.learning.tuning import Tuning
from flows.prefect_runtime.server import choose_server
from formtree.settings import Settings


def train_from_db(
    settings: Settings, output: Path, steps: int | None = None, seed: int = 0, device: str | None = None
) -> Verdict:
    """Tune `settings.model` on the approved documents of `settings.db`, and write the result to `output`."""
    run = TrainingRun(settings, output, Tuning(steps, seed), device)
    with choose_server(settings) as server, server.connected():
        from flows.learning.flow import open_training, train_flow
        from flows.prefect_runtime.parameters import providing

        with providing(open_training, run):
            return train_flow(str(output), steps=steps, seed=seed, device=device)
