"""Filled forms as merging, splitting and careless programs leave them. Each must give what a viewer shows."""

import io

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from reportlab.lib.colors import transparent

from tests.workers.drawing import marks, pdf, texts

XFA = """<xdp:xdp xmlns:xdp="http://ns.adobe.com/xdp/">
<template xmlns="http://www.xfa.org/schema/xfa-template/3.3/"><subform name="claim">
<field name="holder"/>
<field name="town"><bind match="dataRef" ref="$.address.city"/></field><field name="paid"/>
</subform></template>
<xfa:datasets xmlns:xfa="http://www.xfa.org/schema/xfa-data/1.0/"><xfa:data>
<claim><holder>Ines Brandt</holder><address><city>Ghent</city></address><paid>Yes</paid></claim>
</xfa:data></xfa:datasets></xdp:xdp>"""
FILLED = {"Holder", "Ines Brandt", "Town", "Ghent", "☒", "☐"}


def form(holder="Ines Brandt", black_box=False):
    def draw(canvas):
        fields = canvas.acroForm
        for name, value, y in (("holder", holder, 160), ("town", "Ghent", 120)):
            canvas.drawString(30, y + 5, name.title())
            fields.textfield(
                name=name, value=value, x=90, y=y, width=140, height=18, fontSize=10, fillColor=transparent
            )
        if black_box:
            canvas.rect(88, 158, 144, 22, stroke=0, fill=1)
        fields.checkbox(name="paid", checked=True, x=260, y=160, size=12)
        for x, value in ((260, "yes"), (300, "no")):
            fields.radio(name="resident", value=value, selected=value == "no", x=x, y=95, size=12)

    return pikepdf.open(io.BytesIO(pdf(draw)))


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def widgets(document, page=0):
    return list(document.pages[page].Annots)


def without_list_of_fields(document):
    del document.Root.AcroForm


def type_on_grandparent(document):
    widget = widgets(document)[0]
    top = document.make_indirect(Dictionary(T="form", FT=widget.FT))
    widget.Parent = document.make_indirect(Dictionary(T="section", Parent=top, Kids=[widget]))
    top.Kids = [widget.Parent]
    del widget.FT
    document.Root.AcroForm.Fields[0] = top


def without_names(document):
    for widget in widgets(document)[:3]:
        del widget.T


def one_name_for_all(document):
    widgets(document)[1].T = widgets(document)[0].T


def only_in_xfa_data(document):
    for widget in widgets(document)[:3]:
        widget.Parent = Dictionary(T="Page1[0]", Parent=Dictionary(T="claim[0]"))
        widget.T = f"{widget.T}[0]"
        del widget.V
    del widgets(document)[0].AP, widgets(document)[1].AP, widgets(document)[2].AS
    document.Root.AcroForm.XFA = Array(["xdp", document.make_stream(XFA.encode())])


def radio_value_only_on_parent(document):
    for widget in widgets(document)[3:]:
        widget.AS = Name.Off


def ticked_with_no_appearance(document):
    del widgets(document)[2].AP, widgets(document)[2].AS


@pytest.mark.parametrize(
    "damage",
    [
        without_list_of_fields,
        type_on_grandparent,
        without_names,
        one_name_for_all,
        only_in_xfa_data,
        radio_value_only_on_parent,
        ticked_with_no_appearance,
    ],
)
def test_a_form_keeps_its_values(read, damage):
    document = form()
    damage(document)
    page = read(saved(document))
    assert (set(texts(page)), marks(page)) == (FILLED, "☒☐☒")
    assert all(word.confidence == 1 for word in page.words)


@pytest.mark.parametrize("shares_field", [False, True])
def test_each_merged_copy_of_a_form_gives_its_own_person(read, shares_field):
    merged, second = form(), form("Omar Haddad")
    merged.pages.append(second.pages[0])
    first_holder, second_holder = widgets(merged)[0], widgets(merged, 1)[0]
    merged.Root.AcroForm.Fields.append(second_holder)
    if shares_field:
        field = merged.make_indirect(
            Dictionary(T="holder", V=first_holder.V, Kids=[first_holder, second_holder])
        )
        for widget in field.Kids:
            widget.Parent = field
            del widget.T, widget.V
        merged.Root.AcroForm.Fields = [field]
    content = saved(merged)
    assert set(texts(read(content, 1))) == FILLED
    assert set(texts(read(content, 2))) == FILLED - {"Ines Brandt"} | {"Omar Haddad"}


def on_layer(document, is_shown):
    layer = document.make_indirect(Dictionary(Type=Name.OCG, Name="Office use"))
    document.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[] if is_shown else [layer]))
    widgets(document)[0].OC = layer
    return document


def under_a_box(colour):
    document = form()
    box = Dictionary(Subtype=Name.Square, Rect=[88, 158, 232, 180], IC=colour, C=colour, F=4)
    document.pages[0].Annots.append(document.make_indirect(box))
    return document


UNSEEN = {
    "hidden layer": lambda: on_layer(form(), False),
    "black annotation": lambda: under_a_box([0, 0, 0]),
    "white annotation": lambda: under_a_box([1, 1, 1]),
    "black box on the page": lambda: form(black_box=True),
}


@pytest.mark.parametrize("kind", UNSEEN)
def test_a_field_that_cannot_be_seen_is_not_read(read, kind):
    assert set(texts(read(saved(UNSEEN[kind]())))) == FILLED - {"Ines Brandt"}


def test_a_field_on_a_layer_that_is_shown_is_read(read):
    assert set(texts(read(saved(on_layer(form(), True))))) == FILLED
