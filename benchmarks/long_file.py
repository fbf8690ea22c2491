"""A long PDF against one of a tenth of its length: peak memory, and time without the start-up.

python -m benchmarks.long_file [--pages 300]
"""

import argparse
import tempfile
import time
from pathlib import Path

import pypdfium2

from benchmarks.processes import cpu_seconds, megabytes
from tests.command import Command
from tests.papers import generated


def write_pdf(path: Path, pages: int, repeats: int) -> None:
    """The same pages over and over, so that both files are equally hard."""
    with pypdfium2.PdfDocument.new() as pdf:
        parts = [pypdfium2.PdfDocument(generated(seed).pdf()) for seed in range(pages)]
        for part in parts * repeats:
            pdf.import_pages(part, [0])
        pdf.save(path)


def measure(pages: int, repeats: int) -> tuple[float, float, float]:
    """Peak megabytes, CPU seconds and seconds."""
    with tempfile.TemporaryDirectory() as name:
        folder, peak = Path(name), 0.0
        (folder / "in").mkdir()
        write_pdf(folder / "long.pdf", pages, repeats)
        with Command(
            folder, "watch", "in", "--interval", "0.2", env={"FORMTREE_SETTLE_SECONDS": 0}
        ) as command:

            def is_stored() -> bool:
                nonlocal peak
                peak = max(peak, sum(megabytes(command).values()))
                return f"1 files, {pages * repeats} pages" in command.stderr

            command.wait_until(lambda: "Watching" in command.stderr, "the workers are warm")
            began, cpu_before = time.monotonic(), sum(cpu_seconds(command).values())
            (folder / "long.pdf").rename(folder / "in/long.pdf")
            command.wait_until(is_stored, "the file is stored")
            figures = peak, sum(cpu_seconds(command).values()) - cpu_before, time.monotonic() - began
            command.press_ctrl_c()
            command.wait()
    print("{:5} pages: {:,.0f} MB, {:.1f} CPU s, {:.1f} s".format(pages * repeats, *figures), flush=True)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=300)
    tenth = parser.parse_args().pages // 10
    short, long = measure(tenth, repeats=1), measure(tenth, repeats=10)
    ratios = (a / b for a, b in zip(long, short, strict=True))
    print("ratios: memory {:.2f}, CPU {:.1f}, time {:.1f}".format(*ratios))


if __name__ == "__main__":
    main()
