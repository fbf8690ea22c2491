"""What the name of a business looks like, and the address and contact details that go with it."""

import re
from collections.abc import Iterator

from formtree.document_types.layout import Span
from formtree.document_types.wordings import key_of, keys_of, tokenize
from formtree.values.text import any_of, fold

_SPELLED_FORMS = any_of(
    r"g?gmbh mbh ges\.?m\.?b\.?h ohg gbr kgaa partg(?:\smbb)? ltd limited inc incorporated corp "
    r"corporation l\.?l\.?c llp plc pllc pty pte pvt gmbh\s?(?:&|und)\s?co\.?\s?kg s\.?a\.?r\.?l sàrl sasu "
    r"eurl selarl s\.?r\.?l\.?s? s\.p\.a s\.n\.c s\.a\.s s\.l\.u s\.a\.u s\.a\.\sde\sc\.v lda ltda "
    r"unipessoal eireli b\.v n\.v v\.o\.f bvba sprl cvba e\.k e\.v s\.a s\.l sp\.\sz\so\.\s?o s\.r\.o kft "
    r"bhd a/s \(?haftungsbeschränkt\) &\sco co\. s\.[acl]\.[a-z](?:\.[a-z])? s\.\s?coop s\.c"
)
# These are words or initials too, so only capitals count.
_LETTER_FORMS = any_of("AG KG UG SE SA SAS SL SLU SNC SpA SPA BV NV VOF LP AB ApS Oy eG SCI PC")
_FORM = rf"(?:(?i:{_SPELLED_FORMS})|{_LETTER_FORMS})(?![\w])\.?"
_LEGAL_FORM = re.compile(rf"(?<=[\w).'!])(?:,? |,){_FORM}(?:,? {_FORM})*")
_SEPARATOR = re.compile(rf"\s*[|•·●▪◆■]\s*| [-/*+I] |[,;](?! ?{_FORM})\s*|:\s+|\s{{2,}}")
_JOINING_WORDS = "& + and of the und für de du des la le et y e di da do van der en"
_JOINERS = frozenset(_JOINING_WORDS.split())
_PARTNERS = re.compile(r"(?:[A-ZÀ-Ý][^\s\d,]+,? ){1,3}(?i:&|and|und|et|y|e|en) [A-ZÀ-Ý]")
_GREETING = re.compile(
    r"(?i)(?:welcome to|thanks?(?: you)? for \w+(?: \w+)? at|willkommen bei|bienvenue chez"
    r"|bienvenido a|welkom bij|(?:copyright )?©(?: ?\d{4})?|firma|fa\.|société|name) +"
)
_NO_NAME = re.compile(
    r"^(?:thank|welcome|please|page\b|pagina|seite|dear|sehr geehrte|vielen dank|merci|gracias|grazie|bedankt"
    r"|obrigad|bonjour|hello|hi\b|mr\b|mrs\b|ms\b|herrn?\b|frau\b|monsieur|madame|dhr\b|mevr|sra?\b|sig\b"
    r"|tel\b|telef|phone|fax\b|e-?mail|web\b|your |ihre? |votre |uw |store\b|customer|order\b|table\b|bic\b)"
    r"|@|www\.|https?:|[?%=#]"
)
_GENERIC = keys_of(
    "original copy duplicate paid draft unpaid bezahlt payé payée acquittée pagado pagada pagato pago "
    "betaald void overdue kopie duplikat copia copie duplicata duplicado logo tax vat sales statement "
    "summary details description receipt invoice bill rechnung facture factura fattura fatura factuur "
    "quittung kassenbon ticket recibo ricevuta scontrino kassabon beleg for recipient commercial credit "
    "note gutschrift avoir address adresse contact kontakt bank bankverbindung payment terms notes "
    "information info quantity qty amount price total item items unit date number no service services "
    "cash retail proforma official simplified united states kingdom usa uk deutschland germany france "
    "españa spain italia italy portugal nederland netherlands belgië belgique belgium österreich austria "
    "schweiz suisse switzerland canada australia india ireland brasil méxico the and of to from"
)
_TITLE = re.compile(
    r"(?i)\s+(?:tax |sales )?(?:invoice|receipt|statement|rechnung|facture|factura|fattura|fatura|factuur)$"
)
STREET = re.compile(
    r"\d.*\b(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|hwy|highway|pkwy|suite|floor"
    r"|place|plaza|court|square|rue|chemin|allee|quai|route|impasse)\b|\bp\.? ?o\.? box|\bpost(?:fach|bus)\b"
    r"|(?:str|strasse|weg|platz|gasse|allee|ring|damm|straat|laan|plein|gracht|kade|singel)\b\.? ?\d"
    r"|^(?:via|viale|piazza|corso|calle|c/|avda|avenida|av\.|paseo|plaza|rua|praca|largo|rue|avenue)\b"
)
_POSTCODE = re.compile(
    r"(?:^|[ -]|[^\d],)\d{4,5}(?:-\d{3})?,? ?(?:[A-Z]{2} )?[A-ZÀ-Ý][^\W\d]{2}"
    r"|\b[A-Z]{2},? ?\d{4,5}(?:-\d{4})?\b(?![./-])"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|[^\W\d], ?[A-Z]{2}$"
    r"|[^\W\d],? [- ]*\d{5,6}$"
)
_CONTACT = re.compile(
    r"@|www\.|https?:|\b(?:tel|tele[fp]\w*|phone|ph|fax|fon|tlf|tfno|mobile?|e-?mail|iban|bic|hr[ab]|amtsgericht"
    r"|geschaftsfuhr\w*|siret|siren|rcs|kvk|abn|registered|capital|rea)\b"
    r"|\(?\d{3}\)?[ .-]{0,2}\d{3}[ .-]\d{4}\b|\+\d\d[ \d()-]{7}"
)
_BANK = re.compile(r"bank\b|\bbank|\bban(?:que|co|ca)\b|sparkasse|\bcaixa|credit agricole|paribas|\bpaypal\b")
_DOMAIN = re.compile(
    r"(?:@|www\.|https?://)(?:[\w-]+\.)*?([\w-]{3,})\.(?:com?\.)?[a-z]{2,6}\b(?!\.\w)|\b([\w-]{3,})\.com\b"
)
_MAIL_HOSTS = keys_of("gmail hotmail outlook yahoo gmx web icloud aol orange example mail live")
_LONGEST_NAME_WORDS = 7


def segments(span: Span) -> Iterator[Span]:
    """The parts of "Acme Ltd · 1 High St · Leeds"."""
    position = 0
    for separator in _SEPARATOR.finditer(span.text):
        if separator[0] == ", " and _are_partners(
            span.text[position : separator.start()], span.text[separator.end() :]
        ):
            continue
        if separator.start() > position:
            yield span.within(position, separator.start())
        position = separator.end()
    if position < len(span.text):
        yield span.within(position, len(span.text))


def _are_partners(before: str, after: str) -> bool:
    """The comma in "Hale, Ward and Young" ends no name."""
    more = _PARTNERS.match(after)
    return bool(more) and not re.search(r"\d", before) and not has_legal_form(before)


def name_in(segment: Span) -> Span | None:
    """A name with a legal form may stand inside a sentence. Any other must stand alone."""
    text = segment.text
    start = len(text) - len(text.lstrip(" *-:.\"'"))
    if greeting := _GREETING.match(text, start):
        start = greeting.end()
    if form := _LEGAL_FORM.search(text, start):
        start += _name_start(text[start : form.start()])
        return segment.within(start, form.end()) if _has_letters(text[start : form.start()], 2) else None
    end = len(_TITLE.sub("", text.rstrip(" *-:™®!\"'")))
    return segment.within(start, end) if _is_bare_name(text[start:end]) else None


def goes_on(line: str, below: str) -> bool:
    """A name is wrapped if its line ends in "&", or the next holds only "& Sons" or its legal form."""
    if has_legal_form(line) or re.search(r"[\d:]", below):
        return False
    form = _LEGAL_FORM.search(f"x {below}")
    is_only_form = form is not None and form.span() == (1, len(below) + 2)
    return is_only_form or line.split()[-1] in _JOINERS or below.startswith("& ")


def has_legal_form(name: str) -> bool:
    return bool(_LEGAL_FORM.search(name))


def core_of(name: str) -> str:
    """Equal for "ACME, Inc." and "Acme"."""
    return key_of(_LEGAL_FORM.sub("", name).removesuffix("TM"))


def is_address(text: str) -> bool:
    return bool(_POSTCODE.search(text) or STREET.search(fold(text)))


def is_contact(text: str) -> bool:
    return bool(_CONTACT.search(fold(text)))


def is_bank(name: str) -> bool:
    return bool(_BANK.search(fold(name)))


def domains(text: str) -> set[str]:
    found = {key_of(match[1] or match[2]) for match in _DOMAIN.finditer(text.lower())}
    return found - _MAIL_HOSTS


def _name_start(text: str) -> int:
    """Where the capitals begin in "sold by Acme Tools". A short text is all name: "mobilcom debitel"."""
    words = list(re.finditer(r"\S+", text))
    first = len(words) - 1
    while first > 0 and len(words) - first < _LONGEST_NAME_WORDS:
        word = words[first - 1][0]
        if not (word[0].isupper() or word in _JOINERS or (len(words) <= 3 and word not in ("by", "to"))):
            break
        first -= 1
    while 0 < first < len(words) - 1 and words[first][0] in _JOINERS:
        first += 1
    return words[first].start() if words else 0


def _has_letters(text: str, count: int) -> bool:
    return sum(map(str.isalpha, text)) >= count


def _is_bare_name(text: str) -> bool:
    words = text.split()
    if (
        not _has_letters(text, 3)
        or len(words) > _LONGEST_NAME_WORDS
        or re.search(r"\d{3}|\d[.,/:]\d|:", text)
    ):
        return False
    if _NO_NAME.search(fold(text)) or is_address(text) or re.search(r"[a-z]{3} \d+ ?[a-z]?$| \d+ .*\d", text):
        return False
    lower_case = sum(word.islower() and word not in _JOINERS for word in words)
    if lower_case >= 3 or (2 * lower_case >= len(words) > 1 and text.endswith(".")):
        return False  # a slogan or a sentence
    return not all(token.key in _GENERIC or token.key.isdecimal() for token in tokenize(text))
