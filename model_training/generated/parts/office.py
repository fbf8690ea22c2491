"""The sparse forms of an office before computers: a few typed pairs on lines, and room to write."""

from collections.abc import Sequence

from model_training.generated.author import Author, Field
from model_training.generated.canvas import Block, answer, question
from model_training.generated.parts.pairs import baseline_shift, with_colon


class OfficeLines:
    """Draws fields in one manner."""

    def __init__(self, author: Author) -> None:
        rng = author.rng
        self._author = author
        self._upper, self._underlined = rng.chance(0.7), rng.chance(0.75)
        self._colon = author.style.colon if rng.chance(0.75) else ""
        self._spacing = author.style.body.size * rng.uniform(0.6, 2.2)
        self._most_in_line, self._empty_share = rng.pick(1, 2, 3, 3), rng.pick(0.1, 0.25, 0.45)

    def pairs(self, fields: Sequence[Field], width: float) -> Block:
        """Several to a line, where the next key may follow hard on a value."""
        rng, style, block = self._author.rng, self._author.style, Block()
        x = y = 0.0
        free = 0
        for field in fields:
            text = self._caption(field.key, 0.1)
            value = "" if rng.chance(self._empty_share) else field.value.replace("\n", ", ")
            indent = style.body.size * rng.pick(0.5, 0.6, rng.uniform(0.6, 4))
            needed = style.key.width(text) + indent + max(style.value.width(value), 35) + 4
            if not free or x + needed > width:
                x, y, free = 0.0, block.height + self._spacing, rng.randint(1, self._most_in_line)
            free -= 1
            key = question()
            end = block.write(key, text, style.key, x, y, width - x if x else width * 0.6)
            start = end.right + indent
            top = end.top + baseline_shift(style.key, style.value) - rng.uniform(0, 2.5)
            written = block.write(answer(key), value, style.value, start, top, width - start)
            right = max(written.right, start + 30) + rng.pick(2, rng.uniform(5, 90))
            right = min(width, right) if free or rng.chance(0.3) else width
            if self._underlined:
                block.rule(end.right + 2, right, max(written.top, end.top) + style.value.size + 1)
            x = right + style.body.size * rng.uniform(0.6, 1.5)
        return block

    def long_answer(self, width: float) -> Block:
        """One answer that runs over ruled lines, some of which stay empty."""
        author, rng, style = self._author, self._author.rng, self._author.style
        block, key, font = Block(), question(), author.style.value
        end = block.write(key, self._caption(author.say("office_topic"), 0.35), style.key, 0, 0, width)
        pitch = font.size * rng.uniform(1.25, 2.1)
        beside = end.right < width * 0.5 and rng.chance(0.65)
        x, y = (end.right + font.size, end.top) if beside else (rng.pick(0, 25), end.top + pitch)
        margin = rng.pick(0, x) if beside else x
        sentences = author.several(rng.pick("remark", "item_note", "terms_prose"), rng.randint(1, 4))
        words = [] if rng.chance(self._empty_share / 2) else " ".join(sentences).split()
        entity, spare_lines = answer(key), rng.randint(not words, 2)
        while words or spare_lines:
            count = 1
            while count < len(words) and font.width(" ".join(words[: count + 1])) < width - x - 4:
                count += 1
            spare_lines -= not words
            y = block.write(entity, " ".join(words[:count]), font, x + 2, y, width - x - 2).top
            if self._underlined:
                block.rule(x, width, y + font.size + 1)
            words, x, y = words[count:], margin, y + pitch
        return block

    def _caption(self, key: str, hint_share: float) -> str:
        text = with_colon(key.upper() if self._upper else key, self._colon)
        return f"{text} {self._author.say('key_hint')}" if self._author.rng.chance(hint_share) else text
