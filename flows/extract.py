"""One run over some sources."""

from collections.abc import Callable, Sequence

from flows.batches.processor import BatchProcessor, Progress
from flows.prefect_runtime.server import choose_server, has_own_server
from flows.runs.intake import Intake
from flows.runs.run import Summary, open_run
from formtree.settings import Settings


def extract(
    locations: Sequence[str], settings: Settings, on_progress: Callable[[Progress], None] | None = None
) -> Summary:
    """Call it on the main thread. Without locations, it takes all that is queued or outdated."""
    with open_run(settings, "extract", locations) as run:
        intake = Intake(run)
        # With nothing to do and no server that would keep the record, neither Prefect nor Ray starts.
        if has_own_server() or intake.find_work():
            with choose_server(settings) as server, BatchProcessor(run, on_progress) as processor:
                if server.process and not settings.outdated:
                    processor.start()  # while the server starts
                with server.connected():
                    from flows.prefect_runtime.tasks import run_extract_flow

                    run_extract_flow(run, intake, processor)
        summary = run.summary()
        run.report_new_failures(summary)
    return summary
