"""What the name of a business looks like, and the address and contact details that go with it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import fuzz

from formtree.layout.part import Span
from formtree.layout.wordings import key_of, keys_of, tokenize
from formtree.values.text import any_of, fold

_SPELLED_FORMS = any_of(
    r"g?gmbh mbh ges\.?m\.?b\.?h ohg gbr kgaa partg(?:\smbb)? ltd limited inc incorporated corp "
    r"corporation l\.?l\.?c llp plc pllc pty pte pvt gmbh\s?(?:&|und)\s?co\.?\s?kg s\.?a\.?r\.?l sàrl sasu "
    r"eurl selarl s\.?r\.?l\.?s? s\.p\.a s\.n\.c s\.a\.s s\.l\.u s\.a\.u s\.a\.\sde\sc\.v lda ltda "
    r"unipessoal eireli b\.v n\.v v\.o\.f bvba sprl cvba e\.k e\.v s\.a s\.l sp\.\sz\so\.\s?o s\.r\.o kft "
    r"bhd sdn\.?\s?bhd s/b berhad d\.o\.o d\.d spol\. a\.s uab oyj a/s \(?haftungsbeschränkt\) "
    r"&\sco co\. s\.[acl]\.[a-z](?:\.[a-z])? s\.\s?coop s\.c"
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
    r"|bienvenido a|welkom bij|(?:copyright )?©(?: ?\d{4})?|firma|fa\.|société|name|remit to:?|pay to:?) +"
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
_STREET = re.compile(
    r"\d.*\b(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|hwy|highway|pkwy|suite|floor"
    r"|place|plaza|court|square|rue|chemin|allee|quai|route|impasse)\b|\bp\.? ?o\.? box|\bpost(?:fach|bus)\b"
    r"|(?:str|strasse|weg|platz|gasse|allee|ring|damm|straat|laan|plein|gracht|kade|singel)\b\.? ?\d"
    r"|^(?:via|viale|piazza|corso|calle|c/|avda|avenida|av\.|paseo|plaza|rua|praca|largo|rue|avenue)\b"
    r"|\b(?:jalan|jln|ulica|ulice|ul|utca|caddesi|sokak|strada|iela|gatve)\b"
    r"|(?:gatan|vagen|gade|vej|veien|gata|katu|tie|cesta)\b\.? ?\d"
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
_DOMAIN = re.compile(
    r"(?:@|www\.|https?://)(?:[\w-]+\.)*?([\w-]{3,})\.(?:com?\.)?[a-z]{2,6}\b(?!\.\w)|\b([\w-]{3,})\.com\b"
)
_MAIL_HOSTS = keys_of("gmail hotmail outlook yahoo gmx web icloud aol orange example mail live")
_LONGEST_NAME_WORDS = 7
_SHORTEST_STEM = 4
_LONGEST_ADDITION = 25  # letters
_SHORTEST_BEGINNING = 10  # letters
_SAME_NAME, _SAME_SPELLING = 85, 90  # of 100


def segments(span: Span) -> Iterator[Span]:
    """Yield the parts of a line such as "Acme Ltd · 1 High St · Leeds"."""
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
    """Return whether the comma between the two is inside a name, as in "Hale, Ward and Young"."""
    more = _PARTNERS.match(after)
    return bool(more) and not re.search(r"\d", before) and not has_legal_form(before)


def name_in(segment: Span) -> Span | None:
    """Return the business's name in a segment, if any. One without a legal form must be the whole segment."""
    text = segment.text
    start = len(text) - len(text.lstrip(" *-:.\"'"))
    if greeting := _GREETING.match(text, start):
        start = greeting.end()
    if form := _LEGAL_FORM.search(text, start):
        start += _name_start(text[start : form.start()])
        return segment.within(start, form.end()) if _has_letters(text[start : form.start()], 2) else None
    end = len(_TITLE.sub("", text.rstrip(" *-:™®!\"'")))
    return segment.within(start, end) if is_bare_name(text[start:end]) else None


def names_in(line: Span) -> Iterator[Span]:
    """Yield the names in a line. One without a legal form must open the line, or it could be a town."""
    for index, segment in enumerate(segments(line)):
        found = name_in(segment)
        if found and (index == 0 or has_legal_form(found.text)):
            yield found


def is_one_line_address(line: Span) -> bool:
    """Return whether the line is like "Acme Ltd · 1 High St · 12345 Town", as above an envelope's window."""
    parts = list(segments(line))
    if len(parts) < 3 or ":" in line.text[: parts[1].start - line.start] or not name_in(parts[0]):
        return False
    has_street = sum(bool(re.search(r"\d", part.text)) for part in parts[1:]) >= 2
    return has_street and any(is_address(part.text) for part in parts[1:])


def includes(name: str, other: str) -> bool:
    """Return whether a name is the other one, perhaps misread, with at most a few more words."""
    longer, shorter = core_of(name), core_of(other)
    if len(shorter) < _SHORTEST_STEM or not -2 <= len(longer) - len(shorter) < _LONGEST_ADDITION:
        return longer == shorter or key_of(name.split()[0]) == shorter
    return fuzz.partial_ratio(longer, shorter) >= _SAME_NAME


def covers(name: str, other: str) -> bool:
    """Return whether a name says all that the other does, perhaps with a few more words or a wrong letter."""
    own, wanted = core_of(name), core_of(other)
    if wanted in own:
        return len(own) - len(wanted) < _LONGEST_ADDITION
    is_shortened = len(own) >= _SHORTEST_BEGINNING and wanted.startswith(own)
    return is_shortened or fuzz.ratio(own, wanted) >= _SAME_SPELLING


def goes_on(line: str, below: str) -> bool:
    """Return whether a name continues below: it ends in "&", or the next line is "& Sons" or "Ltd"."""
    if has_legal_form(line) or re.search(r"[\d:]", below):
        return False
    form = _LEGAL_FORM.search(f"x {below}")
    is_only_form = form is not None and form.span() == (1, len(below) + 2)
    return is_only_form or line.split()[-1] in _JOINERS or below.startswith("& ")


@lru_cache(maxsize=4096)
def has_legal_form(name: str) -> bool:
    return bool(_LEGAL_FORM.search(name))


@lru_cache(maxsize=4096)
def core_of(name: str) -> str:
    """Return a key without the legal form, which is the same for "ACME, Inc." and "Acme"."""
    return key_of(without_legal_form(name).removesuffix("TM"))


def without_legal_form(name: str) -> str:
    return _LEGAL_FORM.sub("", name)


@lru_cache(maxsize=4096)
def is_address(text: str) -> bool:
    return bool(_POSTCODE.search(text) or _STREET.search(fold(text)))


@lru_cache(maxsize=4096)
def is_contact(text: str) -> bool:
    return bool(_CONTACT.search(fold(text)))


def domains(text: str) -> set[str]:
    found = {key_of(match[1] or match[2]) for match in _DOMAIN.finditer(text.lower())}
    return found - _MAIL_HOSTS


def _name_start(text: str) -> int:
    """Return where the capitals begin in "sold by Acme Tools". A text of up to three words is all name."""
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


def is_bare_name(text: str) -> bool:
    """Return whether the text could be a business's name although it has no legal form."""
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
    return not is_generic(text)


def is_generic(text: str) -> bool:
    """Return whether the text has only words that any bill may print, such as "Original" or "Total"."""
    return all(token.key in _GENERIC or token.key.isdecimal() for token in tokenize(text))
