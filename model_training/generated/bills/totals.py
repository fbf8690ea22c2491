"""The totals of a bill on a full sheet, from the sum of its lines to the amount due."""

from dataclasses import replace
from decimal import Decimal

from model_training.generated.author import Author, Field
from model_training.generated.bills.sales import Sale
from model_training.generated.bills.sums import ZERO, Sums, add_up, discount_field, share_of, tax_fields

_ENDINGS = {"total": 5, "total_due": 1.5, "both": 1, "paid": 2.5, "earlier_balance": 0.7}


class Totals:
    """Adds up a sale, and words the result in `fields`.

    The `ending` of an invoice is drawn unless it is given. With `long`, every step is printed, even a zero.
    """

    def __init__(self, author: Author, sale: Sale, role: str, is_export: bool, ending: str) -> None:
        rng, is_long = author.rng, ending == "long"
        self._author, self._role = author, role
        shows_tax = {"net", "tax_rate", "tax_amount"} & set(sale.column_names)
        # With no tax, gross and net mean before and after a deduction, such as an agent's commission.
        may_deduct = (
            role == "invoice" and not (shows_tax or ending) and "gross_sum" in author.vocabulary.phrases
        )
        is_gross_and_net = may_deduct and rng.chance(0.3)
        self.is_untaxed = is_gross_and_net or (not shows_tax and rng.chance(0.7 if is_export else 0.12))
        self._included = not (self.is_untaxed or shows_tax - {"tax_rate"} or author.values.adds_sales_tax)
        self._included &= not is_long and rng.chance(0.25)
        items = [replace(item, tax_rate=0) for item in sale.items] if self.is_untaxed else sale.items
        self._discount_rate = rng.pick(2, 3, 5, 10, 15) if rng.chance(0.5 if is_long else 0.2) else 0
        if is_gross_and_net:
            self._discount_rate = rng.pick(5, 10, 15, 20)
        ships = role != "credit_note" and not is_gross_and_net and rng.chance(0.22)
        shipping = author.values.amount(0.5, 1.7) if ships else ZERO
        self.sums: Sums = add_up(items, self._discount_rate, shipping, self._included)
        self.owed: Decimal = self.sums.total
        self.account_summary: list[Field] = []  # an earlier balance, printed apart from the totals
        if is_gross_and_net:
            self.fields = self._gross_and_net()
            return
        self.fields = self._every_step() if is_long else self._before_total()
        if role == "invoice":
            self._add_ending(ending or rng.weighted(_ENDINGS))
        else:
            self._add_ending("paid" if role == "receipt" else "total")

    def due_field(self) -> Field:
        return self._author.money_field(self._author.caption("due"), self.owed, "amount_due", signed=True)

    def _gross_and_net(self) -> list[Field]:
        author, sums = self._author, self.sums
        is_due = author.rng.chance(0.5)
        author.answers.leave_open("net", "amount_due")
        if is_due:
            author.answers.record("amount_due", sums.total)
        return [
            author.money_field(author.caption("gross_sum"), sums.lines),
            author.money_field(
                author.caption("deduction_sum"), sums.discount * author.rng.pick(1, -1), "discount"
            ),
            author.money_field(author.caption("net_due" if is_due else "net_total"), sums.total, "total"),
        ]

    def _every_step(self) -> list[Field]:
        author, rng, sums = self._author, self._author.rng, self.sums
        charge = "shipping" if sums.charge else "charge_sum"
        changes = [
            author.money_field(author.caption("allowance_sum"), sums.discount * rng.pick(1, -1), "discount"),
            author.money_field(author.caption(charge), sums.charge, "shipping" if sums.charge else ""),
        ]
        return [
            author.money_field(author.caption("line_sum"), sums.lines),
            *rng.shuffled(changes),
            author.money_field(author.caption("net_sum"), sums.net, "net"),
            *tax_fields(author, sums),
        ]

    def _before_total(self) -> list[Field]:
        author, rng, sums = self._author, self._author.rng, self.sums
        changes = [discount_field(author, sums, self._discount_rate)] if sums.discount else []
        if sums.charge or rng.chance(0.04):
            changes.append(author.money_field(author.caption("shipping"), sums.charge, "shipping"))
        if self._included:
            return [author.money_field(author.caption("line_sum"), sums.lines), *changes] if changes else []
        if self.is_untaxed and not changes and rng.chance(0.45):
            return []
        has_net_line = bool(changes) and rng.chance(0.2 if author.values.adds_sales_tax else 0.7)
        first = author.caption("line_sum" if has_net_line and rng.chance(0.6) else "subtotal")
        fields = [author.money_field(first, sums.lines, "net"), *changes]
        if has_net_line:
            fields.append(author.money_field(author.caption("net_sum"), sums.net, "net"))
        if not self.is_untaxed or rng.chance(0.6):
            fields += tax_fields(author, sums)
        if changes and not has_net_line and rng.chance(0.4):
            fields.append(fields.pop(len(changes)))  # the last of them comes after the tax
        return fields

    def _add_ending(self, ending: str) -> None:
        """Add the total, and whatever leads from it to the amount due."""
        author, rng, role, total = self._author, self._author.rng, self._role, self.sums.total
        names_no_invoice = role != "invoice" and rng.chance(0.8)
        phrase = {"total_due": "total_due", "earlier_balance": rng.pick("new_charges", "total")}.get(ending)
        key = author.caption(phrase or ("till_total" if names_no_invoice else "total"))
        if names_no_invoice:
            author.answers.leave_open_if_absent("amount_due")  # a till's words for the total say so
        key += rng.pick("", "", "", "", f" {author.values.region.currency}")
        self.fields.append(author.money_field(key, total, "total", rng.chance(0.7)))
        if self._included:
            self.fields += tax_fields(author, self.sums, included=True)
            if rng.chance(0.5):
                place = len(self.fields) - rng.pick(0, 1)
                self.fields.insert(place, author.money_field(author.caption("net_sum"), self.sums.net, "net"))
        if ending == "total_due":
            author.answers.record("amount_due", total)
        elif ending == "earlier_balance":
            self._add_earlier_balance()
        elif ending != "total":
            if ending == "paid":
                self._add_payments()
            elif ending == "long":
                self._add_prepayment_and_rounding()
            if role == "invoice" or rng.chance(0.4):
                self.fields.append(self.due_field())

    def _add_payments(self) -> None:
        """Add one payment, or some dated payments and refunds."""
        author, rng, values, total = self._author, self._author.rng, self._author.values, self.sums.total
        count, sign, wording = rng.pick(1, 1, 1, 1, 2, 3, 4), rng.pick(1, -1), author.say("paid_on")
        if count == 1:
            paid = total if self._role == "receipt" else rng.pick(ZERO, total, total, share_of(total, 30))
            self._deduct(rng.pick(author.caption("paid"), wording.format(values.day(0))), paid, sign)
            return
        for index in range(count):
            if 0 < index < count - 1 and rng.chance(0.4):
                self._deduct(
                    author.say("refunded_on").format(values.day(3 * index)), -values.amount(0.3, 1.5), sign
                )
            else:
                self._deduct(
                    wording.format(values.day(3 * index)), share_of(self.owed, 100 / (count - index)), sign
                )

    def _add_prepayment_and_rounding(self) -> None:
        author, rng = self._author, self._author.rng
        if rng.chance(0.7):
            self._deduct(author.caption("prepaid"), rng.pick(ZERO, share_of(self.owed, 30)), rng.pick(1, -1))
        if rng.chance(0.5):
            self._deduct(author.caption("rounding"), rng.pick(ZERO, self.owed - round(self.owed, 1)), -1)

    def _deduct(self, key: str, amount: Decimal, printed_sign: int) -> None:
        self.fields.append(self._author.money_field(key, amount * printed_sign))
        self.owed -= amount

    def _add_earlier_balance(self) -> None:
        author, rng = self._author, self._author.rng
        earlier = share_of(self.sums.total, rng.uniform(40, 180))
        paid = rng.pick(earlier, earlier, ZERO, share_of(earlier, 50), share_of(earlier, 300))
        self.owed += earlier - paid
        lines = [author.money_field(author.caption("opening_balance"), earlier)]
        lines += [author.money_field(author.caption("paid"), -paid)] if paid else []
        if rng.chance(0.6):
            new_charges = author.money_field(author.caption("new_charges"), self.sums.total)
            self.account_summary = [*lines, new_charges, self.due_field()]
        else:
            self.fields += [*lines, self.due_field()]
