"""How the cost of assembly and validation grows with a file's length.

python -m benchmarks.assembly
"""

import time

from flows.validation import Validator
from formtree.assembly import assemble
from formtree.thresholds import Thresholds
from tests.sketch import ITEM_HEADINGS, Sketch

PAGE_COUNTS = (30, 300, 3000)
ROWS_PER_PAGE = 10


def statement_page(number: int) -> Sketch:
    """Return a page of one table that runs through the whole file. No two rows are alike."""
    sketch = Sketch()
    sketch.field("Posted", f"{number % 28 + 1} March 2021")
    cents = range(number * ROWS_PER_PAGE, (number + 1) * ROWS_PER_PAGE)
    rows = [(f"Part {cent}", "3", f"${cent / 100:,.2f}", f"${cent * 3 / 100:,.2f}") for cent in cents]
    sketch.table(rows, headings=ITEM_HEADINGS if number == 1 else None)
    return sketch


def main() -> None:
    validator = Validator(Thresholds())
    validator.validate([assemble([statement_page(1).page()])])  # loads the locale data
    print("pages  entities  assemble ms/page  validate ms/page")
    for count in PAGE_COUNTS:
        pages = [statement_page(number).page(number) for number in range(1, count + 1)]
        start = time.process_time()
        document = assemble(pages)
        assembled = time.process_time()
        validator.validate([document])
        assembly = (assembled - start) * 1000 / count
        validation = (time.process_time() - assembled) * 1000 / count
        print(f"{count:5}  {len(document.entities):8}  {assembly:16.1f}  {validation:16.1f}")


if __name__ == "__main__":
    main()
