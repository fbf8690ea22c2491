"""Runs the crash test of tests/crashes.py at full length, on SQLite and on PostgreSQL.

python -m benchmarks.crashes [--kills 1000] [--seed 1]
"""

import argparse
import tempfile

from tests import crashes
from tests.servers import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        for name, db in (("SQLite", f"{folder}/crashes.db"), ("PostgreSQL", postgres.new_database())):
            print(name, end=": ", flush=True)
            crashes.main(db, arguments.kills, arguments.seed)


if __name__ == "__main__":
    main()
