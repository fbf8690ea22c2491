"""Applies corrections to entities.

Each function finds its regions before it changes anything, so a correction that no longer fits changes
nothing.
"""

from dataclasses import replace

from formtree.corrections.grid import Item
from formtree.corrections.page_editor import PageEditor
from formtree.corrections.records import Correction, EditError
from formtree.corrections.words import covered, flatten, in_reading_order, spread, text_of, without
from formtree.structure import Label, PageEntity


def set_text(editor: PageEditor, correction: Correction) -> None:
    editable = editor.editable(correction.target)
    item = editor.gather(editable, editor.find(correction.target, any_text=True))
    editable.retype(item, correction.new_value or "")
    item.mark_confirmed()


def set_label(editor: PageEditor, correction: Correction) -> None:
    item = editor.gather(editor.editable(correction.target), editor.find(correction.target))
    item.mark_confirmed(Label(str(correction.new_value)))


def set_parent(editor: PageEditor, correction: Correction) -> None:
    item, parent = _pair(editor, correction)
    _link(item, parent)
    if parent and (parent.entity.label, item.entity.label) == (Label.QUESTION, Label.OTHER):
        item.mark_confirmed(Label.ANSWER)


def set_second_parent(editor: PageEditor, correction: Correction) -> None:
    item, parent = _pair(editor, correction)
    item.second_parent = None if parent is item.parent else parent
    item.entity = replace(item.entity, second_link_confidence=1.0)


def split(editor: PageEditor, correction: Correction) -> None:
    assert correction.other is not None
    editable, slots = editor.editable(correction.target), editor.find(correction.target)
    tail = editor.find(correction.other)
    if not set(tail) < set(slots):
        raise EditError("its two parts are now read as one word")
    item = editor.gather(editable, slots)
    item.mark_confirmed()
    editor.split_off(editable, item, tail)


def merge(editor: PageEditor, correction: Correction) -> None:
    assert correction.other is not None
    editable, slots = editor.editable(correction.target), editor.find(correction.target)
    together = list(dict.fromkeys([*slots, *editor.find(correction.other)]))
    item = editor.gather(editable, slots)
    editor.absorb(editable, item, together)
    item.mark_confirmed()


def add(editor: PageEditor, correction: Correction) -> None:
    """Add an entity from the words inside the box. The typed text replaces them if it differs."""
    editable, (box,), text = (
        editor.editable(correction.target),
        correction.target.boxes,
        correction.new_value or "",
    )
    parent_slots = editor.find(correction.other) if correction.other else []
    slots = [slot for slot in covered(flatten(editable.lines), [box]) if slot not in parent_slots]
    parent = editor.gather(editor.editable(correction.other), parent_slots) if correction.other else None
    label = Label(str(correction.label))
    if slots:
        item = editor.gather(editable, slots)
        if text_of(in_reading_order(slots)) != text:
            editable.retype(item, text)
    else:
        beside = parent if parent in editable.items else None
        item = editable.add_item(editable.add_words(spread(text.split(), box)), PageEntity(label, ()), beside)
    item.mark_confirmed(label)
    if parent:
        _link(item, parent)
    ink = tuple(mark for mark in editable.page.ink if not box.contains(mark.center_x, mark.center_y))
    editable.page = replace(editable.page, ink=ink)


def remove(editor: PageEditor, correction: Correction) -> None:
    editable = editor.editable(correction.target)
    if not covered(flatten(editable.lines), correction.target.boxes):
        return  # a newer reading has no word there, so nothing is left to remove
    item = editor.gather(editable, editor.find(correction.target))
    editable.lines = without(editable.lines, item.slots)
    editor.dissolve(editable, item, item.parent if item.entity.label is Label.HEADER else None)


def _pair(editor: PageEditor, correction: Correction) -> tuple[Item, Item | None]:
    editable, slots = editor.editable(correction.target), editor.find(correction.target)
    if correction.other is None:
        return editor.gather(editable, slots), None
    parent_slots = editor.find(correction.other)
    if set(slots) & set(parent_slots):
        raise EditError("it and its parent are now read as one word")
    item = editor.gather(editable, slots)
    return item, editor.gather(editor.editable(correction.other), parent_slots)


def _link(item: Item, parent: Item | None) -> None:
    item.move_under(parent)
    item.second_parent, item.is_pinned = None, True
    item.mark_confirmed()
