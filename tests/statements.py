"""Bank statements over several pages, in layouts that no model has learned from, with their transactions."""

import datetime
import io
import random
import textwrap
from decimal import Decimal
from types import SimpleNamespace

from faker import Faker
from reportlab.pdfgen.canvas import Canvas

WORDS = {
    "en": {
        "title": ["Account Statement", "Bank Statement", "Checking Statement"],
        "date": ["Date", "Posting Date", "Posted", "Trans. date"],
        "value": ["Value Date", "Effective date"],
        "text": ["Description", "Details", "Particulars", "Transaction details"],
        "sides": [
            ("Debit", "Credit"),
            ("Paid out", "Paid in"),
            ("Withdrawals", "Deposits"),
            ("Money out", "Money in"),
        ],
        "amount": "Amount",
        "balance": ["Balance", "Running balance"],
        "ends": [
            ("Opening balance", "Closing balance"),
            ("Beginning Balance", "Ending Balance"),
            ("Previous balance", "New balance"),
        ],
        "carried": ("Balance carried forward", "Balance brought forward"),
        "issued": "Statement date",
        "kinds": ["Card purchase", "Direct debit", "Transfer", "Standing order", "ACH", "POS 4471"],
    },
    "de": {
        "title": ["Kontoauszug"],
        "date": ["Datum", "Buchungstag"],
        "value": ["Wert", "Valuta"],
        "text": ["Verwendungszweck", "Buchungstext"],
        "sides": [("Soll", "Haben"), ("Belastung", "Gutschrift")],
        "amount": "Betrag",
        "balance": ["Saldo"],
        "ends": [("Alter Kontostand", "Neuer Kontostand"), ("Anfangssaldo", "Endsaldo")],
        "carried": ("Übertrag", "Übertrag"),
        "issued": "Auszugsdatum",
        "kinds": ["Kartenzahlung", "Dauerauftrag", "Überweisung", "SEPA-Einzug"],
    },
}
DATES = {
    "en_US": ["%m/%d/%Y", "%m/%d", "%b %d", "%Y-%m-%d", "%m/%d/%y"],
    "en_GB": ["%d/%m/%Y", "%d %b %y", "%d %b", "%d %b %Y"],
    "de_DE": ["%d.%m.%Y", "%d.%m.", "%d.%m.%y"],
}
LEFT, RIGHT, TOP, BOTTOM = 45, 550, 800, 70


class Statement:
    """`transactions` are (date, description, amount). With `spoilt`, one printed amount is off by ten."""

    def __init__(self, seed, spoilt=False):
        self.rng = rng = random.Random(seed)
        self.locale = rng.choice(["en_US", "en_GB", "de_DE"])
        self.faker, self.words = Faker(self.locale), WORDS[self.locale[:2]]
        self.faker.seed_instance(seed)
        self.style = SimpleNamespace(
            font=rng.choice(["Helvetica", "Times-Roman", "Courier"]),
            size=rng.uniform(7, 9),
            dates=rng.choice(DATES[self.locale]),
            signs=rng.choice(["sides", "sides", "minus", "trailing", "marks"]),
            has_balance=rng.random() < 0.7,
            has_value_date=rng.random() < 0.25,
            repeats_dates=rng.random() < 0.75,
            repeats_headings=rng.random() < 0.8,
            carries=rng.random() < 0.4,
            amount_line=rng.choice([0, 0, 0, -1]),
            rules=rng.choice(["none", "rows", "stripes"]),
            padding=rng.choice([0, 2, 5]),
        )
        self.opening = Decimal(rng.randrange(20_000, 2_000_000)) / 100
        day, self.transactions = datetime.date(2025, rng.randint(1, 12), 14), []
        for _ in range(rng.randint(50, 110)):
            day += datetime.timedelta(days=rng.choice([0, 0, 0, 1]))
            text = f"{rng.choice(self.words['kinds'])} {self.faker.company()}"
            text += f" Ref {rng.randrange(10**6)}" * (rng.random() < 0.35)
            amount = Decimal(int(10 ** rng.uniform(2, 5.3))) / 100
            self.transactions.append((day, text, amount if rng.random() < 0.33 else -amount))
        self.closing = self.opening + sum(amount for _, _, amount in self.transactions)
        self.spoilt = rng.randrange(len(self.transactions)) if spoilt else None

    def money(self, amount, signed=True):
        text = f"{abs(amount):,.2f}"
        text = text.translate(str.maketrans(",.", ".,")) if self.locale == "de_DE" else text
        if signed and self.style.signs == "marks":
            return f"{text} {(('H', 'S') if self.locale == 'de_DE' else ('CR', 'DR'))[amount < 0]}"
        return (
            text
            if amount >= 0 or not signed
            else f"{text}-"
            if self.style.signs == "trailing"
            else f"-{text}"
        )

    def pdf(self):
        file, style, words, rng = io.BytesIO(), self.style, self.words, self.rng
        self.canvas = Canvas(file, (595, 842), invariant=True)
        figures = list(rng.choice(words["sides"])) if style.signs == "sides" else [words["amount"]]
        figures += [rng.choice(words["balance"])] * style.has_balance
        self.rights = [RIGHT - 9 * style.size * at for at in reversed(range(len(figures)))]
        texts = [rng.choice(words[key]) for key in ("date", *["value"] * style.has_value_date, "text")]
        self.lefts = [LEFT + 9 * style.size * at for at in range(len(texts))]
        self.headings, (opening, closing) = (texts, figures), rng.choice(words["ends"])
        self.draw_top(opening, closing if (in_summary := rng.random() < 0.6) else None)
        balance, last_day = self.opening, None
        letters = int((self.rights[0] - 8 * style.size - self.lefts[-1]) / (0.6 * style.size))
        for number, (day, text, amount) in enumerate(self.transactions):
            lines = textwrap.wrap(text, max(letters, 16), break_on_hyphens=False)
            if self.y - len(lines) * style.size * 1.25 < BOTTOM:
                self.turn_page(balance)
            balance += amount
            amount += 10 * (number == self.spoilt)
            dates = [day.strftime(style.dates) * (style.repeats_dates or day != last_day)] * (len(texts) - 1)
            sides = [self.money(amount, False) * ((amount > 0) == side) for side in (False, True)]
            numbers = (sides if style.signs == "sides" else [self.money(amount)]) + [self.money(balance)]
            self.draw_row(dates, lines, numbers, number)
            last_day = day
        if not in_summary or rng.random() < 0.5:
            self.draw_row(
                [""] * (len(texts) - 1), [closing], [""] * (len(figures) - 1) + [self.money(balance)]
            )
        self.draw_footer()
        self.canvas.save()
        return file.getvalue()

    def draw_top(self, opening, closing):
        canvas, last = self.canvas, self.transactions[-1][0]
        canvas.setFont("Helvetica-Bold", 15)
        canvas.drawString(LEFT, TOP, f"{self.faker.last_name()} Bank")
        canvas.drawRightString(RIGHT, TOP, self.rng.choice(self.words["title"]))
        canvas.setFont(self.style.font, 9)
        for at, line in enumerate([self.faker.name(), *self.faker.address().split("\n")]):
            canvas.drawString(LEFT, TOP - 40 - 12 * at, line)
        issued = last.strftime({"en_US": "%m/%d/%Y", "en_GB": "%d/%m/%Y", "de_DE": "%d.%m.%Y"}[self.locale])
        pairs = [
            (self.words["issued"], issued),
            (opening, self.money(self.opening)),
            (closing, self.money(self.closing)),
        ]
        for at, (caption, value) in enumerate(pair for pair in pairs if pair[0]):
            canvas.drawString(350, TOP - 40 - 14 * at, caption)
            canvas.drawRightString(RIGHT, TOP - 40 - 14 * at, value)
        self.y = TOP - 130
        self.draw_headings()

    def draw_headings(self):
        self.canvas.setFont("Helvetica-Bold", self.style.size)
        texts, figures = self.headings
        self.draw_row(texts[:-1], texts[-1:], figures, is_heading=True)
        self.canvas.line(LEFT, self.y + self.style.size, RIGHT, self.y + self.style.size)
        self.y -= 3

    def draw_row(self, dates, lines, numbers, number=0, is_heading=False):
        canvas, style, step = self.canvas, self.style, self.style.size * 1.25
        height = len(lines) * step + style.padding
        if style.rules == "stripes" and number % 2:
            canvas.setFillGray(0.92)
            canvas.rect(LEFT - 2, self.y + style.size - height, RIGHT - LEFT + 4, height, 0, 1)
            canvas.setFillGray(0)
        elif style.rules == "rows" and style.padding:
            canvas.line(LEFT, self.y + style.size + 1, RIGHT, self.y + style.size + 1)
        canvas.setFont("Helvetica-Bold" if is_heading else style.font, style.size)
        for x, text in zip(self.lefts, dates, strict=False):
            canvas.drawString(x, self.y, text)
        for at, line in enumerate(lines):
            canvas.drawString(self.lefts[-1], self.y - at * step, line)
        for x, text in zip(self.rights, numbers, strict=False):
            canvas.drawRightString(x, self.y - style.amount_line % len(lines) * step, text)
        self.y -= height

    def turn_page(self, balance):
        blank, carried = [""] * (len(self.lefts) - 1), [""] * (len(self.rights) - 1) + [self.money(balance)]
        if self.style.carries:
            self.draw_row(blank, self.words["carried"][:1], carried)
        self.draw_footer()
        self.canvas.showPage()
        self.y = TOP - 20
        if self.style.repeats_headings:
            self.draw_headings()
        if self.style.carries:
            self.draw_row(blank, self.words["carried"][1:], carried)

    def draw_footer(self):
        self.canvas.setFont("Helvetica", 7)
        self.canvas.drawRightString(
            RIGHT, 30, f"{'Seite' if self.locale == 'de_DE' else 'Page'} {self.canvas.getPageNumber()}"
        )
