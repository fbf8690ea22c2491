import re

from tests.command import PROJECT
from tests.stored import Writer, form, rows

EXAMPLES = re.findall(r"```sql\n(.*?)```", (PROJECT / "docs/sql.md").read_text(), re.DOTALL)


def test_the_examples_run(database):
    Writer(database).store("/a", form())
    results = [rows(database, example) for example in EXAMPLES]
    assert results[0] == [("/a", "Name:", "Ada")]
