"""Recognise the country of a tax number, an IBAN, a phone number or a web address."""

import importlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import phonenumbers
import stdnum
from stdnum import vatin
from stdnum.exceptions import InvalidChecksum, ValidationError

from formtree.values.places import is_country
from formtree.values.text import fold
from formtree.values.wordings import whole_words

_IBAN = re.compile(r"\b([A-Z]{2})\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b")
_VAT_NUMBER = re.compile(
    r"(?<![A-Z\d])([A-Z]{2})[ -]?([A-Z]{0,2}[ -]?\d(?:[ .-]?\d){6,13}(?:[A-Z]{1,2}\d{0,2})?)\b"
)
_BARE_VAT_NUMBER = re.compile(r"\bVAT[A-Za-z .:#]{1,20}?(\d[\d ]{6,10}[A-Z]{0,2})\b")
_VAT_PREFIXES = {"EL": "GR", "XI": "GB"}
_CAPTIONED_NUMBER = re.compile(
    r"(?=\b([A-Za-z]{3,12})\b[ .:#°-]{1,4}(?:N[or]\.?:? ?)?([A-Z]{0,5}-?\d[\dA-Z ./-]{6,24}))"
)
# Captions that several countries use, some of them for numbers without a check digit.
_COMMON_CAPTIONS = frozenset({"iban", "pin", "ssn", "tin", "vat", "uid"})
_INTERNATIONAL_PHONE = re.compile(r"(?<![\w+])(\+|00(?=[1-9])) ?(\(?\d(?:[ ()./-]{0,3}\d){7,14})")
_NORTH_AMERICAN_PHONE = re.compile(
    r"(?<![\d+-])(?:1-)?([2-9]\d\d)(?:\)[ -]?|[-.])([2-9]\d\d)[-. ](\d{4})(?![\d-])"
)
_DOMAIN = re.compile(
    r"(?i)(@|\bw{2,3}\. ?|https?://|\b(?=[a-z-]{4,}\.com?\.))(?:[a-z\d-]{1,63}\.){1,4}([a-z]{2})(?![\w-]|\.\w)"
)
# Country domains that are sold to the whole world.
_GENERIC_DOMAINS = frozenset(
    {"AI", "AG", "CC", "CO", "FM", "GG", "IO", "LY", "ME", "SH", "SO", "TO", "TV", "WS"}
)


def is_iban(text: str) -> bool:
    """Return whether the check digits of an IBAN are right."""
    compact = text.replace(" ", "")
    return int("".join(str(int(character, 36)) for character in compact[4:] + compact[:4])) % 97 == 1


def iban_countries(text: str) -> Iterator[str]:
    """Yield the country of each IBAN whose check digits are right."""
    return (match[1] for match in _IBAN.finditer(text) if is_country(match[1]) and is_iban(match[0]))


def tax_number_countries(text: str) -> Iterator[tuple[frozenset[str], bool]]:
    """Yield the countries that each tax or company number fits, and whether that is sure."""
    for match in _VAT_NUMBER.finditer(text):
        country = _VAT_PREFIXES.get(match[1], match[1])
        if is_country(country) and (is_valid := _check_vat_number(match[0])) is not None:
            yield frozenset({country}), is_valid
    for number in _BARE_VAT_NUMBER.findall(text):
        # These countries caption it in English and often leave the prefix out. One in 30 fits by chance.
        if fitting := frozenset(code for code in ("GB", "IE") if vatin.is_valid(code + number)):
            yield fitting, False
    for caption, number in _CAPTIONED_NUMBER.findall(text):
        modules = _national_numbers().get(caption.lower(), {})
        tries = {number.strip(" ./-"), number.split()[0], re.split(r" (?=\D)", number)[0]}
        valid = {
            code for code, name in modules.items() if any(map(importlib.import_module(name).is_valid, tries))
        }
        if valid or (len(modules) == 1 and caption.isupper()):
            yield frozenset(valid or modules), bool(valid)


def _check_vat_number(number: str) -> bool | None:
    """Return None if it does not even have its country's format."""
    try:
        vatin.validate(number)
    except InvalidChecksum:
        return False
    except ValidationError:
        return None
    return True


@cache
def _national_numbers() -> Mapping[str, Mapping[str, str]]:
    """Return python-stdnum's modules by caption and country: "abn" has {"AU": "stdnum.au.abn"}."""
    modules: dict[str, dict[str, str]] = defaultdict(dict)
    for path in Path(stdnum.__file__).parent.glob("*/*.py"):
        country = path.parent.name.rstrip("_").upper()
        if is_country(country) and path.stem not in _COMMON_CAPTIONS:
            modules[path.stem][country] = f"stdnum.{path.parent.name}.{path.stem}"
    return dict(modules)


def phone_countries(text: str) -> Iterator[frozenset[str]]:
    """Yield the countries of each phone number, by its dialling code or its North American area code."""
    international = [
        number
        for prefix, number in _INTERNATIONAL_PHONE.findall(text)
        if prefix == "+" or whole_words("parties.phone").search(fold(text))
    ]
    for number in international or [f"1{''.join(parts)}" for parts in _NORTH_AMERICAN_PHONE.findall(text)]:
        try:
            parsed = phonenumbers.parse(f"+{number}")
        except phonenumbers.NumberParseException:
            continue
        country = phonenumbers.region_code_for_number(parsed) or ""
        if (
            parsed.country_code == 1
            and phonenumbers.number_type(parsed) == phonenumbers.PhoneNumberType.TOLL_FREE
        ):
            yield frozenset({"US", "CA"})
        elif is_country(country) and phonenumbers.is_possible_number(parsed):
            yield frozenset({country})
        elif international and parsed.country_code and phonenumbers.is_possible_number(parsed):
            yield frozenset(
                filter(is_country, [phonenumbers.region_code_for_country_code(parsed.country_code)])
            )


def domain_countries(text: str) -> Iterator[str]:
    """Yield the country of each web or e-mail address that ends in a country's domain."""
    for match in _DOMAIN.finditer(text):
        country = match[2].upper().replace("UK", "GB")
        if is_country(country) and (country not in _GENERIC_DOMAINS or ".com." in match[0].lower()):
            yield country
