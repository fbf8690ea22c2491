"""Till receipts, tickets, fuel slips and card slips, with the clutter that real ones have."""

from decimal import Decimal

from model_training.generated.author import Author, Field
from model_training.generated.bills.parties import logo
from model_training.generated.bills.roll import Roll
from model_training.generated.bills.sums import Item
from model_training.generated.bills.till_items import TillItems
from model_training.generated.bills.till_totals import print_card_slip, print_totals
from model_training.generated.canvas import LEFT, DrawnPage, header, text_block
from model_training.generated.parts import text
from model_training.generated.parts.pairs import pair_list, pair_run
from model_training.generated.values import cents

_NUMBERS = "####|####|#####|######|###|##|0000####|#-######|??#######|####/##/####"


def till_receipt(author: Author, role: str) -> list[DrawnPage]:
    """Return a receipt whose role is `till`, `ticket`, `fuel` or `card_slip`."""
    rng, values, roll = author.rng, author.values, Roll(author)
    author.prints_signs = rng.chance(0.3)
    if not author.is_answerable and rng.chance(0.22):
        values.inflate()
    shop = author.say("shop").format(values.of(rng.pick("last_name", "last_name", "first_name", "city")))
    shop = shop if role == "till" and not rng.chance(values.region.company_share) else values.issuer
    shop = shop.upper() if rng.chance(0.4) else shop
    name_place = rng.weighted({"head": 6, "logo_and_head": 2.5, "logo": 1, "foot": 0.8, "": 0.3})
    number_place = rng.weighted({"head": 5, "title": 0.8, "foot": 1.5, "": 3.5})
    date_place = rng.weighted({"head": 6, "foot": 3, "both": 1.5, "": 0.2})
    tax_id_place = rng.weighted({"head": 3, "foot": 2, "": 12 if author.values.adds_sales_tax else 1.5})
    if name_place:
        author.answers.record("vendor", shop)

    _print_shop(author, roll, shop, name_place)
    _print_tax_id(author, roll, tax_id_place == "head")
    roll.separate()
    if role != "card_slip":
        _print_title(author, roll, number_place == "title")
    _print_details(author, roll, number_place == "head", date_place in ("head", "both"), role == "till")
    roll.separate()
    if role == "card_slip":
        total = values.amount(0.5, 2.3)
        author.answers.record("total", total)
        print_card_slip(author, roll, total)
    else:
        print_totals(author, roll, _print_items(author, roll, role), is_brief=role == "ticket")
    roll.separate()
    _print_details(author, roll, number_place == "foot", date_place in ("foot", "both"), False)
    _print_tax_id(author, roll, tax_id_place == "foot")
    _print_foot(author, roll, shop if name_place == "foot" else "")
    return roll.drawn_pages()


def _print_shop(author: Author, roll: Roll, shop: str, place: str) -> None:
    rng, values = author.rng, author.values
    if rng.chance(0.1):
        roll.print(author.say(rng.pick("card_slip", "thanks", "slogan")))
    elif rng.chance(0.1):  # a bookkeeper's note
        note = rng.pick(
            author.say("goods").lower(), values.of("name").lower(), rng.fill("?#####"), rng.fill("???")
        )
        roll.print(note, rng.uniform(1, 2), align=rng.pick(LEFT, roll.align))
    if place == "logo_and_head":
        roll.add(logo(author, rng.pick(shop, max(shop.split(), key=len)), roll.width, roll.align))
    trade = author.say("trade") if place not in ("foot", "") and rng.chance(0.25) else ""
    trade_comes_first = place == "head" and rng.chance(0.5)
    roll.print(trade * trade_comes_first)
    if place == "logo":
        roll.print(shop.replace(" ", "\n", rng.pick(0, 1)), rng.uniform(1.6, 3))
    if place.startswith("logo") and rng.chance(0.3):
        roll.print(author.say("slogan"))
    if place.endswith("head"):
        forms = (
            shop,
            shop,
            shop,
            shop,
            f"* {shop} *",
            shop.replace(" ", "\n", 1),
            f"{shop} #{rng.fill('###')}",
            f"{shop} ({rng.fill('######-?')})" if shop.casefold() == values.issuer.casefold() else shop,
        )
        roll.print(rng.pick(*forms), rng.pick(1, 1, 1, 1.3, 1.8))
    roll.print(trade * (not trade_comes_first))
    if place not in ("foot", "") and rng.chance(0.15):
        roll.print(values.of("city"))  # the branch
    if place not in ("foot", "") and rng.chance(0.25):
        roll.print(author.say("operator").format(values.of(rng.pick("company", "name"))))
    if rng.chance(0.9):
        roll.print(values.address().replace("\n", rng.pick("\n", "\n", ", ")))
    if rng.chance(0.7):
        contact = author.filled("contact", 1, rng.pick(1, 1, 3))
        if rng.chance(0.3):
            roll.print(values.of("phone"))
        else:
            roll.add(pair_run(author, contact, roll.width, align=roll.align))
    if rng.chance(0.25):
        roll.print(f"www.{''.join(filter(str.isalpha, shop.lower()))}.{values.region.locale[-2:].lower()}")


def _print_tax_id(author: Author, roll: Roll, is_here: bool) -> None:
    if is_here:
        field = author.text_field("vendor_tax_id", author.values.valid_tax_id(), "vendor_tax_id")
        roll.add(pair_list(author, [field], roll.width, layout="inline", align=roll.align))


def _print_title(author: Author, roll: Roll, is_numbered: bool) -> None:
    rng, title = author.rng, author.say("title_till")
    if is_numbered:
        author.answers.record("invoice_number", author.values.document_number)
        roll.add(text.numbered_title(author, title, roll.width, roll.align))
    elif rng.chance(0.35):
        title, scale = rng.pick(title, title.upper(), f"* {title.upper()} *"), rng.pick(1, 1, 1.4, 1.8)
        roll.add(
            text_block(header(), title, roll.font.scaled(scale).bolded(scale > 1), roll.width, roll.align)
        )


def _print_details(author: Author, roll: Roll, numbered: bool, dated: bool, served: bool) -> None:
    rng, values = author.rng, author.values
    fields = [
        Field(author.styled(key), rng.fill(rng.pick("#", "##", "##", "###", "####")))
        for key in author.several("till_number", rng.pick(0, 1, 2, 3) if served else rng.pick(0, 0, 1))
    ]
    if served and rng.chance(0.55):
        fields.append(author.text_field("server", values.of("first_name")))
    if served and rng.chance(0.25):
        fields = author.filled("till", 1, 4)
    if numbered:
        fields.append(
            author.text_field("receipt_number", rng.fill(rng.choice(_NUMBERS.split("|"))), "invoice_number")
        )
    line = ""
    if dated:
        day, time = author.day(0, "invoice_date"), values.of("time")
        line = rng.pick(f"{day} {time}", f"{day} {time}", f"{time} {day}", day)
        if rng.chance(0.3):
            fields.append(author.text_field("column_date", line.removeprefix(f"{time} ")))
            line = ""
        elif rng.chance(0.3):
            line += rng.fill(rng.pick(" #### ## ####", " ###### ###", " ?## ?####"))
    if line and rng.chance(0.5):
        roll.print(line, align=rng.pick(LEFT, roll.align))
        line = ""
    roll.print_pairs(rng.shuffled(fields))
    roll.print(line, align=rng.pick(LEFT, roll.align))


def _print_items(author: Author, roll: Roll, role: str) -> list[Item]:
    rng, values = author.rng, author.values
    if role == "till":
        printer = TillItems(author, roll.width)
        roll.add(printer.table(rng.pick(1, 2, 2, 3, 4, 6, rng.randint(3, 22))))
        items = printer.items
    elif role == "fuel":
        litres, price = cents(rng.uniform(8, 70)), Decimal(rng.randint(1200, 2300)) / 1000
        items = [Item(author.say("fuel"), litres, price, max(values.region.tax_rates))]
        roll.print_amounts([author.money_field(items[0].name, items[0].net)])
        volume = f"{values.number(litres)} l x {values.number(price, 3)} {values.sign}/l"
        roll.print(f"{author.say('pump')} {rng.randint(1, 12)} {volume}", align=LEFT)
    else:
        items = [
            Item(author.say("ticket"), Decimal(1), values.amount(0.2, 1.9), max(values.region.tax_rates))
        ]
        roll.print(items[0].name, rng.pick(1, 1.4, 1.8))
        roll.print(f"{values.of('city')} - {values.of('city')}" * rng.chance(0.5))
        fields = [
            Field(key, str(rng.randint(1, 40))) for key in author.several("ticket_detail", rng.randint(0, 3))
        ]
        roll.print_pairs(fields + [author.text_field("valid", values.day(rng.pick(1, 30)))] * rng.chance(0.4))
    author.answers.items = [(item.name, item.net) for item in items if item.net]
    return items


def _print_foot(author: Author, roll: Roll, shop: str) -> None:
    rng, values = author.rng, author.values
    if not author.values.adds_sales_tax and rng.chance(0.25):  # the till's fiscal signature
        stamp = f"{values.today.isoformat()}T{rng.fill('1#:2#:3#')}"
        signed = [
            ("Start", stamp),
            ("Stop", stamp),
            ("Seq.", rng.fill("######")),
            ("S/N", rng.fill("?#" * 9)),
        ]
        roll.print_pairs([Field(*pair) for pair in rng.some(signed, rng.randint(2, 4))])
        roll.print("\n".join(rng.fill("?#??#?###?" * 3) for _ in range(rng.randint(1, 3))), align=LEFT)
        author.answers.leave_open_if_absent("invoice_date")
    roll.print("\n".join(author.several("thanks", rng.pick(0, 1, 1, 2))))
    for form in author.several("promotion", rng.pick(0, 0, 1, 2)):
        prize = values.money(cents(rng.pick(5, 10, 100, 500, 1000)))
        roll.print(form.format(amount=prize, date=values.day(rng.pick(14, 30, 90))))
    if shop:
        roll.print(f"{shop}\n{values.address()}")
    elif author.answers.get("vendor") and rng.chance(0.15):
        roll.print(f"{values.of('company')}\n{values.address()}")
    roll.print(rng.fill("#" * rng.randint(12, 24)) * rng.chance(0.25))
