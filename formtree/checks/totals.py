"""The wordings of totals, in the languages that formtree reads."""

import re

from formtree.values.text import any_of, wording

_TOTALS = any_of(
    r"total totals subtotal sub\stotal sum summe zwischensumme gesamt gesamtsumme gesamtbetrag nettobetrag "
    r"bruttobetrag rechnungsbetrag rechnungssumme endbetrag nettosumme bruttosumme positionssumme totale "
    r"subtotale imponibile totaal subtotaal totaalbedrag factuurbedrag suma soma sous\stotal"
)
_CARRIED = any_of(
    r"(?:balance\s)?(?:carried|brought)\s(?:forward|over) carry\s(?:forward|over) ubertrag vortrag "
    r"a\sreporter suma\sy\ssigue suma\santerior (?:a\s)?riporto a\stransportar"
)
_UNSPACED = "合计|合計|小计|小計|总计|総計|總計"
_QUALIFIERS = any_of(
    "grand net gross netto brutto page invoice order amount due incl excl inkl ht ttc general geral eur usd"
)
_MENTION = re.compile(rf"\b(?:{_TOTALS}|{_CARRIED})\b|{_UNSPACED}")
_NOTHING_ELSE = re.compile(rf"(?:{_QUALIFIERS} )*(?:{_TOTALS}|{_CARRIED}|{_UNSPACED})(?: {_QUALIFIERS})*")
_INTERIM = re.compile(rf"sub|sous|zwischen|page|小|{_CARRIED}")
_PAYABLE = re.compile(
    r"\b(?:(?:amount|balance) (?:due|payable)|(?:net|gross|invoice) amount|to pay|zahlbetrag|zu zahlen|"
    r"a payer|a pagar|te betalen|montant (?:ht|ttc)|base imponible|netto|brutto)\b|請求金額|应付"
)
_NO_MONEY = re.compile(
    r"\b(?:qty|quantity|items?(?! (?:sub)?total)|units|pages|hours|weight|points|savings?|"
    r"menge|anzahl|gewicht|aantal|articles)\b"
)
_OF_TAX = re.compile(r"\b(?:tax|taxes|vat|gst|mwst|ust|tva|iva|btw|discounts?|rabatt|remise)\b")
_WITH_OR_WITHOUT = re.compile(
    r"\b(?:[ie][nx][ck]l\w*|with|without|before|after|ohne|mit|hors|sin|con|sem|com)\b"
)


def mentions_total(text: str) -> bool:
    """True of "Total hardware", but also of "Total Care toothpaste"."""
    return bool(_MENTION.search(wording(text)))


def is_only_total(text: str) -> bool:
    """True of "Subtotal:" and "Carried forward", which cannot name goods."""
    return bool(_NOTHING_ELSE.fullmatch(wording(text)))


def names_money_total(text: str) -> bool:
    """True of "Total" and "Amount due"; not of "Total items" or "Total VAT"."""
    words = wording(text)
    if _NO_MONEY.search(words) or (_OF_TAX.search(words) and not _WITH_OR_WITHOUT.search(words)):
        return False
    return bool(_MENTION.search(words) or _PAYABLE.search(words))


def is_final_total(text: str) -> bool:
    """True of "Total due"; not of "Subtotal", "Page total" or "Carried forward"."""
    return is_only_total(text) and not _INTERIM.search(wording(text))
