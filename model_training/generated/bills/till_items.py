"""The item rows of a till receipt."""

from dataclasses import replace
from decimal import Decimal

from formtree.structure import ColumnRole, RowKind, TableKind
from model_training.generated.author import Author
from model_training.generated.bills.sums import Item, share_of
from model_training.generated.canvas import (
    RIGHT,
    Block,
    Entity,
    TableTruth,
    answer,
    question,
)

# A row's columns from left to right, and whether the quantity and price have a line of their own.
_LAYOUTS = {
    (("description", "amount"), ""): 2,
    (("quantity", "description", "amount"), ""): 4,
    (("description", "quantity", "amount"), ""): 1,
    (("description", "quantity", "unit_price", "amount"), ""): 1.5,
    (("quantity", "description", "unit_price", "amount"), ""): 1.2,
    (("sku", "description", "amount"), ""): 0.7,
    (("description", "sku", "amount"), ""): 0.7,
    (("description", "quantity", "unit_price", "amount"), "below"): 2,
    (("description", "quantity", "unit_price", "amount"), "above"): 0.8,
    (("description", "quantity", "unit_price", "amount"), "with_amount"): 3,
}


class TillItems:
    """Draws the item rows of one receipt, and keeps the items in `items`."""

    def __init__(self, author: Author, width: float) -> None:
        rng = author.rng
        self._author, self._width, self._font = author, width, author.style.body
        names, self._second_line = rng.weighted(_LAYOUTS)
        self._names = [*names, *["tax_code"] * rng.chance(0.35)]
        self._trade = rng.pick("food", "food", "grocery", "grocery", "goods")
        self._rates = rng.some(author.values.region.tax_rates, rng.pick(1, 2))
        self._upper, self._signed = rng.chance(0.55), rng.chance(0.2)
        self._quantity_form = (
            rng.pick("{} x", "{} @", "{}x", "{} X", "{}")
            if self._second_line
            else rng.pick("{}", "{}", "{}", "{}x", "{} x")
        )
        self._tax_codes = rng.pick("AB", "AB", "12", "TF", "XN")
        self._extra_share = rng.pick(0, 0, 0.3, 0.6)
        self._code_form = rng.pick("#" * 13, "######", "?##-####") if rng.chance(0.12) else ""
        self._shows_reductions = rng.chance(0.14 if author.values.adds_sales_tax else 0.05)
        self._reductions_in_column = rng.chance(0.4)
        self._priced_modifiers = rng.chance(0.5)
        self._snug = self._names[0] == "quantity" and rng.chance(0.5)  # one space before the name
        self._spacing = self._font.size * rng.pick(0, 0, 0.2, 0.5)
        self.items: list[Item] = []

    def table(self, count: int) -> Block:
        author, block = self._author, Block()
        rows = [
            row
            for name in author.rng.choices(author.vocabulary.phrases[self._trade], k=count)
            for row in self._rows(name)
        ]
        headed = self._second_line in ("", "with_amount") and author.rng.chance(0.25)
        titles = {
            name: min(author.several(f"column_{name}", 4), key=len)
            for name in self._names
            if headed and name != "tax_code"
        }
        places = self._places([titles, *(cells for cells, _ in rows)])
        headings: dict[str, Entity] = {name: question() for name in titles}
        if headed:
            self._draw(block, titles, headings, places)
            block.rule(0, self._width, block.height + 1, "dashed")
            block.height += 4
        roles = [ColumnRole(name) if name in tuple(ColumnRole) else ColumnRole.OTHER for name in self._names]
        truth = TableTruth(
            TableKind.ITEMS,
            [(headings.get(name), role) for name, role in zip(self._names, roles, strict=True)],
        )
        for cells, kind in rows:
            entities = {name: answer(headings.get(name)) for name in self._names}
            self._draw(block, cells, entities, places, self._font.size * (kind is RowKind.DETAIL))
            truth.rows.append((list(entities.values()), kind))
            block.height += self._spacing
        block.tables.append(truth)
        return block

    def _rows(self, name: str) -> list[tuple[dict[str, str], RowKind]]:
        author, rng, values = self._author, self._author.rng, self._author.values
        quantity = rng.pick(1, 1, 1, 2, 2, 3, rng.randint(1, 12)) if "quantity" in self._names else 1
        item = Item(name, Decimal(quantity), values.amount(-0.2, 1.6), rng.choice(self._rates))
        self.items.append(item)
        code = self._tax_codes[self._rates.index(item.tax_rate)]
        cells = {
            "description": name,
            "sku": rng.fill("#######"),
            "amount": values.money(item.net, self._signed),
            "tax_code": code,
        }
        if quantity > 1 or self._second_line not in ("above", "below"):
            cells |= {
                "quantity": self._quantity_form.format(quantity),
                "unit_price": values.money(item.price, self._signed),
            }
        rows = [(cells, RowKind.ITEM)]
        if self._code_form:
            cells["description"] += "\n" + rng.fill(self._code_form)
        if self._shows_reductions and rng.chance(0.7):
            rows += self._reduction(item)
        elif rng.chance(self._extra_share):
            extra = rng.pick("note", "modifiers", "modifiers", "discount")
            if extra == "note":
                cells["description"] += "\n" + author.say("item_note")
            else:
                rows += self._modifiers(item) if extra == "modifiers" else [self._discount(item)]
        for cells, _ in rows:
            cells["description"] = cells["description"].upper() if self._upper else cells["description"]
        return rows

    def _modifiers(self, item: Item) -> list[tuple[dict[str, str], RowKind]]:
        author, rng, rows = self._author, self._author.rng, []
        for name in author.several("modifier", rng.pick(1, 1, 2, 3)):
            cells = {"description": name}
            if self._priced_modifiers:
                price = rng.pick(Decimal(0), share_of(item.price, 10))
                if price:  # a free one is an order to the kitchen
                    self.items.append(replace(item, name=name, quantity=Decimal(1), price=price))
                cells["amount"] = author.values.money(price, self._signed)
                is_counted = self._snug or (not price and "quantity" in self._names and rng.chance(0.4))
                cells |= {"quantity": self._quantity_form.format(1)} if is_counted else {}
            rows.append((cells, RowKind.DETAIL))
        return rows

    def _discount(self, item: Item) -> tuple[dict[str, str], RowKind]:
        author, rate = self._author, self._author.rng.pick(5, 10, 20, 25, 50)
        form = author.rng.pick("{0}", "{0} {1}", "{1} {0}", "{0} ({1})", "{0} -{1}")
        name = form.format(author.say("discount"), author.values.percent(rate))
        self.items.append(replace(item, name=name, quantity=Decimal(1), price=-share_of(item.net, rate)))
        return {
            "description": name,
            "amount": author.values.money(self.items[-1].net, self._signed),
        }, RowKind.ITEM

    def _reduction(self, item: Item) -> list[tuple[dict[str, str], RowKind]]:
        """Return the list price and the discount of an item whose amount is already reduced."""
        author, rng, values = self._author, self._author.rng, self._author.values
        rate = rng.pick(10, 20, 25, 30, 40, 50)
        listed = share_of(item.net, 100 * 100 / (100 - rate))
        has_caption = rng.chance(0.5)
        lines = [
            (author.say("list_price") if has_caption else rng.fill("######-### 1 @"), listed),
            (f"{author.say('discount')} {values.percent(rate)}", (item.net - listed) * rng.pick(1, 1, -1)),
        ]
        return [
            ({"description": name, "amount": values.money(amount, False)}, RowKind.DETAIL)
            if self._reductions_in_column
            else ({"description": f"{name} {values.money(amount, False)}"}, RowKind.DETAIL)
            for name, amount in lines[rng.chance(0.2) :]
        ]

    def _places(self, rows: list[dict[str, str]]) -> dict[str, tuple[float, float]]:
        """Return each column's left edge and width."""
        gap = self._font.size * self._author.rng.uniform(0.6, 1.3)
        widths = {
            name: max(self._font.width(cells.get(name, "")) for cells in rows) + 0.1 for name in self._names
        }
        apart = ("quantity", "unit_price") if self._second_line else ()
        inline = [name for name in self._names if name not in apart]
        fixed = sum(widths[name] + gap for name in inline if name != "description")
        if fixed > self._width * 0.65:
            self._font = self._font.scaled(0.85)
            return self._places(rows)
        widths["description"] = self._width - fixed
        places, x = {}, 0.0
        for name in inline:
            places[name] = (x, widths[name])
            x += widths[name] + gap
        x = self._font.size * self._author.rng.uniform(0.5, 2)
        for name in apart:
            places[name] = (x, widths[name])
            x += widths[name] + self._font.width(" ")
        if apart and x > places["amount"][0]:
            self._font = self._font.scaled(0.85)
            return self._places(rows)
        if self._second_line == "with_amount":
            places["description"] = (0, self._width)
        return places

    def _draw(
        self,
        block: Block,
        cells: dict[str, str],
        entities: dict[str, Entity],
        places: dict[str, tuple[float, float]],
        indent: float = 0,
    ) -> None:
        apart = {"": [], "with_amount": self._names[1:]}.get(self._second_line, ["quantity", "unit_price"])
        lines = [[name for name in self._names if name not in apart], apart]
        for names in reversed(lines) if self._second_line == "above" else lines:
            y = block.height
            for name in names:
                x, width = places[name]
                if name == "description":
                    if self._snug and "quantity" in cells:
                        x = self._font.width(cells["quantity"] + " ")
                    block.write(entities[name], cells[name], self._font, x + indent, y, width - indent)
                elif name == "quantity" and self._snug:
                    block.write(entities[name], cells.get(name, ""), self._font, indent, y)
                elif name in cells:
                    block.write(entities[name], cells[name], self._font, x, y, width, RIGHT)
