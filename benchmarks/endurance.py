"""Memory over many one-page PDFs, and what each page costs once the run is under way.

python -m benchmarks.endurance [--pages 1000]
"""

import argparse
import re
import tempfile
from pathlib import Path

from benchmarks.processes import by_role, cpu_seconds, megabytes
from tests.command import Command
from tests.papers import generated

WARM_UP_PAGES = 100


def fill(folder: Path, pages: int) -> None:
    """Pages of many layouts and sizes, since caches that are keyed by shape are the usual leak."""
    documents = (generated(seed) for seed in range(10 * pages))
    one_page = (document for document in documents if len(document.pages) == 1)
    for number, document in zip(range(pages), one_page, strict=False):
        (folder / f"{number:05}.pdf").write_bytes(document.pdf())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=1000)
    pages = parser.parse_args().pages
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "in").mkdir()
        fill(folder / "in", pages)
        # `watch` stays alive after the last page, so the last measurement is of a whole run.
        with Command(folder, "watch", "in") as command:

            def stored() -> int:
                return sum(map(int, re.findall(r"batch of (\d+) files", command.stderr)))

            readings = []
            for mark in [*range(WARM_UP_PAGES, pages, (pages - WARM_UP_PAGES) // 4), pages]:
                command.wait_until(lambda mark=mark: stored() >= mark, f"{mark} pages are stored", pause=1)
                readings.append((stored(), megabytes(command), cpu_seconds(command)))
                print(f"after {readings[-1][0]:,} pages, MB: {by_role(readings[-1][1])}", flush=True)
            command.press_ctrl_c()
            command.wait()
        database_bytes = (folder / "formtree.db").stat().st_size

    (first_pages, first_memory, first_cpu), (last_pages, last_memory, last_cpu) = readings[0], readings[-1]
    print(f"growth: {sum(last_memory.values()) / sum(first_memory.values()) - 1:.1%}")
    per_page = {
        role: (last_cpu[role] - first_cpu.get(role, 0)) / (last_pages - first_pages) for role in last_cpu
    }
    print(f"CPU seconds a page: {by_role(per_page, 3)}")
    print(f"database: {database_bytes / pages / 1000:.0f} kB a page")


if __name__ == "__main__":
    main()
