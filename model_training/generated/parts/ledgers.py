"""Tables that are not of things sold: transactions, pay, lists of records, and matrices."""

from decimal import Decimal

from formtree.structure import RowKind, TableKind
from model_training.generated.author import Author, Field
from model_training.generated.canvas import CENTER, LEFT, RIGHT, Entity
from model_training.generated.parts.tables import Column, Row, Table
from model_training.generated.values import cents

_RIGHT_ALIGNED = ("money", "figure", "count", "percent")
_LONG = ("address", "party", "company", "remark", "job")


def transactions(
    author: Author, width: float, count: int, opening: Decimal, parent: Entity | None = None
) -> tuple[Table, Decimal, Decimal]:
    """The table, with the sums of what came in and of what went out."""
    rng, values = author.rng, author.values
    names = ["date"] + ["value_date"] * rng.chance(0.25) + ["reference"] * rng.chance(0.35) + ["details"]
    names += rng.pick(["debit", "credit"], ["credit", "debit"], ["amount"]) + ["balance"] * rng.chance(0.65)
    signed, note_share = rng.chance(0.3), rng.pick(0, 0.4, 0.9)
    credits = debits = Decimal(0)
    rows = []
    for index in range(count):
        amount, incoming = values.amount(0.5, 3.2), rng.chance(0.3)
        credits, debits = (credits + amount, debits) if incoming else (credits, debits + amount)
        details = author.say("transaction")
        if rng.chance(note_share):
            details += rng.pick("\n", " ") + values.of(rng.pick("company", "name", "iban", "code"))
        cells = {
            "date": values.day(index - count),
            "value_date": values.day(index - count + 1),
            "reference": values.of("code"),
            "details": details,
            "credit" if incoming else "debit": values.money(amount, signed),
            "amount": values.money(amount if incoming else -amount, signed),
            "balance": values.money(opening + credits - debits, signed),
        }
        rows.append(Row([cells.get(name, "") for name in names]))
    first_figure = names.index("details") + 1
    columns = [
        Column(
            author.caption(f"column_{name}"),
            align=RIGHT if index >= first_figure else LEFT,
            wraps=name == "details",
        )
        for index, name in enumerate(names)
    ]
    return Table(author, TableKind.OTHER, columns, rows, width, parent), credits, debits


def pay_table(
    author: Author, name: str, width: float, parent: Entity | None, look: str, most: Decimal | None = None
) -> tuple[Table, Decimal]:
    """`earnings`, or `deductions` from at `most` that much, with their sum."""
    rng, values = author.rng, author.values
    names = (
        ["hours", "rate"] * (most is None and rng.chance(0.8))
        + ["current"]
        + ["year_to_date"] * rng.chance(0.7)
    )
    periods, signed = rng.randint(1, 20), rng.chance(0.25)
    rows: list[Row] = []
    total = Decimal(0)
    for text in author.several(name, rng.randint(1, 4) if most is None else rng.randint(2, 7)):
        hours, rate = Decimal(rng.pick(80, 40, 8, rng.randint(1, 160))), values.amount(1, 1.8)
        amount = cents(hours * rate if most is None else most * rng.randint(5, 90) / 1000)
        cells = {
            "current": values.money(amount, signed),
            "year_to_date": values.money(amount * periods, signed),
        }
        if not rows or rng.chance(0.7):
            cells |= {"hours": values.number(hours), "rate": values.money(rate, signed)}
        rows.append(Row([text, *(cells.get(column, "") for column in names)]))
        total += amount
    if "year_to_date" in names and rng.chance(0.3):
        sums = {"current": values.money(total, signed), "year_to_date": values.money(total * periods, signed)}
        rows.append(
            Row([author.say("subtotal"), *(sums.get(column, "") for column in names)], RowKind.SUBTOTAL)
        )
    first = author.caption("column_description" if parent else f"heading_{name}")
    columns = [
        Column(first, wraps=True),
        *(Column(author.caption(f"column_{column}"), align=RIGHT) for column in names),
    ]
    return Table(author, TableKind.OTHER, columns, rows, width, parent, look=look), total


def records(author: Author, topic: str, width: float, parent: Entity | None = None) -> Table:
    """A list of persons, jobs, meters or the like: the topic's keys are its headings."""
    rng = author.rng
    short = [concept for concept in author.vocabulary.keys[topic] if len(concept.wordings[0]) < 30]
    concepts = rng.some(short, rng.randint(2, max(3, min(6, int(width / 85)))))
    align = rng.pick(LEFT, LEFT, LEFT, CENTER)
    columns = [
        Column(
            author.field(concept).key,
            align=RIGHT if concept.kind in _RIGHT_ALIGNED else align,
            wraps=concept.kind in _LONG,
        )
        for concept in concepts
    ]
    rows = [
        Row(
            [
                author.values.of(concept.kind) if index == 0 or rng.chance(0.9) else ""
                for index, concept in enumerate(concepts)
            ]
        )
        for _ in range(rng.randint(2, 5))
    ]
    if rng.chance(author.style.empty_share):
        return Table(author, TableKind.OTHER, columns, [], width, parent, look="grid", blank_rows=3)
    return Table(author, TableKind.OTHER, columns, rows, width, parent)


def matrix(author: Author, topic: str, width: float, parent: Entity | None = None) -> Table:
    """The same questions, down the side, for two or three periods or persons."""
    rng = author.rng
    headings = [author.styled(text) for text in author.say("matrix_columns").split(" / ")]
    concepts = rng.some(author.vocabulary.keys[topic], rng.randint(2, 6))
    align = RIGHT if all(concept.kind in _RIGHT_ALIGNED for concept in concepts) else rng.pick(LEFT, CENTER)
    columns = [Column("", wraps=True), *(Column(text, align=align) for text in headings)]
    rows = [
        Row([author.field(concept).key, *(_mostly(author, concept.kind) for _ in headings)])
        for concept in concepts
    ]
    return Table(author, TableKind.OTHER, columns, rows, width, parent, row_headings=True)


def figure_matrix(author: Author, width: float, parent: Entity | None = None) -> Table:
    """Figures by row and column, under long headings or under short ones in groups."""
    rng, count = author.rng, max(2, min(author.rng.randint(2, 6), int(width / 85)))
    align, kind = rng.pick(RIGHT, CENTER), rng.pick("figure", "count", "percent", "money")
    if count >= 4 and rng.chance(0.6):
        groups = author.say("matrix_columns").split(" / ")[: count // 2]
        names = rng.pick(("quantity", "amount"), ("hours", "rate"), ("net", "gross"), ("debit", "credit"))
        headings = [author.caption(f"column_{name}") for name in names]
        columns = [Column(text, align=align, group=group) for group in groups for text in headings]
    else:
        columns = [Column(field.key, align=align) for field in author.fields("tax_box", count)]
    names_down = author.several(rng.pick("department", "item_group", "rated", "earnings"), rng.randint(2, 7))
    rows = [Row([name, *(_mostly(author, kind) for _ in columns)]) for name in names_down]
    return Table(
        author, TableKind.OTHER, [Column("", wraps=True), *columns], rows, width, parent, row_headings=True
    )


def _mostly(author: Author, kind: str) -> str:
    return author.values.of(kind) if author.rng.chance(0.9) else ""


def money_fields(author: Author, **amounts: Decimal) -> list[Field]:
    """Each amount under the phrase that its argument names."""
    return [
        Field(author.caption(name), author.values.money(amount), "money") for name, amount in amounts.items()
    ]
