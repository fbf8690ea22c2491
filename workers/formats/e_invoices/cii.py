"""Reads a Cross Industry Invoice. Where two names are given, the second is that of ZUGFeRD 1."""

from formtree.e_invoice import EInvoice, StatedLine, StatedTax
from workers.formats.e_invoices.nodes import CREDIT_NOTE_CODES, Node, first_iban, price_of_one

_RATE = ("RateApplicablePercent", "ApplicablePercent")


def read_cii(root: Node) -> EInvoice:
    heading = root.one("ExchangedDocument", "HeaderExchangedDocument")
    trade = root.one("SupplyChainTradeTransaction", "SpecifiedSupplyChainTradeTransaction")
    agreement = trade.one("ApplicableHeaderTradeAgreement", "ApplicableSupplyChainTradeAgreement")
    settlement = trade.one("ApplicableHeaderTradeSettlement", "ApplicableSupplyChainTradeSettlement")
    sums = settlement.one(
        "SpecifiedTradeSettlementHeaderMonetarySummation", "SpecifiedTradeSettlementMonetarySummation"
    )
    currency = settlement.text("InvoiceCurrencyCode") or sums.one("GrandTotalAmount").attribute("currencyID")
    registrations = agreement.all("SellerTradeParty/SpecifiedTaxRegistration/ID")
    tax_ids = (one.text() for one in sorted(registrations, key=lambda one: one.attribute("schemeID") != "VA"))
    return EInvoice(
        kind="credit_note" if heading.text("TypeCode") in CREDIT_NOTE_CODES else "invoice",
        vendor=agreement.text("SellerTradeParty/Name"),
        vendor_tax_id=next(filter(None, tax_ids), None),
        buyer=agreement.text("BuyerTradeParty/Name"),
        invoice_number=heading.text("ID"),
        invoice_date=heading.date("IssueDateTime/*", "IssueDateTime"),
        due_date=settlement.date("*/DueDateDateTime/*", "*/DueDateDateTime"),
        po_number=agreement.text(
            "BuyerOrderReferencedDocument/IssuerAssignedID", "BuyerOrderReferencedDocument/ID"
        ),
        currency=currency,
        net=sums.amount(currency, "TaxBasisTotalAmount"),
        tax=sums.amount(currency, "TaxTotalAmount"),
        total=sums.amount(currency, "GrandTotalAmount"),
        amount_due=sums.amount(currency, "DuePayableAmount"),
        discount=sums.amount(currency, "AllowanceTotalAmount") or None,
        iban=first_iban(
            settlement.all("SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount/IBANID")
        ),
        payment_reference=settlement.text("PaymentReference"),
        payment_terms=settlement.text("SpecifiedTradePaymentTerms/Description"),
        lines=tuple(line for item in trade.all("IncludedSupplyChainTradeLineItem") if (line := _line(item))),
        taxes=tuple(
            StatedTax(tax.number(*_RATE), tax.number("BasisAmount"), tax.number("CalculatedAmount"))
            for tax in settlement.all("ApplicableTradeTax")
        ),
    )


def _line(item: Node) -> StatedLine | None:
    """Return None for a line that is only a note, or that details or sums up other lines."""
    settlement = item.one("SpecifiedLineTradeSettlement", "SpecifiedSupplyChainTradeSettlement")
    amount, quantity = settlement.number("*/LineTotalAmount"), item.one("*/BilledQuantity")
    if amount is None or item.text("AssociatedDocumentLineDocument/LineStatusReasonCode") in (
        "GROUP",
        "INFORMATION",
    ):
        return None
    price = item.one("*/NetPriceProductTradePrice", "*/GrossPriceProductTradePrice")
    return StatedLine(
        description=item.text("SpecifiedTradeProduct/Name", "SpecifiedTradeProduct/Description"),
        product_code=item.text("SpecifiedTradeProduct/SellerAssignedID", "SpecifiedTradeProduct/GlobalID"),
        quantity=quantity.number(),
        unit=quantity.attribute("unitCode"),
        unit_price=price_of_one(price.number("ChargeAmount"), price.number("BasisQuantity")),
        tax_rate=settlement.one("ApplicableTradeTax").number(*_RATE),
        amount=amount,
    )
