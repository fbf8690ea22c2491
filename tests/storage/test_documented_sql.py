"""Every query in the docs must run on both databases, and the README's must give the rows printed there."""

import re

from tests.command import PROJECT
from tests.golden.stages import load_input
from tests.reviewed import store
from tests.stored import Writer, form, rows


def queries(page):
    return re.findall(r"```sql\n((?:--|SELECT|WITH).*?)```", page.read_text(), re.DOTALL)


def test_the_examples_run(database):
    Writer(database).store("/a", form())
    results = {
        page.name: [rows(database, query) for query in queries(page)] for page in PROJECT.glob("docs/*.md")
    }
    assert results["sql.md"][1] == [("/a", "Name:", "Ada")]


def test_the_readmes_queries_give_its_rows(database, tmp_path):
    store(database, tmp_path / "invoice-scan.png", pages=load_input("invoice-scan").pages, data=b"scan")
    items, ((vendor, number, date, total, currency),) = (
        rows(database, query) for query in queries(PROJECT / "README.md")
    )
    assert [float(row[-1]) for row in items] == [85.8, 3.5, 326.77, 307.99]
    assert (vendor, number, currency) == ("Curtis-Rasmussen", "137-7490524-9293409", "USD")
    assert (str(date), float(total)) == ("2018-06-06", 791.46)
