"""Where a document comes from: its language, and the countries of its addresses and accounts."""

import re
from collections import Counter
from collections.abc import Sequence

from formtree.values.text import fold

# Common words of forms and invoices that none of the other languages here shares. English labels are
# used all over the world, so only the words of English prose count.
_WORDS = {
    "en": "the and for with your please this that from are you will thank have",
    "de": "und der das fur mit von bitte wir ihre sie nicht rechnung rechnungsnummer rechnungsdatum betrag "
    "gesamt gesamtbetrag summe menge preis einzelpreis mwst ust strasse kunde kundennummer lieferung vorname "
    "geburtsdatum unterschrift anzahl bezeichnung beschreibung zahlbar lieferdatum gewicht",
    "fr": "les et pour avec vous votre nous une facture montant quantite prix tva ttc prenom naissance "
    "echeance paiement livraison merci societe unitaire commande poids",
    "es": "los usted fecha importe cantidad precio direccion apellido apellidos nacimiento gracias "
    "descripcion vencimiento impuesto monto",
    "it": "della delle degli il gli che fattura importo quantita prezzo totale indirizzo cognome nascita "
    "grazie descrizione scadenza imponibile codice",
    "pt": "nao uma voce fatura quantidade preco endereco nascimento obrigado descricao vencimento emissao "
    "assinatura morada contribuinte telefone",
    "nl": "het een voor uw wij niet factuur factuurnummer factuurdatum bedrag aantal prijs totaal btw "
    "omschrijving klantnummer geboortedatum handtekening vervaldatum naam",
}
_LANGUAGE_OF_WORD = {word: language for language, words in _WORDS.items() for word in words.split()}
_MIN_WORDS = {"en": 3}
_SCRIPTS = {"ja": re.compile("[ぁ-ヺ円]"), "ko": re.compile("[가-힣]"), "zh": re.compile("[一-鿿]")}

_US_STATES = (
    "A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|P[AR]|RI|S[CD]|T[NX]|UT|"
    "V[AT]|W[AIVY]"
)
_COUNTRY_MARKS = {
    "US": rf"[A-Za-z]{{3}}(?:,? (?!ID)|, ?)(?:{_US_STATES})[.,]? {{0,2}}\d{{5}}(?:-\d{{4}})?(?![\d-])(?! [A-Z][a-z]+$)"
    r"|\bU\.?S\.?A\b|\bUnited States\b|\bInternal Revenue Service\b",
    "CA": r"\b[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b|\bCanada\b",
    "GB": r"\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}$|\bUnited Kingdom\b",
    "AU": r"\b(?:NSW|VIC|QLD|TAS|ACT|WA|SA|NT),? \d{4}$|\bABN:? \d\d ?\d{3}|\bAustralia\b",
    "NZ": r"\bNew Zealand\b",
    "IE": r"\bIreland\b",
    "IN": r"\bGSTIN\b|\bIndia$",
    "SG": r"\bSingapore \d{6}\b",
    "DE": r"\bDE ?\d{9}\b|\bD-\d{5} [A-Z]|\b(?:Deutschland|Germany)\b",
    "AT": r"\bATU ?\d{8}\b|\b(?:Österreich|Austria)\b",
    "CH": r"\bCHE-\d{3}\.|\bCH-\d{4} [A-Z]|\b(?:Schweiz|Suisse|Svizzera|Switzerland)\b",
    "FR": r"\bSIRE[TN]\b|\bFrance$",
    "NL": r"\bNL ?\d{9}B\d\d\b|\b(?:Nederland|Netherlands)\b",
    "BE": r"\bBE ?0\d{9}\b|\b(?:België|Belgique|Belgium)\b",
    "ES": r"\b(?:España|Spain)\b",
    "IT": r"\bIT ?\d{11}\b|\b(?:Italia|Italy)\b",
    "PT": r"\bPortugal\b",
    "BR": r"\bCNPJ\b|\bBra[sz]il$",
    "MX": r"\bRFC:? [A-Z]{3,4}\d{6}|(?<!New )\bM[eé]xico\b",
}
_COUNTRY = re.compile("|".join(f"(?P<{code}>{marks})" for code, marks in _COUNTRY_MARKS.items()))
_IBAN = re.compile(r"\b([A-Z]{2})\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?\b")
_DIALLING_CODES = {
    "31": "NL", "32": "BE", "33": "FR", "34": "ES", "39": "IT", "41": "CH", "43": "AT", "44": "GB",
    "49": "DE", "52": "MX", "55": "BR", "61": "AU", "64": "NZ", "81": "JP", "86": "CN", "91": "IN",
}  # fmt: skip
_PHONE = re.compile(r"\+ ?(\d\d)(?:[ ()/-]{0,2}\d){8,}")


def find_language(texts: Sequence[str]) -> str | None:
    """The language that clearly leads, if any does."""
    text = " ".join(texts)
    if not text.isascii():
        for language, script in _SCRIPTS.items():
            if len(script.findall(text)) >= max(2, len(text) // 100):
                return language
    words = set(re.findall(r"[a-z]{2,}", fold(text)))
    counts = Counter(_LANGUAGE_OF_WORD[word] for word in words if word in _LANGUAGE_OF_WORD)
    (language, count), (_, rival) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    return language if count >= max(_MIN_WORDS.get(language, 2), 2 * rival) else None


def find_countries(texts: Sequence[str]) -> set[str]:
    countries = set()
    for text in texts:
        countries.update(str(match.lastgroup) for match in _COUNTRY.finditer(text))
        countries.update(match[1] for match in _IBAN.finditer(text) if _is_iban(match[0]))
        countries.update(_DIALLING_CODES[code] for code in _PHONE.findall(text) if code in _DIALLING_CODES)
    return countries


def _is_iban(text: str) -> bool:
    compact = text.replace(" ", "")
    return int("".join(str(int(character, 36)) for character in compact[4:] + compact[:4])) % 97 == 1
