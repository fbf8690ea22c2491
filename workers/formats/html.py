"""Reads the text and the tables of a web page or of a mail's body. Nothing that it links to is loaded."""

import re
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes
from lxml import etree
from lxml.html import HtmlElement, HTMLParser

from formtree.limits import Limits
from workers.formats.typeset import TextRow, TypesetFile

_STARTS_HTML = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*<(!doctype html|html)", re.I | re.S
)
_UNSEEN = {"head", "script", "style", "template", "title"}
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_BOLD = {"h1", "h2", "h3", "h4", "h5", "h6", "th"}
_BLOCKS = _BOLD | {
    "address",
    "article",
    "blockquote",
    "body",
    "center",
    "dd",
    "div",
    "dt",
    "footer",
    "header",
}
_BLOCKS |= {"hr", "li", "p", "pre", "section", "table", "td", "tr"}
_SPACES = re.compile(r"[\s\u200b-\u200d\ufeff\u034f]+")
_COLUMN_GAP = re.compile(r"\t+| {2,}")


def open_html(path: Path, limits: Limits, head: bytes) -> TypesetFile | None:
    return TypesetFile(html_rows(path.read_bytes()), limits) if _STARTS_HTML.match(head) else None


def html_rows(content: bytes) -> list[TextRow]:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)
    root = etree.fromstring(str(from_bytes(content).best() or "").encode() or b" ", parser)
    return [] if root is None else list(_rows(root))


def _rows(element: HtmlElement) -> Iterator[TextRow]:
    if element.tag == "pre":
        lines = (
            _COLUMN_GAP.split(line.strip()) for line in element.text_content().splitlines() if line.strip()
        )
        yield from (TextRow([_SPACES.sub(" ", cell) for cell in cells]) for cells in lines)
        return
    # Mails use tables for their layout too. A row that holds no table of several rows is a row of text.
    if element.tag == "tr" and not element.xpath(".//tr/following-sibling::tr"):
        shown = (cell for cell in element if _is_shown(cell))
        cells = ["\n".join(" ".join(row.cells) for row in _rows(cell)) for cell in shown]
        if any(cells):
            yield TextRow(cells, element.find("th") is not None)
        return
    text = ""
    for piece in _pieces(element):
        if isinstance(piece, str):
            text += piece
        else:
            yield from _paragraph(text, element)
            yield from _rows(piece)
            text = ""
    yield from _paragraph(text, element)


def _pieces(element: HtmlElement) -> Iterator[str | HtmlElement]:
    """Yield the element's text, and the blocks that interrupt it."""
    yield _SPACES.sub(" ", element.text or "")
    for child in element:
        if child.tag == "br":
            yield "\n"
        elif _is_shown(child):
            yield from [child] if child.tag in _BLOCKS else _pieces(child)
        yield _SPACES.sub(" ", child.tail or "")


def _paragraph(text: str, element: HtmlElement) -> Iterator[TextRow]:
    if text.strip():
        yield TextRow([re.sub(" +", " ", text.strip())], element.tag in _BOLD)


def _is_shown(element: HtmlElement) -> bool:
    is_hidden = "hidden" in element.attrib or _HIDDEN_STYLE.search(element.get("style", ""))
    return element.tag not in _UNSEEN and not is_hidden
