"""The choices that hold for a whole document: its wording, its values and its house style."""

from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from functools import cached_property

from model_training.generated.answers import Answers, answerable_vocabulary
from model_training.generated.canvas import BLACK, Color, Font
from model_training.generated.seeded_random import SeededRandom
from model_training.generated.values import Values
from model_training.generated.vocabulary import CJK_LANGUAGES, LANGUAGES, Concept, load_vocabulary

_ACCENTS: tuple[Color, ...] = ((0.1, 0.22, 0.42), (0.05, 0.35, 0.35), (0.5, 0.1, 0.12), (0.2, 0.2, 0.2))
_SYLLABLES = [
    start + end for start in "bdfgklmnprstvz" for end in ("a", "e", "i", "o", "u", "en", "ar", "ol")
]
_SHORT_KEY_WORDS = 5


@dataclass(frozen=True)
class Field:
    key: str  # without a colon
    value: str  # empty when it is not filled in
    kind: str = ""


@dataclass(frozen=True)
class Style:
    body: Font
    key: Font
    value: Font
    accent: Color
    tint: Color
    colon: str
    gap: float  # between the parts of a page
    empty_share: float  # of the fields
    overlay: bool  # values are written onto a printed blank, and so sit a little off


def _draw_style(rng: SeededRandom, language: str, size: float, blank_form: bool) -> Style:
    face = rng.weighted({"sans": 7, "serif": 2, "mono": 0.8})
    stretch = rng.uniform(0.8, 0.95) if face == "mono" else rng.pick(1, 1, rng.uniform(0.85, 1.12))
    body = Font(face, size, stretch=stretch, leading=rng.uniform(1.12, 1.45))
    key, value = rng.weighted(
        {
            (body, body): 4,
            (body.bolded(), body): 4,
            (body, body.bolded()): 1,
            (body.scaled(0.85).colored((0.3, 0.3, 0.3)), body): 1,
            (body.scaled(0.85).bolded(), body): 0.7,
        }
    )
    overlay = blank_form and rng.chance(0.75)
    if overlay:
        value = Font(
            rng.pick("sans", "sans", "mono", "serif"),
            size * rng.uniform(0.95, 1.25),
            bold=rng.chance(0.25),
            italic=rng.chance(0.15),
            leading=1.15,
            color=rng.pick(BLACK, BLACK, (0.05, 0.1, 0.5)),
        )
    colon = " :" if rng.chance(0.75 if language == "fr" else 0.06) else ":"
    accent = rng.choice(_ACCENTS)
    red, green, blue = (0.86 + 0.14 * channel for channel in accent)
    return Style(
        body=body,
        key=key,
        value=value,
        accent=accent,
        tint=(red, green, blue),
        colon="：" if language in CJK_LANGUAGES else colon,
        gap=size * rng.uniform(0.7, 2.6),
        empty_share=rng.weighted({0.05: 3, 0.15: 3, 0.3: 2, 0.55: 1.3, 0.9: 0.7})
        if blank_form
        else rng.pick(0, 0, 0, 0.05, 0.2),
        overlay=overlay,
    )


class Author:
    """Words one document, and records in `answers` each named column that it prints.

    The answers can be trusted only with `is_answerable`, which leaves out whatever would put them in doubt.
    """

    def __init__(
        self, rng: SeededRandom, language: str, size: float, blank_form: bool, is_answerable: bool = False
    ) -> None:
        self.rng, self.is_answerable, self.answers = rng, is_answerable, Answers()
        self.vocabulary = (answerable_vocabulary if is_answerable else load_vocabulary)(language)
        self.values = Values(rng, self.vocabulary)
        self.style = _draw_style(rng, language, size, blank_form)
        self._case = rng.weighted({"written": 7, "upper": 1.6, "title": 1.4 if language == "en" else 0.2})
        self._colon_share = rng.pick(0.1, 0.6, 0.9, 0.97)
        # Words that say nothing, so that the layout alone must decide.
        self._nonsense_share = rng.weighted({0.0: 8, 0.15: 1.3, 0.8: 0 if is_answerable else 0.7})
        self._second = load_vocabulary("en" if language in CJK_LANGUAGES else rng.weighted(LANGUAGES))
        self._bilingual = self._second is not load_vocabulary(language) and rng.chance(0.04)

    @cached_property
    def prints_signs(self) -> bool:
        """Whether every amount of the totals has its currency sign."""
        return self.rng.chance(0.45)

    def restyle(self, body: Font, key: Font, value: Font) -> None:
        self.style = replace(self.style, body=body, key=key, value=value)

    def say(self, name: str) -> str:
        return self.rng.choice(self.vocabulary.phrases[name])

    def several(self, name: str, count: int) -> list[str]:
        return self.rng.shuffled(self.rng.some(self.vocabulary.phrases[name], count))

    def caption(self, name: str) -> str:
        """A phrase as a key or a heading."""
        text = self.say(name)
        if self._bilingual and len(text) < 16 and name in self._second.phrases:
            text += " / " + self.rng.choice(self._second.phrases[name])
        return self.styled(text)

    def styled(self, text: str) -> str:
        if self.rng.chance(self._nonsense_share):
            text = self._nonsense(len(text.split()))
        if len(text.split()) > _SHORT_KEY_WORDS or self._case == "written":
            return text
        if self._case == "upper":
            return text.upper()
        return " ".join(
            word.capitalize() if word.islower() and len(word) > 2 else word for word in text.split()
        )

    def colon(self, likelihood: float = 1.0) -> str:
        """The colon, or nothing, for one group of keys."""
        return self.style.colon if self.rng.chance(self._colon_share * likelihood) else ""

    def field(self, concept: Concept) -> Field:
        value = "" if self.rng.chance(self.style.empty_share) else self.values.of(concept.kind)
        return Field(self.styled(self.rng.choice(concept.wordings)), value, concept.kind)

    def fields(self, topic: str, low: int, high: int | None = None) -> list[Field]:
        concepts = self.rng.some(self.vocabulary.keys[topic], self.rng.randint(low, high or low))
        if self.rng.chance(0.6):
            self.rng.shuffle(concepts)
        return [self.field(concept) for concept in concepts]

    def filled(self, topic: str, low: int, high: int | None = None) -> list[Field]:
        """Fields that all have a value of one line."""
        return [
            replace(field, value=(field.value or self.values.of(field.kind)).replace("\n", ", "))
            for field in self.fields(topic, low, high)
        ]

    def named(self, name: str, kind: str) -> Field:
        return Field(self.caption(name), self.values.of(kind), kind)

    def text_field(self, phrase: str, text: str, column: str = "") -> Field:
        """Return the text under a phrase, and record it as the answer of the column, if one is named."""
        if column:
            self.answers.record(column, text)
        return Field(self.caption(phrase), text)

    def money_field(self, key: str, amount: Decimal, column: str = "", signed: bool = False) -> Field:
        """Return the amount under the key, and record it as the answer of the column, if one is named."""
        if column:
            self.answers.record(column, abs(amount) if column == "discount" else amount)
        return Field(key, self.values.money(amount, signed or self.prints_signs))

    def day(self, offset: int, column: str) -> str:
        """Return the printed form of a day, and record the day as the column's answer."""
        self.answers.record(column, (self.values.today + timedelta(offset)).isoformat())
        return self.values.day(offset)

    def _nonsense(self, word_count: int) -> str:
        rng = self.rng
        if rng.chance(0.5):
            topic = rng.choice(list(self._second.keys.values()))
            wording = rng.choice(rng.choice(topic).wordings)
            if len(wording.split()) <= word_count + 1:
                return wording
        words = ("".join(rng.choices(_SYLLABLES, k=rng.randint(1, 4))) for _ in range(word_count))
        return " ".join(words).capitalize()
