"""Bills on full sheets, and the quotes, orders and delivery notes that the same programs print."""

from model_training.generated.author import Field
from model_training.generated.bills.author import BillAuthor
from model_training.generated.bills.parties import Parties
from model_training.generated.bills.sheet_totals import SheetTotals
from model_training.generated.bills.sums import tax_table
from model_training.generated.canvas import CENTER, LEFT, RIGHT, Block, DrawnPage, other, text_block
from model_training.generated.flow import Flow, Part, beside
from model_training.generated.parts import text
from model_training.generated.parts.billing import across, details, item_count
from model_training.generated.parts.pairs import callout, pair_list, pair_run
from model_training.generated.parts.sales import Sale
from model_training.generated.parts.tables import Table
from model_training.generated.parts.totals import share_of, totals_in_grid, totals_list

# The top of the sheet: `/` separates rows, a space separates columns, `+` stacks, and `_` is left free.
# `window` is the buyer's address with no caption, and `strip` is the details across the page.
_HEADS = {
    "letterhead title+details / buyer ship_to": 3,
    "letterhead title+details / buyer _": 2,
    "letterhead title / buyer details": 3,
    "letterhead title / buyer ship_to / strip": 1.5,
    "title letterhead / buyer details": 1.5,
    "title+details letterhead / buyer ship_to": 1,
    "_ letterhead / window details / title": 3,
    "letterhead _ / window details / title": 1.5,
    "letterhead / window _ / title / strip": 2,
    "window letterhead / title / strip": 1,
    "letterhead _ / details window / title": 1.5,
    "letterhead / title / buyer ship_to details": 0.7,
    "title / details _ / seller buyer": 1.5,
    "title details / buyer seller": 0.7,
    "title / seller buyer ship_to / strip": 0.7,
}
_TRADES = {
    "goods": 5,
    "services": 4,
    "software": 2,
    "repair": 1,
    "hotel": 1.2,
    "telecom": 0.8,
    "utility": 0.8,
}


class Sheet:
    """One document of a role: invoice, credit_note, receipt, quote, order, delivery or reminder."""

    def __init__(self, author: BillAuthor, role: str) -> None:
        rng = author.rng
        self._author, self._role = author, role
        self._title = author.say(f"title_{role}")
        self._parties = Parties(author)
        # Only an invoice may go without its title: the others could not be told from it.
        self._title_look = rng.weighted({"plain": 6, "numbered": 3, "none": 0.7 * (role == "invoice")})
        self._due_place = rng.weighted({"details": 5, "sentence": 1.5, "": 4}) if role == "invoice" else ""
        self._fields = self._details()
        self.flow = Flow(author, footer=self._parties.footer())
        if rng.chance(0.5):
            self.flow.running_head = lambda width: pair_run(author, self._fields[:2], width)

    def add_head(self) -> None:
        rng, width = self._author.rng, self.flow.width
        for row in rng.weighted(_HEADS).split(" / "):
            cells = row.split()
            aligns = [rng.pick(LEFT, CENTER)] if len(cells) == 1 else [LEFT] * len(cells)
            aligns[1:] = [*aligns[1:-1], rng.pick(LEFT, RIGHT)] if len(cells) > 1 else []
            parts = [self._cell(cell, align) for cell, align in zip(cells, aligns, strict=True)]
            self.flow.add(beside(parts, [width / len(parts)] * len(parts), rng.uniform(16, 50)))
        if self._role not in ("invoice", "receipt") and rng.chance(0.6):
            self.flow.add(text.prose(self._author, f"prose_{self._role}", width, rng.randint(1, 2)))
        elif self._role == "invoice" and rng.chance(0.3):
            self.flow.add(text.prose(self._author, "opening", width, 1))

    def add_sale(self) -> None:
        author, rng, flow = self._author, self._author.rng, self.flow
        sign = -1 if self._role == "credit_note" and rng.chance(0.45) else 1
        sale = Sale(author, rng.weighted(_TRADES), most_columns=rng.pick(4, 6, 9), sign=sign)
        count = min(item_count(author), 24)
        table = sale.table(flow.width, count, groups=2 if count > 3 and rng.chance(0.15) else 0)
        if "net" not in sale.column_names:  # with both net and gross, either could be the line's amount
            author.items = [(item.name, item.net) for item in sale.items]
        if sale.has_paragraphs:  # they may name an order or terms of their own
            author.leave_open(*(name for name in ("po_number", "payment_terms") if not author.answers[name]))
        totals = SheetTotals(author, sale, self._role, self._parties.is_export)
        if totals.account_summary:
            flow.add(
                totals_list(author, totals.account_summary, flow.width / 2), x=rng.pick(0, flow.width / 2)
            )
        elif self._role == "invoice" and rng.chance(0.15):
            flow.add(callout(author, totals.due_field(), flow.width, rng.pick(LEFT, RIGHT)))
        totals_come_first = rng.chance(0.08)
        if totals_come_first:
            flow.add(totals_list(author, totals.fields, flow.width / 2), x=flow.width / 2)
        flow.add(table)
        if not totals_come_first:
            self._add_totals(totals.fields, table)
        if not (totals.is_untaxed or author.adds_sales_tax) and rng.chance(0.2):
            net = author.answers.get("net")
            flow.add(tax_table(author, totals.sums, flow.width * rng.uniform(0.45, 0.8)))
            if net is not None and net != author.answers.get("net"):
                author.leave_open("net")
        self._add_sentences(totals)

    def add_closing(self) -> None:
        author, rng, flow = self._author, self._author.rng, self.flow
        if bank := self._parties.bank_details("body"):
            listed = rng.chance(0.6)
            flow.add(
                pair_list(author, bank, flow.width * 0.6) if listed else across(author, bank, flow.width)
            )
        own_prose = "terms_prose" if self._role in ("invoice", "receipt") else f"prose_{self._role}"
        for phrase, chance in ((own_prose, 0.4), ("terms_prose", 0.12), ("thanks", 0.35)):
            if rng.chance(chance):
                flow.add_if_room(text.prose(author, phrase, flow.width, rng.randint(1, 2)))

    def _cell(self, cell: str, align: float) -> Part | None:
        author, parties = self._author, self._parties
        parts: dict[str, Part] = {
            "letterhead": lambda width: parties.letterhead(width, align),
            "seller": parties.seller,
            "buyer": lambda width: parties.buyer(width, captioned=True),
            "window": lambda width: parties.buyer(width, captioned=False),
            "ship_to": parties.ship_to,
            "title": lambda width: self._title_block(width, align),
            "details": lambda width: details(author, self._fields, width, align),
            "strip": lambda width: across(author, self._fields, width),
            "title+details": lambda width: parts["title"](width).append(parts["details"](width), 8),
        }
        return parts.get(cell)

    def _title_block(self, width: float, align: float) -> Block:
        if self._title_look == "none":
            return Block()
        draw = text.numbered_title_of if self._title_look == "numbered" else text.title_of
        return draw(self._author, self._title, width, align)

    def _details(self) -> list[Field]:
        author, rng, values = self._author, self._author.rng, self._author.values
        author.record("invoice_number", values.document_number)
        # Many programs keep the invoice's captions on a credit note.
        as_invoice = self._role == "invoice" or (self._role == "credit_note" and rng.chance(0.25))
        number_key = f"{self._title} {author.say('number_mark')}"
        date_key = author.caption("invoice_date" if as_invoice else "column_date")
        fields = [Field(date_key, author.day(0, "invoice_date"))]
        if self._title_look != "numbered" or rng.chance(0.25):
            key = author.caption("invoice_number") if as_invoice else number_key
            fields.insert(rng.pick(0, 0, 1), Field(key, values.document_number))
        if self._due_place == "details":
            fields.append(Field(author.caption("due_date"), author.day(values.days_to_pay, "due_date")))
        if self._role == "credit_note" and rng.chance(0.7):
            fields.append(author.text_field("original_invoice", values.of("code")))
        if rng.chance(0.35):
            fields.append(author.text_field("po_number", values.of("code"), "po_number"))
        if self._role in ("invoice", "quote", "order") and rng.chance(0.35):
            terms = rng.pick(author.say("terms_days").format(values.days_to_pay), author.say("terms"))
            fields.append(author.text_field("payment_terms", terms, "payment_terms"))
        for key in author.several("other_number", rng.pick(0, 1, 1, 2, 3)):
            fields.append(Field(author.styled(key), values.of("code")))
        for key in author.several("other_date", rng.pick(0, 0, 1, 1, 2)):
            fields.append(Field(author.styled(key), values.day(-rng.pick(0, 1, 3, rng.randint(1, 40)))))
        for phrase, kind in (("contact_person", "name"), ("column_period", "period")):
            fields += [author.named(phrase, kind)] if rng.chance(0.2) else []
        kept = rng.pick(0, 2, 2, 3)
        return fields[:kept] + rng.shuffled(fields[kept:])

    def _add_totals(self, fields: list[Field], table: Table) -> None:
        author, width = self._author, self.flow.width
        if author.rng.chance(0.3):
            self.flow.add(totals_in_grid(author, fields, table), gap=0)
        else:
            share = author.rng.pick(0.4, 0.45, 0.5, 1)
            self.flow.add(totals_list(author, fields, width * share), x=width * (1 - share))

    def _add_sentences(self, totals: SheetTotals) -> None:
        """Add the sentences that hold an amount, a date or an account."""
        author, rng, values = self._author, self._author.rng, self._author.values
        sentences = [author.say("no_tax")] if totals.is_untaxed and rng.chance(0.5) else []
        if self._due_place == "sentence":
            day, form = author.day(values.days_to_pay, "due_date"), author.say("due_sentence")
            sentences.append(form.format(amount=values.money(totals.owed), date=day))
            if "{amount}" in form and author.answers.get("amount_due") is None:
                author.leave_open("amount_due")
        elif self._role == "invoice" and not author.answers.get("payment_terms") and rng.chance(0.35):
            sentences.append(author.say("terms_sentence").format(values.days_to_pay))
            author.leave_open("payment_terms", *["due_date"] * (not self._due_place))
        if self._role == "invoice" and rng.chance(0.1):
            saving = values.money(share_of(totals.owed, 2))
            form = author.say("early_payment")
            sentences.append(form.format(rate=values.percent(2), amount=saving, date=values.day(5)))
        if self._role == "invoice" and rng.chance(0.1) and (account := author.iban()):
            sentences.append(author.say("debit_sentence").format(account))
        if sentences:
            self.flow.add(text_block(other(), "\n".join(sentences), author.style.body, self.flow.width))


def sheet(author: BillAuthor, role: str) -> list[DrawnPage]:
    document = Sheet(author, role)
    document.add_head()
    document.add_sale()
    document.add_closing()
    return document.flow.drawn_pages()
