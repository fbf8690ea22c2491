"""What a question's wording tells about its answer."""

import re
from enum import Enum, auto
from functools import lru_cache

from formtree.values.text import any_of, fold


class Hint(Enum):
    NONE = auto()
    IDENTIFIER = auto()  # also a phone number
    AMOUNT = auto()
    QUANTITY = auto()
    DATE = auto()
    BIRTH_DATE = auto()


def _pattern(words: str, endings: str, unspaced: str) -> re.Pattern[str]:
    """Whole words, endings of German and Dutch compounds, and words of scripts without spaces."""
    return re.compile(rf"\b{any_of(words)}\b|{any_of(endings)}\b|{any_of(unspaced)}")


_BIRTH = _pattern(
    "birth born dob naissance nacimiento nascita nascimento", "geburtsdatum geboortedatum", "出生 生年"
)
_DATE = _pattern(r"(?<!to.)date dated fecha data", "datum", "日期 日付 年月日")
_COUNT = _pattern(
    r"qty quantity count quantite qte cantidad cant quantita qta quantidade qtd quant nombre\sde "
    r"(?:number|no\.?|nr\.?)\sof(?!\s(?:the|account|invoice|order|policy|passport)\b)",
    "anzahl menge aantal",
    r"数量 ^#\s[a-z] #\sof",
)
_AMOUNT = _pattern(
    "amount total subtotal balance price cost fee fees charge charges wages income withheld pay salary "
    "montant prix solde importe precio monto importo prezzo totale valor preco totaal",
    "betrag summe preis saldo bedrag prijs",
    "金额 金額 合计 合計 单价 単価",
)
_IDENTIFIER = _pattern(
    "no nr num number numero nro n° id ref reference code zip postcode postal plz cep cap phone telephone "
    "tel telefon telefono telefone telefoon fax telefax mobile mobil cell celular ext extension account acct "
    "handy iban bic routing ssn ein tin itin abn siret siren nif cif nie dni cpf cnpj kvk blz sku ean upc "
    "gtin isbn pin po codigo codice referenz referencia riferimento compte cuenta konto matricule",
    r"nummer [a-z]nr leitzahl",
    "# n° 番号 编号 号码 电话 電話 传真 邮编 账号 代码",
)
_DOCUMENT = _pattern(
    "invoice order receipt customer rechnung facture factura fattura fatura factuur", "(?!)", "(?!)"
)
# "Tax number" and "Pay ref" name identifiers; "Account balance" names an amount. The last word decides.
_RIVALS = ((_IDENTIFIER, Hint.IDENTIFIER), (_AMOUNT, Hint.AMOUNT), (_DATE, Hint.DATE))
_SENTENCE_WORDS = 4


@lru_cache(maxsize=4096)
def hint_from(question: str) -> Hint:
    text = fold(question[:300])
    if _BIRTH.search(text):
        return Hint.BIRTH_DATE
    if _COUNT.search(text):
        return Hint.QUANTITY
    if _DOCUMENT.fullmatch(text.strip(" :.")):
        return Hint.IDENTIFIER
    is_sentence = len(text.split()) > _SENTENCE_WORDS
    found = [
        (match.end(), hint)
        for pattern, hint in _RIVALS
        for match in pattern.finditer(text)
        # In the middle of a sentence, "no", "ein" and "code" are just words.
        if hint is Hint.AMOUNT
        or not is_sentence
        or min(text.count(" ", 0, match.start()), text.count(" ", match.end())) <= 2
    ]
    hints = {hint for _, hint in found}
    if hints == {Hint.IDENTIFIER, Hint.DATE}:
        return Hint.NONE
    if is_sentence and Hint.AMOUNT in hints:
        return Hint.AMOUNT
    return max(found, key=lambda pair: pair[0])[1] if found else Hint.NONE
