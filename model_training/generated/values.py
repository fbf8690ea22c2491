"""Invented values, in one region's formats."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import cache, cached_property

from babel import Locale
from babel.dates import format_date
from faker import Faker
from stdnum import iban
from stdnum.eu import vat

from model_training.generated.canvas import FULL_WIDTH
from model_training.generated.seeded_random import SeededRandom
from model_training.generated.vocabulary import Vocabulary

_PATTERNS = {
    "code": "######|########|####|#####|??-#####|???-####-###|20##-####|??######|#########|?#######|##/####|"
    "###-#######-#######|???/20##/####|####-####-##|?#?##?##-000#|000###|##.###.###|?? ### ###|############",
    "account": "#########|#### #### ##|###-###-####|****####|XXXX-XXXX-####|##-##-##|###########|### ### ###",
    "card": "**** **** **** ####|XXXXXXXXXXXX####|************####|VISA ####|xxxx-####|Mastercard *####",
    "personal_id": "###-##-####|XXX-XX-####|?? ## ## ## ?|#########|##-#######|########?|## ### ### ###",
    "bic": "????????|??????##XXX|??????2?|??????#?###",
    "sku": "??-####|######|???###|####-###|?#####|#############|???-??-##|##.###|?0##????#?|####",
    "reading": "#####|####|##,###|###.#|##### kWh|#### m³",
    "weight": "1# kg|2#.# kg|1## lbs|7# kg",
    "area": "7# m²|1## m²|1,### sq ft",
    "letter": "?|??|#|?#|0#",
    "year": "201#|202#|199#",
    "time": "0#:2#|1#:4#|1#:0#:3#|2:1# PM|11:5# AM|20:3#|1#:1#",
    "plate": "??-###-??|??## ???|#???###|?-?? ####",
    "size": "2# kg|1## cm|2.# GB|1# x 2# cm|5## ml|1#-pack|#/8 in|2#0V",
}
_SALES_TAX_LOCALES = ("en_US", "en_CA", "fr_CA", "en_IN")
_MOST_DRAWS = 300  # for a number with a valid check digit


def cents(amount: Decimal | float) -> Decimal:
    return Decimal(amount).quantize(Decimal("0.01"), ROUND_HALF_UP)


def _draw_valid(draw: Callable[[], str], is_valid: Callable[[str], bool]) -> str:
    return next(filter(is_valid, (draw() for _ in range(_MOST_DRAWS))), None) or draw()


@cache
def _faker(locale: str) -> Faker:
    faker = Faker(locale, use_weighting=False)
    for provider in faker.get_providers():
        # Faker builds its Italian cities from a set, whose order differs from process to process.
        if isinstance(cities := getattr(provider, "cities", None), list):
            cities.sort()
    return faker


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def _printable(text: str) -> str:
    """The standard PDF fonts hold Western European letters only; Chinese and Japanese have their own."""
    return "".join(
        char for char in _single_spaced(text) if char.encode("cp1252", "ignore") or FULL_WIDTH.match(char)
    )


class Values:
    """The formats are drawn once, so that a document agrees with itself."""

    def __init__(self, rng: SeededRandom, vocabulary: Vocabulary) -> None:
        self._rng = rng
        self._phrases = vocabulary.phrases
        self.region = region = rng.choice(vocabulary.regions)
        self.today = date(2012, 1, 1) + timedelta(rng.randrange(5400))
        self._faker = _faker(region.faker_locale or region.locale)
        self._clean = _printable if vocabulary.is_drawn else _single_spaced
        self._date_format = rng.choice(region.dates)
        self._thousands = rng.choice(region.thousands)
        self.sign = rng.pick(region.symbol, region.symbol, region.symbol, region.currency)
        self.sign_first = rng.chance(region.sign_first)
        self._sign_gap = " " if len(self.sign) > 2 or rng.chance(0.2 if self.sign == "$" else 0.7) else ""
        self._negative = rng.pick("-{}", "-{}", "-{}", "({})", "{}-", "- {}")
        self._percent = rng.pick("{}%", "{}%", "{} %")
        self.whole_units = rng.chance(region.whole_units)
        self._units = 100  # to one of the amounts, where no cents are printed
        self._capitals = rng.chance(0.15)
        self._makers = self._value_makers()
        self.issuer = self.of("company")
        self.document_number = self.of("code")
        self.days_to_pay = rng.pick(7, 14, 30, 30)
        self.adds_sales_tax = region.locale in _SALES_TAX_LOCALES  # to prices, where others include VAT

    @cached_property
    def issuer_address(self) -> str:
        return self.address()

    def of(self, kind: str) -> str:
        """A value of a kind that is made here, follows a pattern or is one of the vocabulary's phrases."""
        if kind in self._makers:
            return self._makers[kind]()
        if kind in _PATTERNS:
            return self._rng.fill(self._rng.choice(_PATTERNS[kind].split("|")))
        return self._rng.choice(self._phrases[kind])

    def inflate(self) -> None:
        """Print whole prices in the thousands from here on."""
        self.whole_units, self._units = True, self._rng.pick(1000, 10_000, 10_000)
        self._thousands = self._rng.pick(",", ".")

    def number(self, value: Decimal | float, places: int = 2) -> str:
        marks = {ord(","): self._thousands, ord("."): self.region.decimal}
        return f"{value:,.{places}f}".translate(marks)

    def money(self, amount: Decimal, signed: bool = True) -> str:
        text = self.number(abs(amount) * self._units, 0) if self.whole_units else self.number(abs(amount))
        if signed:
            text = self._sign_gap.join((self.sign, text) if self.sign_first else (text, self.sign))
        return self._negative.format(text) if amount < 0 else text

    def percent(self, rate: float) -> str:
        return self._percent.format(f"{rate:g}".replace(".", self.region.decimal))

    def amount(self, low: float = 0.3, high: float = 4.0) -> Decimal:
        """An amount between two powers of ten, often a round one."""
        value = 10 ** self._rng.uniform(low, high)
        return cents(self._rng.pick(value, value, round(value) or 1, round(value) + 0.99, round(value, 1)))

    def day(self, offset: int) -> str:
        day = self.today + timedelta(offset)
        return self._clean(format_date(day, self._date_format, locale=self.region.locale))

    def address(self, named: str = "") -> str:
        lines = [self.of(named)] if named else []
        if named == "company" and self._rng.chance(0.3):
            lines.append(self.of(self._rng.pick("name", "name", "department")))
        place = [self.of("street"), self.of("town_line")]
        lines += reversed(place) if self.region.largest_first else place
        if self._rng.chance(0.3) and not self.region.largest_first:
            lines.append(self.of("country"))
        if named and self._rng.chance(0.15):
            lines.append(self.of(self._rng.pick("email", "email", "phone")))
        text = "\n".join(lines)
        return text.upper() if self._capitals else text

    def valid_tax_id(self) -> str:
        """Return a tax number of the region. An EU VAT number has valid check digits."""
        country = self.region.locale[-2:]
        if country.lower() not in vat.MEMBER_STATES:
            return self.of("tax_id")
        prefix = "" if self.region.tax_id.startswith(country) else country
        return _draw_valid(self._makers["tax_id"], lambda text: vat.is_valid(prefix + text))

    def valid_iban(self) -> str | None:
        """Return an IBAN with valid check digits, or None in a country that has none."""
        if not re.match("[A-Z]{2}", self.region.iban):
            return None

        def draw() -> str:
            text = self.of("iban")
            return f"{text[:2]}{iban.calc_check_digits(text)}{text[4:]}"

        return _draw_valid(draw, iban.is_valid)

    def _fake(self, template: str) -> str:
        self._faker.factories[0].random = self._rng
        return self._clean(self._faker.parse(template))

    def _company(self) -> str:
        forms = self.region.company.split("|")
        return self._fake(self._rng.choice(forms) if len(forms) > 1 else forms[0])

    def _own_country(self) -> str:
        if self.region.faker_locale:
            return Locale.parse(self.region.locale).territory_name or ""
        return self._fake("{{current_country}}")

    def _town_line(self) -> str:
        state = self._rng.fill("??")
        return self.region.town_line.format(city=self.of("city"), postcode=self.of("postcode"), state=state)

    def _slug(self, kind: str) -> str:
        letters = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", self.of(kind).lower()))
        return letters[:14] or self._rng.fill("??????").lower()

    def _name(self) -> str:
        given, family = self.of("first_name"), self.of("last_name")
        return family + given if self.region.largest_first else f"{given} {family}"

    def _domain(self) -> str:
        return f"{self._slug('last_name')}.{self._rng.pick('com', 'net', self.region.locale[-2:].lower())}"

    def _value_makers(self) -> dict[str, Callable[[], str]]:
        rng, region = self._rng, self.region
        return {
            "name": self._name,
            "first_name": lambda: self._fake("{{first_name}}"),
            "last_name": lambda: self._fake("{{last_name}}"),
            "company": self._company,
            "street": lambda: self._fake(region.street),
            "city": lambda: self._fake("{{city}}"),
            "postcode": lambda: self._fake("{{postcode}}"),
            "country": lambda: self._own_country() if rng.chance(0.8) else self._fake("{{country}}"),
            "town_line": self._town_line,
            "address": lambda: self.address().replace("\n", rng.pick("\n", "\n", ", ")),
            "party": lambda: self.address(rng.pick("name", "company")),
            "bank": lambda: self.of("bank_name").format(self.of(rng.pick("city", "last_name"))),
            "phone": lambda: rng.fill(rng.choice(region.phones)),
            "email": lambda: f"{rng.pick('info', 'billing', self._slug('name'))}@{self._domain()}",
            "web": lambda: rng.pick("www.", "www.", "https://", "") + self._domain(),
            "tax_id": lambda: rng.fill(region.tax_id),
            "iban": lambda: rng.fill(region.iban).replace(" ", rng.pick(" ", " ", "")),
            "date": lambda: self.day(rng.randint(-30, 45)),
            "past_date": lambda: self.day(-rng.randint(400, 18000)),
            "date_time": lambda: f"{self.day(0)} {self.of('time')}",
            "period": lambda: f"{self.day(-rng.pick(6, 13, 30))} {self.of('until')} {self.day(0)}",
            "money": lambda: self.money(self.amount(1, 5), signed=rng.chance(0.6)),
            "figure": lambda: self.number(self.amount(1, 5)),
            "count": lambda: str(int(10 ** rng.uniform(0, 2.2))),
            "percent": lambda: self.percent(rng.pick(2, 3.5, 5, 10, 12.75, 20, 50, 100)),
            "currency": lambda: region.currency,
            "pages": lambda: f"1 {rng.pick('/', self.of('of'))} {rng.randint(1, 3)}",
            "yes_no": lambda: self.of(rng.pick("yes", "no")),
        }
