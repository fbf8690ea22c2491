import re

from tests.command import PROJECT
from tests.stored import Writer, form, rows


def queries(page):
    return re.findall(r"```sql\n((?:--|SELECT|WITH).*?)```", page.read_text(), re.DOTALL)


def test_the_examples_run(database):
    Writer(database).store("/a", form())
    pages = [PROJECT / "README.md", *(PROJECT / "docs").glob("*.md")]
    results = {page.name: [rows(database, query) for query in queries(page)] for page in pages}
    assert results["sql.md"][0] == [("/a", "Name:", "Ada")]
    assert results["README.md"] == [[], []]
