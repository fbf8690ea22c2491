"""The data sets that the tagger learns from."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from formtree.errors import SetupError
from model_training.data.page_cache import PageCache
from model_training.generated import generate
from model_training.item_rows.alignment import letters_and_digits
from model_training.item_rows.documents import ItemisedBill
from model_training.item_rows.scoring import item_rows
from model_training.named_columns.answered import AnsweredDocument
from model_training.named_columns.cord_examples import cord_examples
from model_training.named_columns.generated_examples import generated_examples

REAL_SETS = ("receipts/train", "bills")
# How much one bill of each set counts. Real invoices are few.
WEIGHTS = {"receipts/train": 1, "bills": 3, "cord": 0.3, "generated": 0.45, "well read": 0.3}
_CORD_RECEIPTS, _GENERATED_BILLS, _WELL_READ_DOCUMENTS = 150, 400, 120
# Branches of a chain share their first letters and their till.
_ISSUER_LETTERS = 5


def training_bills(data: Path, cache: Path) -> list[ItemisedBill]:
    """Return all training bills. `data` holds `receipts/train`, `bills` and `cord-r`."""
    return [
        *(bill for name in REAL_SETS for bill in real_bills(data, name, cache)),
        *_itemised("cord", cord_examples(data / "cord-r", _CORD_RECEIPTS)),
        *_itemised("generated", generated_examples(_GENERATED_BILLS)),
        *well_read_documents(range(_WELL_READ_DOCUMENTS)),
    ]


def real_bills(data: Path, name: str, cache: Path) -> list[ItemisedBill]:
    """Return the files of the set `name` whose items its `expected.json` lists, read from their pixels."""
    answers = data / name / "expected.json"
    if not answers.is_file():
        raise SetupError(f"{answers} is missing. It lists the known items of the files in {name}/files.")
    predictions = PageCache(cache)
    bills = []
    for file, known in json.loads(answers.read_text("utf-8")).items():
        if known.get("items"):
            shop = letters_and_digits(known["invoice"].get("vendor", ""))[:_ISSUER_LETTERS]
            pages = tuple(predictions.pages(data / name / "files" / file))
            items = tuple((text, float(amount)) for text, amount in known["items"])
            bills.append(ItemisedBill(file, name, known.get("layout") or shop or file, pages, items))
    return bills


def well_read_documents(seeds: Iterable[int]) -> Iterator[ItemisedBill]:
    """Yield generated forms, statements and invoices with their true structure, which must stay as it is."""
    for seed in seeds:
        document = generate(seed)
        pages = tuple((labelled.page, labelled.structure) for labelled in document.pages)
        rows = item_rows(pages)
        items = tuple((name, amount) for name, amount in rows if amount is not None)
        # The true structure of a till receipt calls a priced extra a detail, although the total includes it.
        if len(items) == len(rows) and document.family != "receipt":
            name = f"{document.family}-{seed}"
            yield ItemisedBill(name, "well read", name, pages, items)


def _itemised(source: str, documents: Iterable[AnsweredDocument]) -> list[ItemisedBill]:
    return [
        ItemisedBill(document.name, source, document.issuer, document.pages, document.items, document.locale)
        for document in documents
        if document.items
    ]
