import datetime
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from formtree.document import Value
from formtree.errors import SetupError
from formtree.values import check_locale, find_conventions, read_value

LOCALES = ["en_US", "en_GB", "en_IN", "de_DE", "fr_FR", "es_ES", "it_IT", "pt_BR", "nl_NL", "ja_JP"]
quick = settings(max_examples=200, derandomize=True, deadline=None)


def read(text, *rest_of_document, question="", locale=None):
    return read_value(text, find_conventions([question, text, *rest_of_document], locale), question)


@pytest.mark.parametrize(
    ("text", "number", "currency"),
    [
        ("1,234.56", "1234.56", None),
        ("1.234,56", "1234.56", None),
        ("3 038,14 EUR", "3038.14", "EUR"),
        ("3\u202f038,14\u00a0€", "3038.14", "EUR"),
        ("1'234.50", "1234.50", None),
        ("CHF 1’234.–", "1234", "CHF"),
        ("1,23,456.00", "123456.00", None),
        ("₹1,23,456", "123456", "INR"),
        ("1.234.567", "1234567", None),
        ("(12.00)", "-12.00", None),
        ("($1,200.00)", "-1200.00", None),
        ("£(12.00)", "-12.00", "GBP"),
        ("(12.00) USD", "-12.00", "USD"),
        ("1,269.12-", "-1269.12", None),
        ("9,32- €", "-9.32", "EUR"),
        ("€ -9,32", "-9.32", "EUR"),
        ("- $ 5.00", "-5.00", None),
        ("−4.50", "-4.50", None),
        ("▲1,200円", "-1200", "JPY"),
        ("120.00 CR", "-120.00", None),
        ("120.00CR", "-120.00", None),
        ("120.00 DR", "120.00", None),
        ("$ 1,500.00", "1500.00", None),
        ("USD $1,500.00", "1500.00", "USD"),
        ("$1,500.00 (CAD)", "1500.00", "CAD"),
        ("R$ 10,50", "10.50", "BRL"),
        ("EUR12,50", "12.50", "EUR"),
        ("Fr. 12.50", "12.50", "CHF"),
        ("Rp.25.000", "25000", "IDR"),
        ("Rp 25,000", "25000", "IDR"),
        ("12,-", "12", None),
        ("CHF 1.200.-", "1200", "CHF"),
        ("1.200,-- €", "1200", "EUR"),
        ("１，２３４．５０", "1234.50", None),
        ("0.125", "0.125", None),
        ("0,125", "0.125", None),
        ("9,9000", "9.9000", None),
        ("1234.567", "1234.567", None),
        ("$.99", "0.99", None),
        ("0", "0", None),
        ("-0.00", "0.00", None),
        (": 42", "42", None),
        ("..... 42.00", "42.00", None),
        ("$***1,500.00", "1500.00", None),
        ("1, 234. 56", "1234.56", None),
        ("1,234 56", "1234.56", None),
        ("$ 1500 00", "1500.00", None),
        ("1500 | 25", "1500.25", None),
        ("10%", "10", None),
        ("7,5 %", "7.5", None),
        ("20 Stk", "20", None),
        ("2 x", "2", None),
        ("1½ hours", "1.5", None),
        ("12 m²", "12", None),
        ("2 CUP", "2", None),
        ("$899.99 S", "899.99", None),
        ("4,99 A", "4.99", None),
        ("1.50-A", "-1.50", None),
        ("12.00 *", "12.00", None),
        ("12.00¹", "12.00", None),
        ("119,00 € (inkl. 19% MwSt)", "119.00", "EUR"),
        ("119,00 € inkl. MwSt.", "119.00", "EUR"),
        ("£45.00/hr", "45.00", "GBP"),
        ("€ 2,5 Mio.", "2500000", "EUR"),
    ],
)
def test_numbers(text, number, currency):
    assert read(text) == Value(number=Decimal(number), currency=currency)


@pytest.mark.parametrize(
    "text",
    [
        *("$", "", "-", "N/A", "00123", "0171 2345678", "+49 30 123456", "(555) 123-4567", "555-1234"),
        *("555.123.4567", "5551234567", "555 123 456", "123-45-6789", "12-3456789", "INV-100", "A4", "12A"),
        *("123 Main Street", "10-20", "1/2", "10:30", "1.2.10", "1,23,45", "10, 20", "- 3 -", "$5 M"),
        *("12.00 15.00", "$5 - $10", "5 € 10 $", "1e5", "NaN", "9" * 5000, "DE89 3704 0044 0532 0130 00"),
        *("March 2021", "March 4", "31.02.2021", "13/13/2021", "July 1 - July 31, 2014", "May 3-14"),
        *("01.03.2021 - 31.03.2021", "3-5 May 2021", "1. bis 15. März 2021", "☐ Yes ☒ No", "(3)"),
        *("Net 30, due 15 May 2021", "March 3, 4 May 2021"),
    ],
)
def test_texts_without_a_value(text):
    assert read(text, locale="en_US") == Value()


@pytest.mark.parametrize(
    "text",
    [
        *("2014-08-03", "2014/8/3", "2014. 8. 3.", "2014-08-03T10:15:00Z", "2014-08-03 10:15:00 +02:00"),
        *("Aug. 3rd, 2014", "August 3 , 2014", "August3,2014", "AUG 03 2014", "03-Aug-14", "3AUG2014"),
        *("Aug-03-14", "3 Aug '14", "the 3rd day of August, 2014", "Sunday, August 3, 2014 at 4:05 PM"),
        *("3. August 2014", "So., 3. Aug. 2014, 16:05 Uhr", "Berlin, den 3. August 2014", "3 août 2014"),
        *("le 3 aout 2014", "domingo, 3 de agosto de 2014", "3 agosto 2014", "3 augustus 2014"),
        *("2014年8月3日", "２０１４年８月３日（日）", "平成26年8月3日", ": 3 August 2014", "2014 Aug 3"),
        *("3 August 2014 (30 days)", "2014-08-03 Sun", "2014年8月3日 16:05"),
    ],
)
def test_dates_that_need_no_evidence(text):
    assert read(text) == Value(date=datetime.date(2014, 8, 3))


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("19 april 2014", "2014-04-19"),
        ("1er février 2021", "2021-02-01"),
        ("mar. 2 mars 2021", "2021-03-02"),
        ("terça-feira, 2 de março de 2021", "2021-03-02"),
        ("4 Sept 2021", "2021-09-04"),
        ("25/03/2021", "2021-03-25"),
        ("3/25/21 4:05pm", "2021-03-25"),
        ("25.03.2021 16.05 Uhr", "2021-03-25"),
        ("04/04/2021", "2021-04-04"),
        ("12/31/49", "2049-12-31"),
        ("12/31/50", "1950-12-31"),
    ],
)
def test_more_dates(text, date):
    assert read(text).date == datetime.date.fromisoformat(date)


def test_check_boxes():
    assert (read("☒"), read("☐")) == (Value(checked=True), Value(checked=False))


@pytest.mark.parametrize(
    ("rest", "number"),
    [
        ([], None),
        (["Invoice", "Amount", "Date"], None),
        (["12,50"], "1234"),
        (["12.50"], "1.234"),
        (["Please pay $12.50 soon"], "1.234"),
        (["12,50", "12.50"], None),
        (["12,50", "13,50", "14,50", "12.50"], "1234"),
        (["12,50", "1.5", "2.5", "Version 3.10"], "1234"),
        (["25.03.2021"], None),
        (["$5,0001"], "1.234"),
        (["Rechnung", "Betrag"], "1234"),
        (["Rechnung", "Betrag", "CHF"], "1.234"),
        (["Total (£)"], "1.234"),
        (["Total (€)"], "1234"),
        (["Factura", "Importe", "Fecha"], None),
        (["Factura", "Importe", "Fecha", "5 €"], "1234"),
        (["Springfield, IL 62704"], "1.234"),
    ],
)
def test_the_document_settles_a_number(rest, number):
    assert read("1.234", *rest).number == (number and Decimal(number))


def test_one_misread_mark_does_not_turn_thousands_into_decimals():
    assert read("$48,000", "$590,50", "$1,850", "6,230").number == 48000
    assert read("$48,000", "$590,50", "$1,850").number is None
    assert read("1,459 €", "58,36 €").number == Decimal("1.459")


@pytest.mark.parametrize("text", ["$1,234", "€1,234", "1.234 €", "£1,234", "¥1,234"])
def test_its_own_sign_settles_an_amount(text):
    assert read(text).number == 1234


@pytest.mark.parametrize(
    ("rest", "month"),
    [
        ([], None),
        (["25/03/2021"], 4),
        (["Shipped on 03/25/2021."], 3),
        (["25/03/2021", "03/25/2021"], None),
        (["25.03.2021", "03/25/2021"], 3),
        (["2021-03-25"], None),
        (["Thank you for your order, and please pay this soon"], None),
        (["$5.00"], None),
        (["USD 5.00"], 3),
        (["£5.00"], 4),
        (["5,00 €"], 4),
        (["1.234,56"], 4),
        (["Facture", "Montant"], 4),
        (["Rechnung", "Betrag", "USD 5,00"], 4),
        (["Redmond WA, 98052"], 3),
        (["Austin, TX", "(512) 555-0100"], 3),
        (["Ann Smith, MD"], None),
        (["London SW1A 1AA", "USD 5.00"], 4),
        (["London SW1A 1AA", "Austin, TX 78701"], None),
        (["IBAN DE89 3704 0044 0532 0130 00"], 4),
        (["Customer ID 12345"], None),
        (["Made in Germany"], None),
    ],
)
def test_the_document_settles_a_date(rest, month):
    date = read("03/04/2021", *rest).date
    assert (date and date.month) == month


def test_the_locale_settles_only_what_the_document_leaves_open():
    assert read("1.234", locale="de_DE").number == 1234
    assert read("1.234", locale="en-US").number == Decimal("1.234")
    assert read("1.234", "12.50", locale="de_DE").number == Decimal("1.234")
    assert read("03/04/2021", locale="en_US").date.month == 3
    assert read("03/04/2021", "25/03/2021", locale="en_US").date.month == 4
    assert read("03/04/2021", locale="ja_JP").date is None
    assert read("21/03/04", locale="ja_JP").date == datetime.date(2021, 3, 4)
    assert read("21/03/04", "請求書です").date == datetime.date(2021, 3, 4)


@pytest.mark.parametrize(
    ("rest", "locale", "currency"),
    [
        ([], None, None),
        ([], "en_AU", "AUD"),
        ([], "de_DE", None),
        (["All amounts in CAD"], "en_US", "CAD"),
        (["CAD drawings"], None, None),
        (["Austin, TX 78701"], "en_AU", "USD"),
        (["Austin, TX 78701", "Toronto ON M5V 2T6"], None, None),
    ],
)
def test_what_a_dollar_sign_means(rest, locale, currency):
    assert read("$5.00", *rest, locale=locale).currency == currency


@pytest.mark.parametrize(
    ("question", "text", "value"),
    [
        ("Invoice No.", "42183017", Value()),
        ("Kundennummer", "6669263", Value()),
        ("Phone:", "555.1234", Value()),
        ("ZIP code", "98052", Value()),
        ("Tax number", "12345", Value()),
        ("Order #", "12-11-21", Value()),
        ("Number of pages", "3", Value(number=3)),
        ("NO. OF STORES", "3", Value(number=3)),
        ("Number of account", "12345", Value()),
        ("Account balance", "1500", Value(number=1500)),
        ("Total (EUR)", "15,00", Value(number=15, currency="EUR")),
        ("Wages", "1500 25", Value(number=Decimal("1500.25"))),
        ("Qty", "3 Kanister", Value(number=3)),
        ("Date", "20210325", Value(date=datetime.date(2021, 3, 25))),
        ("Date", "03042021", Value()),
        ("Date", "1998", Value()),
        ("Date of birth", "25 03 45", Value(date=datetime.date(1945, 3, 25))),
    ],
)
def test_the_question_hints(question, text, value):
    assert read(text, question=question) == value


@pytest.mark.parametrize("name", ["xx_YY", "german", "de_DE; drop", "../en", "_"])
def test_an_unknown_locale_is_a_setup_error(name):
    with pytest.raises(SetupError, match="such as de_DE"):
        check_locale(name)


@quick
@given(st.integers(-(10**11), 10**11), st.sampled_from(LOCALES), st.sampled_from(["EUR", "GBP", "CHF"]))
def test_any_amount_as_a_locale_prints_it(cents, locale, currency):
    number = Decimal(cents).scaleb(-2)
    assert read(format_currency(number, currency, locale=locale)) == Value(number=number, currency=currency)


@quick
@given(
    st.dates(datetime.date(1950, 1, 1), datetime.date(2049, 12, 31)),
    st.sampled_from(LOCALES),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_any_date_as_a_locale_prints_it(date, locale, length):
    assert read(format_date(date, length, locale), locale=locale) == Value(date=date)


@quick
@given(
    st.text() | st.text("0123456789.,'-/:() $€%|元年月日٣½⁄aMay", max_size=20),
    st.sampled_from(["", "Date", "Total"]),
)
def test_any_text_is_at_most_one_finite_value(text, question):
    value = read(text, question=question)
    assert value.number is None or (value.number.is_finite() and value.date is None)
