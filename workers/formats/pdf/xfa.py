"""Finds the values that a static XFA form keeps only in its XML data, and not in its fields."""

import re
from collections.abc import Sequence
from functools import cached_property
from xml.etree.ElementTree import Element, ParseError

import pikepdf
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

_STEP = re.compile(r"(?P<name>.*?)(?:\[(?P<index>\d+|\*)\])?", re.DOTALL)


class XfaData:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf

    def value(self, names: Sequence[str]) -> str:
        """Return the value of the field with these names, the outermost first, or nothing."""
        if not names or self._data is None:
            return ""
        *subforms, (name, index) = map(_step, names)
        if name in self._bindings:
            *more, (name, index) = self._bindings[name]
            subforms += more
        # The data leaves out each subform that is bound to nothing.
        node = self._data
        for step in subforms:
            node = child if (child := _child(node, *step)) is not None else node
        leaf = _child(node, name, index)
        if leaf is None:
            namesakes = self._leaves.get(name, [])
            leaf = namesakes[0] if len(namesakes) == 1 and name in self._single_fields else None
        return "" if leaf is None else "".join(leaf.itertext()).strip()

    @cached_property
    def _document(self) -> Element | None:
        form = self._pdf.Root.get("/AcroForm")
        packets = form.get("/XFA") if isinstance(form, pikepdf.Dictionary) else None
        streams = packets if isinstance(packets, pikepdf.Array) else [packets]
        pieces = [stream.read_bytes() for stream in streams if isinstance(stream, pikepdf.Stream)]
        try:
            document: Element = fromstring(b"".join(pieces))
        except (ParseError, DefusedXmlException):
            return None  # a viewer shows the fields' own values then
        return document

    @cached_property
    def _data(self) -> Element | None:
        return None if self._document is None else self._document.find(".//{*}datasets/{*}data")

    @cached_property
    def _leaves(self) -> dict[str, list[Element]]:
        leaves: dict[str, list[Element]] = {}
        for node in () if self._data is None else self._data.iter():
            leaves.setdefault(node.tag.rpartition("}")[2], []).append(node)
        return leaves

    @cached_property
    def _single_fields(self) -> dict[str, Element]:
        """Return the template's fields that have a name of their own."""
        fields: dict[str, list[Element]] = {}
        for field in () if self._document is None else self._document.iterfind(".//{*}template//{*}field"):
            fields.setdefault(field.get("name", ""), []).append(field)
        return {name: found[0] for name, found in fields.items() if len(found) == 1}

    @cached_property
    def _bindings(self) -> dict[str, list[tuple[str, int]]]:
        """Return the path of each field that is bound to data of another name."""
        return {
            name: [_step(step) for step in bind.attrib["ref"].split(".")]
            for name, field in self._single_fields.items()
            if (bind := field.find("{*}bind[@ref]")) is not None
        }


def _step(text: str) -> tuple[str, int]:
    match = _STEP.fullmatch(text)
    assert match
    return match["name"], int(match["index"]) if (match["index"] or "").isdigit() else 0


def _child(node: Element, name: str, index: int) -> Element | None:
    namesakes = [child for child in node if child.tag.rpartition("}")[2] == name]
    return namesakes[index] if index < len(namesakes) else None
