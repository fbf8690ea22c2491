"""The vendor and the buyer of a bill on a full sheet: letterhead, addresses, bank details and footer."""

from model_training.generated.author import Field
from model_training.generated.bills.author import BillAuthor, load_bill_vocabulary
from model_training.generated.canvas import CENTER, LEFT, Block, answer, other, question, text_block
from model_training.generated.flow import Part, beside
from model_training.generated.parts.pairs import pair_list, pair_run, with_colon
from model_training.generated.parts.parties import registration
from model_training.generated.values import Values


def logo(author: BillAuthor, name: str, width: float, align: float) -> Block:
    """Return a name in large type as OCR reads a logo: often in pieces, or with a letter lost."""
    rng = author.rng
    cut = rng.randrange(1, max(2, len(name) - 1))
    text = rng.pick(
        name, name, name.upper(), name.lower(), name[1:].upper(), " ".join(name[:9].upper()),
        f"{name[:cut]}\n{name[cut:]}".upper(),
    )  # fmt: skip
    font = author.style.body.scaled(rng.uniform(1.6, 3.2)).bolded().fitted(text, width)
    return text_block(other(), text, font, width, align)


class Parties:
    """Decides once where the vendor's name, tax number and account stand, and draws them there."""

    def __init__(self, author: BillAuthor) -> None:
        rng, values = author.rng, author.values
        self._author = author
        self._vendor = values.issuer if rng.chance(0.9) else values.of("name")
        self._address = values.address()
        self._head = rng.weighted({"name": 5, "logo_and_name": 2, "logo": 1.5, "picture": 2.5})
        self.is_export = rng.chance(0.18)
        abroad = load_bill_vocabulary(rng.pick("en", "en", "de", "fr", "nl", "es"))
        self._buyer_values = Values(rng, abroad) if self.is_export else values
        self._buyer = self._buyer_values.address(rng.pick("company", "company", "name"))
        self._tax_id_place = rng.weighted({"head": 3, "foot": 4, "": 3 if author.adds_sales_tax else 0.7})
        self._bank_place = rng.weighted({"body": 3, "foot": 3, "": 3})
        self._has_footer = self._head in ("logo", "picture") or rng.chance(0.6)
        if not self._has_footer:
            self._tax_id_place = self._tax_id_place and "head"
            self._bank_place = self._bank_place and "body"
        elif self._head in ("logo", "picture"):
            self._tax_id_place = self._tax_id_place and "foot"
        author.record("vendor", self._vendor)

    def letterhead(self, width: float, align: float) -> Block:
        author, rng, body = self._author, self._author.rng, self._author.style.body
        block = Block(height=rng.uniform(20, 50) if self._head == "picture" else 0)
        if self._head.startswith("logo"):
            block = logo(author, self._vendor.split()[0].strip(","), width, align)
            if rng.chance(0.3):
                block.append(text_block(other(), author.say("slogan"), body, width, align), 2)
        if self._head in ("logo", "picture"):
            return block
        scale = rng.pick(1, 1.1, rng.uniform(1.3, 2.2)) if self._head == "name" else 1
        entity, font = other(), body.scaled(scale).bolded(rng.chance(0.7))
        block.write(entity, self._vendor, font, 0, block.height + 4, width, align)
        address = self._address.replace("\n", rng.pick("\n", "\n", "\n", ", ", " · "))
        block.write(entity if scale < 1.3 else other(), address, body, 0, block.height, width, align)
        fields = author.filled("contact", 0, 3) + self._tax_id("head")
        return block.append(pair_list(author, fields, width, layout="inline", align=align), rng.pick(0, 6))

    def seller(self, width: float) -> Block:
        """Return the vendor's address under a caption, in place of a letterhead."""
        block = self._address_block("seller", f"{self._vendor}\n{self._address}", width)
        fields = self._author.filled("contact", 0, 1) + self._tax_id("head")
        return block.append(pair_list(self._author, fields, width, layout="inline"), 1)

    def buyer(self, width: float, captioned: bool) -> Block:
        author, rng, block = self._author, self._author.rng, Block()
        author.record("buyer", self._buyer.split("\n")[0])
        if not captioned and rng.chance(0.5):
            sender = f"{self._vendor}\n{self._address}".replace("\n", rng.pick(" · ", ", ", " - "))
            block.write(other(), sender, author.style.body.scaled(0.72).fitted(sender, width), 0, 0, width)
        address = self._buyer
        if rng.chance(0.25):  # for someone's attention
            address = address.replace("\n", f"\n{self._buyer_values.of('name')}\n", 1)
        block.append(self._address_block("buyer" if captioned else "", address, width), 6)
        if rng.chance(0.7 if self.is_export else 0.2):
            field = author.text_field("buyer_tax_id", author.tax_id(self._buyer_values))
            block.append(pair_list(author, [field], width, layout="inline"), rng.pick(1, 8))
        return block

    def ship_to(self, width: float) -> Block:
        address = self._author.rng.pick(self._buyer, self._buyer_values.address("company"))
        return self._address_block("ship_to", address, width)

    def bank_details(self, place: str) -> list[Field]:
        """Return the vendor's account if it stands in this place, the `body` or the `foot`."""
        author = self._author
        if place != self._bank_place:
            return []
        fields = [
            Field(author.rng.choice(concept.wordings), author.values.of(concept.kind))
            for concept in author.vocabulary.keys["bank"]
            if concept.kind in ("bank", "bic", "account") and author.rng.chance(0.55)
        ]
        if number := author.iban():
            author.record("iban", number.replace(" ", ""))
            fields.insert(author.rng.randint(0, len(fields)), Field("IBAN", number))
        return fields

    def footer(self) -> Part | None:
        if not self._has_footer:
            return None
        author, rng, values = self._author, self._author.rng, self._author.values
        legal = self._tax_id("foot") + [registration(author)] * rng.chance(0.5)
        if rng.chance(0.2):
            legal.append(
                author.money_field(author.say("capital"), round(values.amount(3.5, 6), -3), "", True)
            )
        if rng.chance(0.3):
            legal.append(author.text_field("contact_person", values.of("name")))
        groups = [
            group for group in (author.filled("contact", 0, 3), legal, self.bank_details("foot")) if group
        ]
        address, scale = f"{self._vendor}\n{self._address}", rng.uniform(0.72, 0.92)
        in_columns, align = rng.chance(0.5), rng.pick(LEFT, CENTER)

        def column(fields: list[Field]) -> Part:
            return lambda width: pair_list(author, fields, width, layout="inline", scale=scale)

        def draw(width: float) -> Block:
            if in_columns:
                font = author.style.body.scaled(scale)
                parts: list[Part] = [
                    lambda room: text_block(other(), address, font, room),
                    *map(column, groups),
                ]
                return beside(parts, [width / len(parts)] * len(parts), 10)
            fields = [field for group in groups for field in group]
            return pair_run(
                author, fields, width, align=align, scale=scale, lead=address.replace("\n", " · ")
            )

        return draw

    def _tax_id(self, place: str) -> list[Field]:
        if place != self._tax_id_place:
            return []
        return [self._author.text_field("vendor_tax_id", self._author.tax_id(), "vendor_tax_id")]

    def _address_block(self, caption: str, address: str, width: float) -> Block:
        author, block, entity = self._author, Block(), other()
        if caption:
            key = question()
            block.write(
                key, with_colon(author.caption(caption), author.colon()), author.style.key, 0, 0, width
            )
            entity = answer(key)
        name, rest = address.split("\n", 1)
        font = author.style.body
        block.write(entity, name, font.bolded(author.rng.chance(0.35)), 0, block.height + 1, width)
        block.write(entity, rest, font, 0, block.height, width)
        return block
