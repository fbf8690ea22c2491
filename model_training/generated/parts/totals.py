"""What sold items add up to: tax by rate, and the closing totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from formtree.structure import TableKind
from model_training.generated.author import Author, Field
from model_training.generated.canvas import RIGHT, Block, Entity
from model_training.generated.parts.pairs import pair_list, pair_strip
from model_training.generated.parts.tables import Column, Row, Table
from model_training.generated.values import cents


def share_of(amount: Decimal, rate: float) -> Decimal:
    return cents(amount * Decimal(str(rate)) / 100)


@dataclass(frozen=True)
class Item:
    name: str
    quantity: Decimal
    price: Decimal
    tax_rate: float
    discount: float = 0

    @property
    def net(self) -> Decimal:
        gross = cents(self.quantity * self.price)
        return gross - share_of(gross, self.discount)

    @property
    def tax(self) -> Decimal:
        return share_of(self.net, self.tax_rate)


def by_tax_rate(items: Sequence[Item]) -> list[tuple[float, Decimal, Decimal]]:
    """Each rate with its net sum and its tax."""
    sums = []
    for rate in sorted({item.tax_rate for item in items}):
        taxed = [item for item in items if item.tax_rate == rate]
        sums.append((rate, cents(sum(item.net for item in taxed)), cents(sum(item.tax for item in taxed))))
    return sums


def tax_summary(
    author: Author, items: Sequence[Item], width: float, parent: Entity | None = None, look: str = ""
) -> Table:
    rng, values = author.rng, author.values
    names = rng.pick(
        ["tax_rate", "net", "tax_amount"],
        ["net", "tax_rate", "tax_amount"],
        ["tax_rate", "tax_amount", "net"],
    )
    names = ["tax_code"] * rng.chance(0.25) + names + ["gross"] * rng.chance(0.45)
    rows = []
    for code, (rate, net, tax) in zip("ABCD", by_tax_rate(items), strict=False):
        cells = {"tax_code": code, "tax_rate": values.percent(rate)}
        cells |= {
            name: values.money(sum_, False)
            for name, sum_ in (("net", net), ("tax_amount", tax), ("gross", net + tax))
        }
        rows.append(Row([cells[name] for name in names]))
    columns = [Column(author.caption(f"column_{name}"), align=RIGHT) for name in names]
    return Table(author, TableKind.OTHER, columns, rows, width, parent, look=look)


def totals_in_grid(
    author: Author, fields: Sequence[Field], table: Table, parent: Entity | None = None
) -> Block:
    """Totals that look like the table's last rows, with their values under its last column."""
    rng, edges = author.rng, table.edges
    value_start = min(edges[-2], edges[-1] - 75)
    left = rng.choice([0.0, *(edge for edge in edges if value_start - edge > 80)][-3:])
    ruling = {"grid": "grid", "columns": rng.pick("grid", "frame"), "rows": "rows"}.get(table.look, "none")
    width = edges[-1] - left - table.pad * (ruling == "none")
    layout = rng.pick("right", "right", "spread")
    block = pair_list(
        author,
        fields,
        width,
        parent,
        layout=layout,
        ruling=ruling,
        stress_last=True,
        split=value_start - left,
    )
    return Block().add(block, left)


def totals_list(author: Author, fields: Sequence[Field], width: float, parent: Entity | None = None) -> Block:
    rng = author.rng
    layout = rng.weighted({"spread": 5, "right": 5, "inline": 0.8, "strip": 0.7, "tabbed": 0.4})
    if layout == "strip":
        return pair_strip(author, fields, width, parent)
    return pair_list(author, fields, width, parent, layout=layout, align=RIGHT, stress_last=rng.chance(0.75))
