"""A form's sections: nested headings over fields, choices, tables and prose."""

from collections.abc import Iterator, Mapping, Sequence

from model_training.generated.author import Author, Field
from model_training.generated.canvas import Block, Entity, header
from model_training.generated.flow import Part, Piece, beside
from model_training.generated.parts import blanks, checks, ledgers, typed
from model_training.generated.parts.pairs import pair_list, pair_run, pair_strip
from model_training.generated.parts.text import HeadingStyle, heading, prose, remark

FORM_TOPICS = (
    "person",
    "employment",
    "business",
    "bank",
    "vehicle",
    "medical",
    "education",
    "property",
    "travel",
    "tax",
    "shipping",
)


def pair_columns(
    author: Author, fields: Sequence[Field], width: float, parent: Entity | None = None, ruling: str = ""
) -> Block:
    """Lists of pairs side by side, all in one look."""
    rng = author.rng
    count = max(1, min(rng.pick(2, 2, 2, 3), int(width / 165), len(fields)))
    layout = rng.pick(
        "tabbed", "tabbed", "meeting", "spread" if count == 2 else "tabbed", "tabbed" if ruling else "inline"
    )
    ruling = ruling or rng.pick("none", "none", "none", "grid", "grid", "rows")

    gutter = 0 if ruling == "grid" and rng.chance(0.7) else rng.uniform(10, 30)
    state = rng.getstate()

    def column(start: int) -> Part:
        def draw(room: float) -> Block:
            rng.setstate(state)  # the same throws give each column the same spacing and colon
            return pair_list(author, fields[start::count], room, parent, layout=layout, ruling=ruling)

        return draw

    return beside([column(start) for start in range(count)], [width / count] * count, gutter)


class Sections:
    """Draws sections in one manner. `mix` weighs the looks of their fields; a form keeps to a few."""

    def __init__(self, author: Author, mix: Mapping[str, float], extras: Mapping[str, float]) -> None:
        rng = author.rng
        self._author, self._extras = author, extras
        self._looks = [rng.weighted(mix)] * 3 + [rng.weighted(mix)]
        numbered = rng.chance(0.55)
        self._headings = [HeadingStyle.draw(rng, level, numbered) for level in range(3)]
        self._boxes = blanks.BoxStyle.draw(author, numbered=0.4)
        self._numbers = self._boxes.numbers or blanks.numbers(author)
        self._blank_look = rng.weighted(
            {"line": 6, "box": 1.5, "leader": 0.8, "bare": 1.2, "below": 1, "above": 2}
        )
        self._indent = rng.pick(0, 0, rng.uniform(6, 18))
        self._count = 0

    def section(self, topic: str, width: float, depth: int = 1) -> Iterator[Piece]:
        """A heading and what is under it, with headings `depth` levels deep."""
        author, section = self._author, header()
        self._count += 1
        yield heading(
            author, section, author.caption(f"heading_{topic}"), width, self._headings[0], self._count
        )
        yield from self.contents(topic, width, section, depth)

    def contents(
        self, topic: str, width: float, parent: Entity | None, depth: int = 1, level: int = 1
    ) -> Iterator[Piece]:
        author, rng = self._author, self._author.rng
        if rng.chance(0.18):
            yield prose(author, "instruction", width, rng.randint(1, 2), rng.uniform(0.8, 1))
        if depth == 1 or rng.chance(0.4):
            yield self.fields(topic, width, parent, 9 if level == 1 and depth == 1 else 4)
        if depth == 1:
            for _ in range(rng.pick(0, 1, 1, 2) if level == 1 else rng.pick(0, 1)):
                yield self.extra(rng.weighted(self._extras), topic, width, parent)
            return
        for number, text in enumerate(
            author.several("subheading", rng.pick(1, 2, 2, 3) if level == 1 else rng.randint(1, 2)), 1
        ):
            inner = header(parent)
            yield heading(
                author, inner, author.styled(text), width, self._headings[level], number, max(1, self._count)
            )
            for piece in self.contents(topic, width - self._indent, inner, depth - 1, level + 1):
                if isinstance(piece, Block):
                    piece = Block(keep_with_next=piece.keep_with_next).add(piece, self._indent)
                yield piece

    def fields(self, topic: str, width: float, parent: Entity | None, most: int) -> Block:
        author, look = self._author, self._author.rng.choice(self._looks)
        fields = author.fields(topic, 2, most)
        if look == "amounts" or (topic == "tax" and look != "boxes"):
            return blanks.amount_lines(author, author.fields("tax", 2, most), width, self._numbers, parent)
        if look == "boxes":
            return blanks.box_grid(author, fields, width, self._boxes, parent)
        if look == "blanks":
            return blanks.fill_lines(author, fields, width, parent, self._blank_look)
        if look == "ruled_list":
            return pair_list(
                author, fields, width, parent, layout="tabbed", ruling=author.rng.pick("blanks", "grid")
            )
        if look == "typed":
            return typed.typed_lines(author, fields, width, parent)
        if look == "strip":
            return pair_strip(author, fields, width, parent, columns=author.rng.randint(2, 4))
        if look == "columns":
            return pair_columns(author, fields, width, parent)
        if look == "run":
            return pair_run(author, fields, width, parent)
        return pair_list(
            author, fields, width, parent, layout=author.rng.pick("inline", "tabbed", "tabbed", "meeting")
        )

    def extra(self, kind: str, topic: str, width: float, parent: Entity | None) -> Piece:
        author, count = self._author, self._author.rng.randint(1, 3)
        if kind == "choice":
            return checks.choice_group(author, width, parent)
        if kind == "yes_no":
            return checks.yes_no_questions(author, width, count, parent)
        if kind == "consent":
            return checks.consents(author, width, count, parent)
        if kind == "check_matrix":
            return checks.check_matrix(author, width, parent)
        if kind == "records":
            return ledgers.records(author, topic, width, parent)
        if kind == "matrix":
            if author.rng.chance(0.5):
                return ledgers.figure_matrix(author, width, parent)
            return ledgers.matrix(author, topic, width, parent)
        if kind == "list":
            return typed.answer_list(author, width, parent)
        if kind == "remark":
            return remark(author, width, parent)
        return prose(author, "instruction", width, count + 1)

    def declaration(self, width: float) -> Iterator[Piece]:
        author, section = self._author, None
        if author.rng.chance(0.65):
            section = header()
            self._count += 1
            yield heading(
                author, section, author.caption("heading_declaration"), width, self._headings[0], self._count
            )
        yield prose(author, "declaration", width, author.rng.randint(1, 3), author.rng.uniform(0.85, 1))
        yield blanks.signatures(author, width, section)
