"""Corrections to entities. Each finds its regions before it changes anything, so a misfit does no harm."""

from dataclasses import replace

from formtree.corrections.grid import Item
from formtree.corrections.records import Correction, EditError
from formtree.corrections.words import covered, flatten, in_reading_order, spread, text_of, without
from formtree.corrections.workbench import Workbench
from formtree.structure import Label, PageEntity


def set_text(bench: Workbench, correction: Correction) -> None:
    sheet = bench.sheet(correction.target)
    item = bench.gather(sheet, bench.find(correction.target, any_text=True))
    sheet.retype(item, correction.new_value or "")
    item.vouch_for()


def set_label(bench: Workbench, correction: Correction) -> None:
    item = bench.gather(bench.sheet(correction.target), bench.find(correction.target))
    item.vouch_for(Label(str(correction.new_value)))


def set_parent(bench: Workbench, correction: Correction) -> None:
    item, parent = _pair(bench, correction)
    _link(item, parent)


def set_second_parent(bench: Workbench, correction: Correction) -> None:
    item, parent = _pair(bench, correction)
    item.second_parent = None if parent is item.parent else parent
    item.entity = replace(item.entity, second_link_confidence=1.0)


def split(bench: Workbench, correction: Correction) -> None:
    assert correction.other is not None
    sheet, slots = bench.sheet(correction.target), bench.find(correction.target)
    tail = bench.find(correction.other)
    if not set(tail) < set(slots):
        raise EditError("its two parts are now read as one word")
    item = bench.gather(sheet, slots)
    item.vouch_for()
    bench.split_off(sheet, item, tail)


def merge(bench: Workbench, correction: Correction) -> None:
    assert correction.other is not None
    sheet, slots = bench.sheet(correction.target), bench.find(correction.target)
    together = list(dict.fromkeys([*slots, *bench.find(correction.other)]))
    item = bench.gather(sheet, slots)
    bench.absorb(sheet, item, together)
    item.vouch_for()


def add(bench: Workbench, correction: Correction) -> None:
    """Words that are read inside the box become the new entity, or give way to what was typed."""
    sheet, (box,), text = bench.sheet(correction.target), correction.target.boxes, correction.new_value or ""
    parent_slots = bench.find(correction.other) if correction.other else []
    slots = [slot for slot in covered(flatten(sheet.lines), [box]) if slot not in parent_slots]
    parent = bench.gather(bench.sheet(correction.other), parent_slots) if correction.other else None
    label = Label(str(correction.label))
    if slots:
        item = bench.gather(sheet, slots)
        if text_of(in_reading_order(slots)) != text:
            sheet.retype(item, text)
    else:
        beside = parent if parent in sheet.items else None
        item = sheet.add_item(sheet.add_words(spread(text.split(), box)), PageEntity(label, ()), beside)
    item.vouch_for(label)
    if parent:
        _link(item, parent)
    ink = tuple(mark for mark in sheet.page.ink if not box.contains(mark.center_x, mark.center_y))
    sheet.page = replace(sheet.page, ink=ink)


def remove(bench: Workbench, correction: Correction) -> None:
    sheet = bench.sheet(correction.target)
    if not covered(flatten(sheet.lines), correction.target.boxes):
        return  # a better reading has dropped the speck already
    item = bench.gather(sheet, bench.find(correction.target))
    sheet.lines = without(sheet.lines, item.slots)
    bench.dissolve(sheet, item, item.parent if item.entity.label is Label.HEADER else None)


def _pair(bench: Workbench, correction: Correction) -> tuple[Item, Item | None]:
    sheet, slots = bench.sheet(correction.target), bench.find(correction.target)
    if correction.other is None:
        return bench.gather(sheet, slots), None
    parent_slots = bench.find(correction.other)
    if set(slots) & set(parent_slots):
        raise EditError("it and its parent are now read as one word")
    item = bench.gather(sheet, slots)
    return item, bench.gather(bench.sheet(correction.other), parent_slots)


def _link(item: Item, parent: Item | None) -> None:
    item.move_under(parent)
    item.second_parent, item.is_pinned = None, True
    item.vouch_for()
