"""One language's wording, read from `vocabularies/<language>.toml`.

In those files `|` separates wordings of one thing, and `;` separates things. A file that names a `base`
language takes from it whatever it leaves out.
"""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

# Each language with its share of the documents. One with no share must be asked for by name.
LANGUAGES = {"en": 46, "de": 16, "fr": 12, "nl": 8, "es": 7, "it": 6, "pt": 5, "zh": 0, "ja": 0}
# The further languages of bills have only a bill's main words, and take the rest from English.
BILL_LANGUAGES: dict[str, float] = {
    **{"en": 36, "de": 14, "fr": 7, "nl": 4, "es": 4, "it": 3, "pt": 3, "ms": 4, "id": 2},
    **dict.fromkeys(
        ("sv", "da", "nb", "fi", "et", "lt", "lv", "pl", "cs", "sk", "sl", "hr", "hu", "ro", "tr"), 1.3
    ),
    **dict.fromkeys(("el", "is", "ru", "ko", "zh", "ja"), 0.6),
}
CJK_LANGUAGES = ("zh", "ja")


@dataclass(frozen=True)
class Concept:
    """Something that documents ask for, and the kind of value that answers it."""

    kind: str
    wordings: tuple[str, ...]


@dataclass(frozen=True)
class Region:
    locale: str
    currency: str
    symbol: str
    thousands: list[str]
    decimal: str
    dates: list[str]
    tax_rates: list[float]
    tax_id: str
    iban: str
    phones: list[str]
    town_line: str
    street: str = "{{street_address}}"  # a Faker template
    sign_first: float = 0.25  # the share of documents that put the currency before the figure
    whole_units: float = 0.04  # the share that print no cents
    largest_first: bool = False  # the family name before the given one, the town before the street
    faker_locale: str = ""  # where Faker knows the region by another name
    company: str = "{{company}}"  # Faker templates
    # A till's customs, each as the share of receipts that follow it.
    company_share: float = 0.15  # the head names the company, and no shop
    added_tax_share: float = 0.15  # the tax is added to the prices
    service_share: float = 0.08
    rounding_share: float = 0.12


@dataclass(frozen=True)
class Vocabulary:
    regions: tuple[Region, ...]
    phrases: dict[str, tuple[str, ...]]
    keys: dict[str, tuple[Concept, ...]]  # by topic
    choices: tuple[tuple[str, tuple[str, ...]], ...]  # a question and its options
    is_drawn: bool = True  # as a PDF, whose standard fonts lack many letters


def _split(text: str, separator: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()) for part in text.split(separator) if part.strip())


def _concepts(kinds: dict[str, str]) -> tuple[Concept, ...]:
    return tuple(
        Concept(kind, _split(concept, "|")) for kind, text in kinds.items() for concept in _split(text, ";")
    )


@cache
def load_vocabulary(language: str, is_answerable: bool = False) -> Vocabulary:
    """With `is_answerable`, the file's table of that name adds its regions and replaces some phrases."""
    path = files("model_training.generated") / "vocabularies" / f"{language}.toml"
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    added = data.get("answerable", {}) if is_answerable else {}
    regions = tuple(Region(**region) for region in data["regions"] + added.get("regions", []))
    phrases = {name: _split(text, "|") for name, text in (data["phrases"] | added.get("phrases", {})).items()}
    if "base" in data:
        base = load_vocabulary(data["base"], is_answerable)
        return replace(
            base,
            regions=regions,
            phrases=base.phrases | {"grocery": phrases["food"]} | phrases,
            is_drawn=False,
        )
    choices = (choice.split(": ") for choice in _split(data["choices"], ";"))
    return Vocabulary(
        regions=regions,
        phrases=phrases,
        keys={topic: _concepts(kinds) for topic, kinds in data["keys"].items()},
        choices=tuple((asked, _split(options, "|")) for asked, options in choices),
    )
