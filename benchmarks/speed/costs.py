"""Measures what a page costs, in stock OCR and in `formtree extract`."""

import multiprocessing
import os
import resource
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks.processes import by_role, cpu_each, cpu_seconds, megabytes
from benchmarks.set_up import scratch_folder
from model_training.evaluation.metrics import field_scores
from tests.command import FORMTREE, Command, query

HEADINGS = "CPU s/page | Pages/s | Peak MB | Start-up s | near_f1 |\n" + "|---" * 6 + "|"


@dataclass(frozen=True)
class Cost:
    """What a run costs after its start-up."""

    cpu_by_role: dict[str, float]  # seconds a page
    pages_per_second: float
    peak_by_role: dict[str, float]  # megabytes, when their sum was highest
    start_up_seconds: float
    near_f1: float | None = None

    @property
    def cpu(self) -> float:
        return sum(self.cpu_by_role.values())

    def against(self, other: "Cost") -> str:
        by_clock = len(os.sched_getaffinity(0)) / self.pages_per_second / other.cpu
        return f"{self.cpu / other.cpu:.3f} of its CPU time, and {by_clock:.3f} by the clock times the cores"

    def row(self, name: str) -> str:
        score = "" if self.near_f1 is None else f"{self.near_f1:.3f}"
        cells = (by_role(self.cpu_by_role, 3), f"{self.pages_per_second:.2f}", by_role(self.peak_by_role))
        return f"| {' | '.join((name, *cells))} | {self.start_up_seconds:.0f} | {score} |"


def _time_engine(load: Callable[[], Callable[[str], object]], images: list[Path]) -> Cost:
    launched = time.monotonic()
    read = load()
    began, cpu = time.monotonic(), time.process_time()
    for image in images:
        read(str(image))
    return Cost(
        {"OCR": (time.process_time() - cpu) / len(images)},
        len(images) / (time.monotonic() - began),
        {"OCR": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024},
        began - launched,
    )


def stock(load: Callable[[], Callable[[str], object]], images: list[Path]) -> Cost:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(_time_engine, (load, images))


def _count(db: Path, rows: str) -> int:
    """Count rows with plain SQLite, which takes next to no time from the run that is being measured."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{db.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(f"SELECT COUNT(*) FROM {rows}").fetchone()[0]
    return 0


def extract(
    files: list[Path], gold: dict | None = None, pinned: bool = False, before: Sequence[Sequence[object]] = ()
) -> Cost:
    """Time `formtree extract`, after the commands `before`.

    Start-up ends with the first claim, and the run with the last commit.
    """
    program = ("taskset", "-c", min(os.sched_getaffinity(0)), FORMTREE) if pinned else (FORMTREE,)
    with scratch_folder() as folder:
        for arguments in before:
            with Command(folder, *arguments) as command:
                assert command.process.wait() == 0, command.stderr
        db, launched, peak = folder / "formtree.db", time.monotonic(), dict[str, float]()
        wanted = _count(db, "documents") + len(files)
        with Command(folder, "extract", *files, program=program) as command:
            command.wait_until(lambda: _count(db, "ft_job WHERE claimed_by IS NOT NULL"), "a claim", 0.2)
            began, at_first = time.monotonic(), cpu_seconds(command)
            cpu: dict[str, float] = {}
            while _count(db, "documents") < wanted:
                used = megabytes(command)
                # A run ends its processes right after the last commit, and their times go with them.
                for role, spent in cpu_each(command, at_first, len(files)).items():
                    cpu[role] = max(spent, cpu.get(role, 0))
                assert used, command.stderr
                peak = max(peak, used, key=lambda each: sum(each.values()))
                time.sleep(0.5)
            seconds = time.monotonic() - began
            assert command.wait() == 0, command.stderr
        found = defaultdict(list)
        for uri, question, answer in query(db, "SELECT uri, question, answer FROM fields"):
            found[Path(uri).stem].append((question, answer))
    near_f1 = field_scores(gold, found)["near_f1"] if gold else None
    return Cost(cpu, len(files) / seconds, peak, began - launched, near_f1)
