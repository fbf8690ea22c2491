"""Regroups a page's words into other entities, such that each word stays in exactly one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from formtree.layout.rows import group_rows
from formtree.renumbering import with_entities
from formtree.structure import Label, PageEntity, PageStructure, PageTable
from formtree.tables.placement import Placement


class Regrouping:
    """Adds entities that take their words from the existing ones. `finish` renumbers them all."""

    def __init__(self, placement: Placement) -> None:
        self._placement = placement
        self._entities = list(placement.structure.entities)
        self._owner = dict(placement.entity_of)

    def is_moved(self, word: int) -> bool:
        """Return whether an added entity has taken the word."""
        return self._owner[word] != self._placement.entity_of[word]

    def is_emptied(self, entity: int) -> bool:
        """Return whether added entities have taken all the words of this one."""
        return all(self._owner[word] != entity for word in self._entities[entity].words)

    def lines_of(self, words: Iterable[int]) -> tuple[tuple[int, ...], ...]:
        """Return the words in reading order, line by line."""
        return tuple(map(tuple, group_rows(words, lambda word: self._placement.page.words[word].box)))

    def add(self, entity: PageEntity) -> int:
        """Add the entity, and return its index."""
        self._entities.append(entity)
        self._owner.update(dict.fromkeys(entity.words, len(self._entities) - 1))
        return len(self._entities) - 1

    def _surviving(self, parent: int | None, entities: Mapping[int, PageEntity]) -> int | None:
        """Return the parent or, if that heading has lost its words, the nearest one above it."""
        while parent is not None and parent not in entities:
            above = self._entities[parent].parent
            parent = above if above is not None and self._entities[above].label is Label.HEADER else None
        return parent

    def _heir(self, question: int | None, entities: Mapping[int, PageEntity]) -> int | None:
        """Return the question or, if an added question has taken its words, that one."""
        if question is None or question in entities:
            return question
        owner = self._owner[self._entities[question].words[0]]
        return owner if entities[owner].label is Label.QUESTION else question

    def finish(self, kept: Iterable[PageTable], built: Sequence[PageTable]) -> PageStructure:
        """Return the structure with both sets of tables. The cells of `built` are read row by row."""
        entities = {}
        for index, entity in enumerate(self._entities):
            lines = (tuple(word for word in line if self._owner[word] == index) for line in entity.lines)
            if filled := tuple(filter(None, lines)):
                entities[index] = replace(entity, lines=filled)
        for index, entity in entities.items():
            if entity.label is not Label.ANSWER:
                entities[index] = replace(entity, parent=self._surviving(entity.parent, entities))
            else:
                first, second = (self._heir(each, entities) for each in (entity.parent, entity.second_parent))
                entities[index] = replace(
                    entity, parent=first, second_parent=None if second == first else second
                )
        order = (word for entity in self._placement.structure.entities for word in entity.words)
        position = {word: at for at, word in enumerate(order)}
        ranks = {index: (position[entity.words[0]], 0) for index, entity in entities.items()}
        for table in built:
            members = [index for index in table.entities if index in entities]
            start = min(ranks[index][0] for index in members)
            ranks.update({index: (start, at) for at, index in enumerate(members, 1)})
        ordered = {index: entities[index] for index in sorted(entities, key=ranks.__getitem__)}
        return with_entities(ordered, (*kept, *built))
