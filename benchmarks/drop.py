"""Measures the seconds until a running `watch`, with default settings, has stored a new one-page scan.

python -m benchmarks.drop [--drops 3]
"""

import argparse
import random
import tempfile
import time
from pathlib import Path

from benchmarks.processes import by_role, cpu_each, cpu_seconds
from tests import papers
from tests.command import Command, query
from tests.servers import Minio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=3)
    drops, rng = parser.parse_args().drops, random.Random(0)
    with tempfile.TemporaryDirectory() as name, Minio() as s3:
        folder, bucket = Path(name), s3.new_bucket()
        (folder / "in").mkdir()
        places = {"folder": lambda key, data: (folder / "in" / key).write_bytes(data), "bucket": bucket.put}
        with Command(folder, "watch", "in", bucket.uri, env=s3.environment) as command:
            command.wait_until(lambda: "Watching" in command.stderr, "the workers are warm")
            before = cpu_seconds(command)
            for place, drop in places.items():
                waits = []
                for number in range(drops):
                    key = f"{place}-{number}.png"
                    scan = papers.scan(papers.generated(rng.randrange(10**6), "invoice").pdf())
                    time.sleep(rng.uniform(0, 5))  # so that the file arrives at any time between two listings
                    drop(key, scan)
                    dropped_at, stored = time.monotonic(), f"SELECT 1 FROM form_tree WHERE uri LIKE '%/{key}'"
                    command.wait_until(
                        lambda sql=stored: query(folder / "formtree.db", sql), "its rows", 0.25
                    )
                    waits.append(time.monotonic() - dropped_at)
                print(f"{place}: {', '.join(f'{wait:.1f}' for wait in waits)} s", flush=True)
            print(f"CPU s a scan, with the pauses: {by_role(cpu_each(command, before, 2 * drops), 2)}")
            command.press_ctrl_c()
            command.wait()


if __name__ == "__main__":
    main()
