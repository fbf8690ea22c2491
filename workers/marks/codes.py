"""Reads the QR codes and bar codes on a page."""

import zxingcpp

from formtree.geometry import Box
from formtree.page import Code
from workers.imaging.pixels import Grey

# Others have no check digit or are very short, so ruling lines and combs would be read as codes.
# Kept as text, because zxing reports on stderr any of its objects that is still alive at exit.
_FORMATS = "QRCode,DataMatrix,Aztec,PDF417,Code128,Code39,EAN13,UPCA,ITF"


def read_codes(image: Grey) -> tuple[Code, ...]:
    """Return the codes from top to bottom, with their boxes as fractions of the image."""
    height, width = image.shape
    codes = []
    formats = zxingcpp.barcode_formats_from_str(_FORMATS)
    for found in zxingcpp.read_barcodes(image, formats, text_mode=zxingcpp.TextMode.Plain, try_invert=False):
        place = found.position
        corners = (place.top_left, place.top_right, place.bottom_right, place.bottom_left)
        xs, ys = [corner.x / width for corner in corners], [corner.y / height for corner in corners]
        box = Box(max(0.0, min(xs)), max(0.0, min(ys)), min(1.0, max(xs)), min(1.0, max(ys)))
        codes.append(Code(found.format.name, found.text, box))
    return tuple(sorted(codes, key=lambda code: (code.box.y0, code.box.x0)))
