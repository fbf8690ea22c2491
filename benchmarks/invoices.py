"""How right the `invoices` relation is, and how many invoices need no review.

python -m benchmarks.invoices FOLDER EXPECTED.json [--model NAME] [--db FILE]

EXPECTED maps a file's name to {"invoice": {column: value}}. With --db, a database that `formtree extract`
has filled from FOLDER is scored as it is.
"""

import argparse
import json
import sqlite3
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from formtree.values.text import fold

LONGEST_NAME_SUFFIX = 25  # "Acme" is right as "Acme Holdings GmbH & Co. KG"
INVOICES = "SELECT i.*, d.status FROM invoices i JOIN documents d USING (uri)"


def letters(text: object) -> str:
    return "".join(filter(str.isalnum, fold(str(text))))


def outcome(column: str, found: Any, expected: str | float) -> str:
    if found is None:
        return "empty"
    if not isinstance(expected, str):
        is_right = abs(found - expected) < 0.005
    elif column == "vendor":
        extra = len(letters(found)) - len(letters(expected))
        is_right = letters(expected) in letters(found) and extra < LONGEST_NAME_SUFFIX
    else:
        is_right = letters(found) == letters(expected)
    return "right" if is_right else "wrong"


def report(database: Path, expected: dict[str, dict[str, Any]]) -> None:
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        connection.row_factory = sqlite3.Row
        rows = connection.execute(INVOICES).fetchall()
        errors = connection.execute(
            "SELECT DISTINCT uri, rule FROM findings WHERE severity = 'error'"
        ).fetchall()
    values: Counter[str] = Counter()
    passed: list[bool] = []  # for each invoice that needs no review, whether a value of it is not right
    for name, columns in expected.items():
        own = [row for row in rows if Path(row["uri"]).name == name]
        found = dict(own[0]) if len(own) == 1 else {}
        outcomes = {column: outcome(column, found.get(column), value) for column, value in columns.items()}
        values.update(outcomes.values())
        misses = [f"{column} {result}" for column, result in outcomes.items() if result != "right"]
        if found.get("status") == "done":
            passed.append(bool(misses))
        reasons = [error["rule"] for error in errors if Path(error["uri"]).name == name]
        print(f"{name}: {found.get('status', f'{len(own)} rows')}", *reasons, *misses, sep="; ")

    for result in ("right", "wrong", "empty"):
        print(
            f"Values {result}: {values[result]} of {values.total()} ({values[result] / values.total():.3f})"
        )
    print(f"Invoices that need no review: {len(passed)} of {len(expected)}")
    print(f"Of those, with a wrong or empty value: {sum(passed)}")
    print(f"Rows for other files: {sum(Path(row['uri']).name not in expected for row in rows)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("expected", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--db", type=Path)
    arguments = parser.parse_args()
    known = json.loads(arguments.expected.read_text("utf-8"))
    expected = {name: answers["invoice"] for name, answers in known.items() if "invoice" in answers}
    with tempfile.TemporaryDirectory() as scratch:
        database = arguments.db or Path(scratch, "invoices.db")
        if arguments.db is None:
            program = Path(sys.executable).with_name("formtree")
            options = ["--db", str(database), "--model", arguments.model]
            subprocess.run([program, "extract", arguments.folder, *options], check=True)
        report(database, expected)


if __name__ == "__main__":
    main()
