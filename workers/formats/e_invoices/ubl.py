"""Reads an invoice or a credit note in UBL 2."""

from formtree.e_invoice import EInvoice, StatedLine, StatedTax
from workers.formats.e_invoices.nodes import CREDIT_NOTE_CODES, Node, first_iban, price_of_one

_NAMES = ("PartyLegalEntity/RegistrationName", "PartyName/Name")


def read_ubl(root: Node) -> EInvoice:
    seller, sums = root.one("AccountingSupplierParty/Party"), root.one("LegalMonetaryTotal")
    currency = root.text("DocumentCurrencyCode") or sums.one("PayableAmount").attribute("currencyID")
    schemes = sorted(seller.all("PartyTaxScheme"), key=lambda scheme: scheme.text("TaxScheme/ID") != "VAT")
    is_credit = root.name == "CreditNote" or root.text("InvoiceTypeCode") in CREDIT_NOTE_CODES
    return EInvoice(
        kind="credit_note" if is_credit else "invoice",
        vendor=seller.text(*_NAMES),
        vendor_tax_id=schemes[0].text("CompanyID") if schemes else None,
        buyer=root.one("AccountingCustomerParty/Party").text(*_NAMES),
        invoice_number=root.text("ID"),
        invoice_date=root.date("IssueDate"),
        due_date=root.date("DueDate", "PaymentMeans/PaymentDueDate"),
        po_number=root.text("OrderReference/ID"),
        currency=currency,
        net=sums.number("TaxExclusiveAmount"),
        tax=root.amount(currency, "TaxTotal/TaxAmount"),
        total=sums.number("TaxInclusiveAmount", "PayableAmount"),
        amount_due=sums.number("PayableAmount"),
        discount=sums.number("AllowanceTotalAmount") or None,
        iban=first_iban(root.all("PaymentMeans/PayeeFinancialAccount/ID")),
        payment_reference=root.text("PaymentMeans/PaymentID"),
        payment_terms=root.text("PaymentTerms/Note"),
        lines=tuple(map(_line, root.all("InvoiceLine", "CreditNoteLine"))),
        taxes=tuple(
            StatedTax(
                tax.number("TaxCategory/Percent", "Percent"),
                tax.number("TaxableAmount"),
                tax.number("TaxAmount"),
            )
            for tax in root.all("TaxTotal/TaxSubtotal")
            if tax.one("TaxAmount").attribute("currencyID") in (None, currency)
        ),
    )


def _line(line: Node) -> StatedLine:
    quantity = line.one("InvoicedQuantity", "CreditedQuantity")
    return StatedLine(
        description=line.text("Item/Name", "Item/Description"),
        product_code=line.text("Item/SellersItemIdentification/ID", "Item/StandardItemIdentification/ID"),
        quantity=quantity.number(),
        unit=quantity.attribute("unitCode"),
        unit_price=price_of_one(line.number("Price/PriceAmount"), line.number("Price/BaseQuantity")),
        tax_rate=line.number("Item/ClassifiedTaxCategory/Percent"),
        amount=line.number("LineExtensionAmount"),
    )
