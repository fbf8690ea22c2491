"""Many clients call `formtree serve` at once, and a worker is killed meanwhile.

python -m benchmarks.service [--files 200] [--clients 20]

Each file is a one-page PDF with a word of its own. Only half of the clients may wait, so the others get 429.
"""

import argparse
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks.processes import megabytes
from tests import papers
from tests.command import Command


def word_of(number: int) -> str:
    return "Client" + "".join(chr(ord("a") + int(digit)) for digit in f"{number:04}")


def call(address: str, number: int, data: bytes) -> Counter[str]:
    counts = Counter[str]()
    while (reply := httpx.post(f"{address}v1/read", files={"file": data}, timeout=600)).status_code == 429:
        counts["429"] += 1
        time.sleep(float(reply.headers["retry-after"]))
    is_own = reply.status_code == 200 and word_of(number) in reply.json()["pages"][0]["text"]
    counts["own result" if is_own else f"other result, status {reply.status_code}"] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--files", type=int, default=200)
    parser.add_argument("--clients", type=int, default=20)
    arguments = parser.parse_args()
    files = [papers.note(word_of(number)) for number in range(arguments.files)]
    env, counts, first = {"FORMTREE_SERVE_WAITING": arguments.clients // 2}, Counter[str](), 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        Command(Path(folder), "serve", "--port", "0", env=env) as server,
        ThreadPoolExecutor(arguments.clients) as clients,
    ):
        server.wait_until(lambda: server.stdout.endswith("\n"), "the address")
        calls = [clients.submit(call, server.stdout.strip(), *each) for each in enumerate(files)]
        for number, each in enumerate(calls, 1):
            counts += each.result()
            if number == len(calls) // 10:
                server.processes("PageWorker")[0].kill()
            if number % (len(calls) // 4) == 0:
                resident = sum(megabytes(server).values())
                first = first or resident
                print(f"after {number} files: {resident:,.0f} MB resident, {resident / first:.2f} times")
        server.press_ctrl_c()
        server.wait()
    print(dict(counts))


if __name__ == "__main__":
    main()
