"""The author of a bill, which also records the answer of each named column that it prints."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any

from stdnum import iban
from stdnum.eu import vat

from model_training.generated.author import Author, Field
from model_training.generated.seeded_random import SeededRandom
from model_training.generated.values import Values
from model_training.generated.vocabulary import LANGUAGES, Region, Vocabulary, load_vocabulary

# Each language with its share of the bills. One with no share must be asked for by name.
BILL_LANGUAGES: dict[str, float] = {
    **{"en": 42, "de": 18, "fr": 9, "nl": 6, "es": 6, "it": 5, "pt": 4},
    **dict.fromkeys(("sv", "da", "fi", "pl", "cs", "hr"), 1.7),
    **{"zh": 0, "ja": 0},
}
COLUMNS = (
    *("vendor", "vendor_tax_id", "invoice_number", "invoice_date", "due_date", "po_number", "currency"),
    *("net", "tax", "total", "amount_due", "iban", "buyer", "payment_terms", "discount", "shipping"),
)
_SALES_TAX_LOCALES = ("en_US", "en_CA", "fr_CA", "en_IN")
_MOST_DRAWS = 300  # for a number with a valid check digit

# A date is an ISO text and an amount is a float. None means that the column is not printed.
Answer = str | float | None


@cache
def _bill_file(language: str) -> dict[str, Any]:
    path = files("model_training.generated") / "vocabularies" / "bills" / f"{language}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _bill_phrases(language: str) -> dict[str, tuple[str, ...]]:
    return {name: tuple(text.split("|")) for name, text in _bill_file(language)["phrases"].items()}


def _with_short_years(region: Region) -> Region:
    short = [form.replace("yyyy", "yy") for form in region.dates if form.endswith("yyyy") and " " not in form]
    return replace(region, dates=[*region.dates, *short[:1]], whole_units=0)


@cache
def load_bill_vocabulary(language: str) -> Vocabulary:
    """Return the language's vocabulary with the wording of bills. English fills any gap."""
    data = _bill_file(language)
    base = load_vocabulary(data.get("base", language))
    regions = [Region(**region) for region in data.get("regions", ())]
    if "base" in data:
        phrases = base.phrases | _bill_phrases("en") | _bill_phrases(language)
        phrases["grocery"] = phrases["food"]
    else:
        phrases = _bill_phrases("en") | base.phrases | _bill_phrases(language)
        regions += [*base.regions, base.regions[0], base.regions[0]]  # the first country is the largest
    return replace(base, regions=tuple(map(_with_short_years, regions)), phrases=phrases)


class BillAuthor(Author):
    def __init__(self, rng: SeededRandom, language: str) -> None:
        base = language if language in LANGUAGES else "en"
        super().__init__(rng, base, rng.uniform(7.5, 10.5), False, load_bill_vocabulary(language))
        self._second = load_bill_vocabulary("en")
        self._bilingual = language != "en" and rng.chance(0.06)
        self._nonsense_share = rng.weighted({0.0: 9, 0.15: 1})
        self.answers: dict[str, Answer] = dict.fromkeys(COLUMNS)
        self.items: list[tuple[str, Decimal]] = []
        self.adds_sales_tax = self.values.region.locale in _SALES_TAX_LOCALES
        self.prints_signs = rng.chance(0.45)

    def record(self, column: str, value: str | Decimal) -> None:
        self.answers[column] = float(value) if isinstance(value, Decimal) else value

    def leave_open(self, *columns: str) -> None:
        """Record no answer, because two careful readers could disagree about these columns."""
        for column in columns:
            self.answers.pop(column, None)

    def text_field(self, phrase: str, text: str, column: str = "") -> Field:
        if column:
            self.record(column, text)
        return Field(self.caption(phrase), text)

    def day(self, offset: int, column: str) -> str:
        """Return the printed form of a day, and record the day as the column's answer."""
        self.record(column, (self.values.today + timedelta(offset)).isoformat())
        return self.values.day(offset)

    def money_field(self, key: str, amount: Decimal, column: str = "", signed: bool = False) -> Field:
        if column:
            self.record(column, abs(amount) if column == "discount" else amount)
        return Field(key, self.values.money(amount, signed or self.prints_signs))

    def tax_id(self, values: Values | None = None) -> str:
        """Return a tax number of the issuer's country, or of `values`. An EU VAT number is a valid one."""
        region = (values or self.values).region
        country = region.locale[-2:]
        if country.lower() not in vat.MEMBER_STATES:
            return self.rng.fill(region.tax_id)
        prefix = "" if region.tax_id.startswith(country) else country
        return self._draw_valid(
            lambda: self.rng.fill(region.tax_id), lambda text: vat.is_valid(prefix + text)
        )

    def iban(self) -> str | None:
        """Return a valid IBAN, or None in a country that has none."""
        pattern = self.values.region.iban
        if not re.match("[A-Z]{2}", pattern):
            return None

        def draw() -> str:
            text = self.rng.fill(pattern)
            return f"{text[:2]}{iban.calc_check_digits(text)}{text[4:]}"

        return self._draw_valid(draw, iban.is_valid).replace(" ", self.rng.pick(" ", " ", ""))

    @staticmethod
    def _draw_valid(draw: Callable[[], str], is_valid: Callable[[str], bool]) -> str:
        return next(filter(is_valid, (draw() for _ in range(_MOST_DRAWS))), None) or draw()
