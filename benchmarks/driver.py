"""The driver's CPU time for a page, when workers read and build the documents. It caps a cluster.

python -m benchmarks.driver DATA/receipts/dev --cache FOLDER

Stored pages are fed at full speed into PostgreSQL. Ray's and Prefect's own calls are not counted.
"""

import argparse
import pickle
from pathlib import Path
from typing import Any

from benchmarks.timing import seconds, timed
from flows.batches.outcomes import check_outcomes
from flows.pipeline.chain import Chain
from formtree.document_types.loading import shipped_types
from model_training.data.prediction_cache import PredictionCache
from storage.database import open_database
from storage.results.outcomes import Extracted, Outcome
from tests.servers import Postgres
from tests.stored import Writer, digest, listed
from workers.graph import build_graph


def sent_and_received(value: object) -> Any:
    return pickle.loads(pickle.dumps(value))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds files/")
    parser.add_argument("--cache", type=Path, required=True, help="keeps the files' readings between runs")
    arguments = parser.parse_args()
    cache, chain, types = PredictionCache(arguments.cache), Chain(), shipped_types()
    files = {str(path): cache.pages(path) for path in sorted((arguments.folder / "files").iterdir())}
    chain.check([chain.build(next(iter(files.values())), types, None).document], types)  # loads the models
    with Postgres() as postgres, open_database(postgres.new_database()) as database:
        writer, outcomes = Writer(database), []
        writer.enqueue(*map(listed, files))
        for job in writer.claim(len(files)):
            predicted = tuple(files[job.file.uri])
            pages, document = timed("on the workers: build", chain.build, predicted, types, None)
            graphs = [build_graph(page) for page, _ in predicted]
            timed("pass on", sent_and_received, (graphs, predicted, document))
            new_pages = tuple(page for page, _ in predicted)
            extracted = Extracted(document, new_pages, True, tuple(pages), 0, predicted, types)
            outcomes.append(Outcome(job, job.file, digest(job.file.uri), extracted))
        timed("publish", writer.publish, *timed("validate", check_outcomes, chain, outcomes))
    count = sum(map(len, files.values()))
    for step, spent in seconds.items():
        print(f"{step}: {1000 * spent / count:.0f} ms a page")
    own = sum(spent for step, spent in seconds.items() if not step.startswith("on the workers"))
    print(f"The driver: {1000 * own / count:.0f} ms a page, {own / seconds.total():.2f} of all these steps")


if __name__ == "__main__":
    main()
