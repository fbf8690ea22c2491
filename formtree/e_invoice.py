"""What the XML of an e-invoice states. The names are those of the columns of `invoices` and its lines."""

import datetime
from dataclasses import dataclass, fields
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class StatedLine:
    description: str | None = None
    product_code: str | None = None
    quantity: Decimal | None = None
    unit: str | None = None  # a code of UN/ECE Recommendation 20
    unit_price: Decimal | None = None
    tax_rate: Decimal | None = None
    amount: Decimal | None = None


@dataclass(frozen=True, slots=True)
class StatedTax:
    rate: Decimal | None = None
    base: Decimal | None = None
    amount: Decimal | None = None


@dataclass(frozen=True, slots=True)
class EInvoice:
    kind: str = "invoice"
    vendor: str | None = None
    vendor_tax_id: str | None = None
    buyer: str | None = None
    invoice_number: str | None = None
    invoice_date: datetime.date | None = None
    due_date: datetime.date | None = None
    po_number: str | None = None
    currency: str | None = None
    net: Decimal | None = None
    tax: Decimal | None = None
    total: Decimal | None = None
    amount_due: Decimal | None = None
    discount: Decimal | None = None
    iban: str | None = None
    payment_reference: str | None = None
    payment_terms: str | None = None
    lines: tuple[StatedLine, ...] = ()
    taxes: tuple[StatedTax, ...] = ()
    has_own_pages: bool = False  # it is embedded in a PDF, whose pages may say something else

    def values(self) -> dict[str, str | Decimal | datetime.date]:
        """Return the columns that it states."""
        stated = {field.name: getattr(self, field.name) for field in fields(self)}
        return {
            name: value for name, value in stated.items() if isinstance(value, str | Decimal | datetime.date)
        }
