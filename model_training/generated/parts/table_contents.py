"""Invents the texts of a report's table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from model_training.generated.author import Author

_FIGURES = {"whole": 5, "decimal": 5, "percent": 2, "bracketed": 0.6, "pair": 1, "range": 0.8, "money": 0.8}
_TEXTS = {"word": 2, "phrase": 3, "sentence": 3, "yes_no": 1.5}
_STUBS = {"phrase": 6, "word": 2, "place": 2, "year": 2, "range": 0.7, "sentence": 0.8}
_UNITS = ("%", "(%)", "n", "N", "No.", "(1)", "SE", "95% CI", "($)", "(EUR)", "(000)")
_MISSING = ("", "", "-", "–", "—", "n/a", "..", "*", "†")

Span = tuple[str, range]


@dataclass(frozen=True)
class ContentRow:
    cells: list[str]
    span: int = 1  # the rows that its first cell covers; none if the cell above covers this one
    is_section: bool = False  # it has only a first cell, which heads the rows below
    is_total: bool = False


@dataclass
class Contents:
    headings: list[str]
    is_text: list[bool]
    stubs: int  # the columns of row headings
    tiers: list[list[Span]] = field(default_factory=list)  # the rows of spanning headings, from the top
    rows: list[ContentRow] = field(default_factory=list)


def phrase(author: Author) -> str:
    rng = author.rng
    topic = rng.choice(list(author.vocabulary.keys.values()))
    return author.styled(rng.choice(rng.choice(topic).wordings))


def sentence(author: Author, most_words: int = 99) -> str:
    words = author.say(author.rng.pick("terms_prose", "remark")).split()
    return " ".join(words[:most_words])


def invent_contents(author: Author, width: float) -> Contents:
    rng = author.rng
    is_wordy, stubs = rng.chance(0.2), 1 + rng.chance(0.2)
    most = max(1, int(width / (95 if is_wordy else 42)) - stubs - 1)
    repeats = 1 if is_wordy else rng.pick(1, 1, 1, 2, 2, 3, 4)
    group = rng.randint(1 if repeats == 1 else 2, max(2, min(most // repeats, 8 if repeats == 1 else 4)))
    repeats = max(1, min(repeats, most // group))
    kinds = [
        rng.weighted(_TEXTS if rng.chance(0.8 if is_wordy else 0.07) else _FIGURES) for _ in range(group)
    ]
    kinds = kinds[:1] * group if rng.chance(0.5) else kinds
    headings = _series(author, group)
    contents = Contents(
        [phrase(author) if rng.chance(0.7) else "" for _ in range(stubs)] + headings * repeats,
        [True] * stubs + [kind in _TEXTS for kind in kinds] * repeats,
        stubs,
    )
    count = len(contents.headings)
    if count - stubs > 1 and rng.chance(0.2):
        first = stubs + rng.chance(0.4) * (repeats == 1 and group > 2)
        contents.tiers.append([(phrase(author), range(first, count))])
    if repeats > 1:
        starts = range(stubs, count, group)
        names = zip(_series(author, repeats), starts, strict=True)
        contents.tiers.append([(name, range(start, start + group)) for name, start in names])
    makers = [_maker(author, kind) for kind in kinds] * repeats
    row_count = rng.randint(2, 6) if is_wordy else min(rng.pick(3, 5, 8, 12, 18, 26), 170 // count)
    contents.rows = _rows(author, stubs, makers, row_count + rng.randint(0, 2))
    return contents


def _series(author: Author, count: int) -> list[str]:
    """Return the headings of neighbouring columns."""
    rng = author.rng
    kind, start = rng.weighted({"phrase": 6, "year": 2, "number": 0.5, "unit": 1.2}), rng.randint(1970, 2022)
    if kind in ("year", "number"):
        return [str(index + (start if kind == "year" else 1)) for index in range(count)]
    if kind == "unit" and count < 4:
        return rng.sample(_UNITS, count)
    parts = [phrase(author), phrase(author).lower(), rng.choice(_UNITS)]
    shares = rng.pick((0, 0), (0, 0.3), (0.6, 0.3))
    return [
        " ".join(
            [phrase(author), *(part for part, s in zip(parts[1:], shares, strict=True) if rng.chance(s))]
        )
        for _ in range(count)
    ]


def _rows(author: Author, stubs: int, makers: list[Callable[[], str]], count: int) -> list[ContentRow]:
    rng = author.rng
    stub, missing = _maker(author, rng.weighted(_STUBS)), rng.choice(_MISSING)
    missing_share = rng.pick(0, 0, 0, 0.05, 0.15, 0.45)
    size = rng.randint(2, 5)
    has_sections = stubs == 1 and count > 4 and rng.chance(0.35)

    def values() -> list[str]:
        return [missing if rng.chance(missing_share) else make() for make in makers]

    rows = []
    for number in range(count):
        if has_sections and number % size == 0:
            rows.append(ContentRow([phrase(author), *[""] * len(makers)], is_section=True))
        span = 1 if stubs == 1 else 0 if number % size else min(size, count - number)
        outer = [phrase(author) if span else ""] * (stubs - 1)
        rows.append(ContentRow([*outer, stub(), *values()], span))
    if rng.chance(0.35):
        rows.append(ContentRow([author.say("total"), *[""] * (stubs - 1), *values()], is_total=True))
    return rows


def _maker(author: Author, kind: str) -> Callable[[], str]:
    """Return what invents the cells of one column, all in one format."""
    rng, values = author.rng, author.values
    digits, places = rng.pick(1, 2, 2, 3, 4, 6), rng.pick(1, 1, 2, 3)
    years = iter(range(rng.randint(1950, 2010), 3000))
    sign = rng.pick(0, 0, 0, 0.3)

    def figure(decimals: int, most: int = digits) -> str:
        return values.number(10 ** rng.uniform(most - 1.5, most) * (-1 if rng.chance(sign) else 1), decimals)

    dash, space = rng.pick("–", "-", " - ", f" {author.say('until')} "), rng.pick("", "", " ")
    makers: dict[str, Callable[[], str]] = {
        "whole": partial(figure, 0),
        "decimal": partial(figure, places, min(digits, 3)),
        "percent": lambda: f"{figure(places - 1, 2)}{space}%",
        "bracketed": lambda: f"({figure(places, 1)})",
        "pair": lambda: f"{figure(0, 3)} ({figure(1, 2)}{'' if space else '%'})",
        "range": lambda: f"{figure(places - 1, 2)}{dash}{figure(places - 1, 2)}",
        "money": lambda: values.money(values.amount(1, digits + 1)),
        "year": lambda: str(next(years)),
        "word": lambda: phrase(author).split()[0],
        "place": lambda: values.of(rng.pick("city", "last_name")),
        "phrase": lambda: phrase(author) + (f" {phrase(author).lower()}" if rng.chance(0.3) else ""),
        "sentence": lambda: sentence(author, rng.randint(3, 22)),
        "yes_no": partial(values.of, "yes_no"),
    }
    return makers[kind]
