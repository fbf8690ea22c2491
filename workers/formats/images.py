"""Opens image files, and decodes their pages onto white with square pixels."""

import math
import os
import struct
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from formtree.errors import DocumentError, PageError
from formtree.limits import Limits, check_page_count, check_page_number, check_pixels
from formtree.page import Corners
from workers.formats.paged_file import Scan
from workers.imaging.papers import find_papers
from workers.imaging.stamps import separate_stamps
from workers.ocr.engine import OcrEngine

# `Limits.page_megapixels` takes the place of Pillow's own limit.
Image.MAX_IMAGE_PIXELS = None
Image.init()
with suppress(ImportError):
    from pi_heif import register_heif_opener

    register_heif_opener()

_FORMATS: list[str] = [
    name
    for name in ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF", "JPEG2000", "HEIF", "AVIF")
    if name in Image.OPEN
]
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+", b"GIF8")
_HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftypmif1")
# Pillow's decoders report damage in all these ways.
_DAMAGE = (OSError, SyntaxError, ValueError, TypeError, KeyError, EOFError, RuntimeError, struct.error)
_MOST_PIXELS = 24e6
_MOST_PIXELS_SEARCHED, _DRAFT_SIDE = 50e6, 500
_BAND_PIXELS = 4_000_000
_NEW_SUBFILE_TYPE, _THUMBNAIL_OR_MASK = 254, 0b101


class ImageFile:
    def __init__(self, path: Path, limits: Limits) -> None:
        self._path = path
        self._limits = limits
        with self._open() as image:
            # Further frames in other formats are previews, depth maps or animation.
            self._frames = self._tiff_pages(image) if image.format == "TIFF" else [image.tell()]
            check_pixels(image.size, limits, DocumentError)
            self._is_colour = Image.getmodebase(image.mode) != "L"
        self._image: Image.Image | None = None
        self._searched: Image.Image | None = None  # the whole page in grey, if the search for papers left it
        self._papers = self._several_papers() if len(self._frames) == 1 else []
        self.page_count = len(self._papers or self._frames)

    def close(self) -> None:
        if self._image:
            self._image.close()
            self._image = None

    def check(self) -> None:
        """Raise `DocumentError` for a truncated file, without decoding it in full."""
        try:
            with self._open() as image:
                if image.format in ("JPEG", "MPO"):
                    image.draft("L", (1, 1))
                    image.load()
                else:
                    image.verify()
        except _DAMAGE as error:
            raise DocumentError(f"The image is truncated or damaged: {error}.") from error

    def content(self, number: int, load_ocr: Callable[[], OcrEngine]) -> Scan:
        check_page_number(number, self.page_count)
        picture = self._searched or self.decode(number, "RGB" if self._is_colour else "L")
        self._searched = None
        corners = self._papers[number - 1] if self._papers else ()
        if picture.mode == "RGB" and (stamped := separate_stamps(np.asarray(picture))):
            return Scan(stamped.under, stamped.stamps, corners)
        return Scan(np.asarray(picture.convert("L")), corners=corners)

    def picture(self, number: int) -> tuple[Image.Image, float]:
        return self.decode(number, "RGB"), 1.0

    def decode(self, number: int, mode: str) -> Image.Image:
        """Return the page as a viewer shows it, in mode L or RGB."""
        check_page_number(number, self.page_count)
        try:
            image = self._image = self._image or self._open()
            image.seek(self._frames[0 if self._papers else number - 1])
            picture = _decode(image, mode)
        except _DAMAGE as error:
            self.close()
            raise PageError(f"The page's image is truncated or damaged: {error}.") from error
        # Staying open saves walking a long TIFF's chain of pages again.
        if len(self._frames) == 1:
            self.close()
        return picture

    def _several_papers(self) -> list[Corners]:
        """Return the sheets of an image that shows several, such as receipts that were scanned together."""
        try:
            with self._open() as image:
                if image.mode == "1" or image.width * image.height > _MOST_PIXELS_SEARCHED:
                    return []
                image.seek(self._frames[0])
                is_reduced = image.draft("L", (_DRAFT_SIDE, _DRAFT_SIDE)) is not None
                picture = _decode(image, "L")
        except _DAMAGE:
            return []  # `check` and `decode` name the damage
        self._searched = None if is_reduced or self._is_colour else picture
        papers = find_papers(np.asarray(picture))
        return papers if len(papers) > 1 else []

    def _open(self) -> Image.Image:
        image = Image.open(self._path, formats=_FORMATS)
        # Given a name, Pillow maps the file into memory, and then scrambles a TIFF that is stored sideways.
        image.filename = ""
        return image

    def _tiff_pages(self, image: Image.Image) -> list[int]:
        assert isinstance(image, TiffImagePlugin.TiffImageFile)
        file_size = self._path.stat().st_size
        pages: list[int] = []
        for frame in range(2 * self._limits.pages + 2):
            try:
                image.seek(frame)
            except EOFError:
                break
            except (SyntaxError, KeyError):
                pass  # an encoding that Pillow lacks fails only this page, when it is read
            tags = image.tag_v2
            self._check_directory(tags)
            starts = tags.get(TiffImagePlugin.STRIPOFFSETS, ())
            lengths = tags.get(TiffImagePlugin.STRIPBYTECOUNTS, ())
            if starts and lengths and starts[-1] + lengths[-1] > file_size:
                raise DocumentError("The image is truncated: the file ends in the middle of a page.")
            if not tags.get(_NEW_SUBFILE_TYPE, 0) & _THUMBNAIL_OR_MASK:
                check_pixels(image.size, self._limits, DocumentError)
                pages.append(frame)
                check_page_count(len(pages), self._limits)
        return pages or [0]

    def _check_directory(self, tags: TiffImagePlugin.ImageFileDirectory_v2) -> None:
        """Refuse a page's list of tags that is cut. Pillow takes such a page for the last, with a warning."""
        with self._path.open("rb") as file:
            header = file.read(4)
            order: Literal["little", "big"] = "little" if header.startswith(b"II") else "big"
            count_bytes, tag_bytes, link_bytes = (8, 20, 8) if b"+" in header else (2, 12, 4)
            file.seek(tags.offset or 0)
            count = int.from_bytes(file.read(count_bytes), order)
            is_whole = file.tell() + count * tag_bytes + link_bytes <= self._path.stat().st_size
            if is_whole:
                file.seek(count * tag_bytes, os.SEEK_CUR)
                # Pillow stops before the link to the next page when a tag's value lies past the end.
                is_whole = tags.next == int.from_bytes(file.read(link_bytes), order)
        if not is_whole:
            raise DocumentError("The image is truncated: the file ends in the middle of a page.")


def open_image(path: Path, limits: Limits, head: bytes) -> ImageFile | None:
    try:
        return ImageFile(path, limits)
    except UnidentifiedImageError as error:
        is_heic = head[4:12] in _HEIC_BRANDS
        if is_heic and "HEIF" not in _FORMATS:
            raise DocumentError("HEIC is unsupported without its decoder: install formtree[heic].") from error
        if is_heic or head.startswith(_SIGNATURES) or head[8:12] == b"WEBP":
            raise DocumentError("The image is truncated or damaged: its header cannot be read.") from error
        return None
    except _DAMAGE as error:
        raise DocumentError(f"The image is truncated or damaged: {error}.") from error


def _decode(image: Image.Image, mode: str) -> Image.Image:
    dots_x, dots_y = _resolution(image)
    # Pillow turns a TIFF as it loads it, and takes the tag away.
    if image.getexif().get(ExifTags.Base.Orientation, 1) in (5, 6, 7, 8):
        dots_x, dots_y = dots_y, dots_x
    image.load()
    picture = _on_white(image, mode)
    picture.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(picture, in_place=True)

    width = picture.width * max(1.0, dots_y / dots_x)
    height = picture.height * max(1.0, dots_x / dots_y)
    scale = min(1.0, math.sqrt(_MOST_PIXELS / (width * height)))
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return picture if size == picture.size else picture.resize(size, reducing_gap=2)


def _resolution(image: Image.Image) -> tuple[float, float]:
    x, y = map(float, image.info.get("dpi") or image.info.get("resolution") or (1, 1))
    is_plausible = x > 0 and y > 0 and 1 / 4.5 < x / y < 4.5
    return (x, y) if is_plausible else (1, 1)


def _on_white(image: Image.Image, mode: str) -> Image.Image:
    """Convert the image to `mode` on white. It goes band by band, so a large one is in memory only once."""
    picture = Image.new(mode, image.size, "white")
    rows = max(1, _BAND_PIXELS // image.width)
    boxes = [(0, top, image.width, min(image.height, top + rows)) for top in range(0, image.height, rows)]
    # Pillow would clip deep greys at 255, and scanners fill anything from 10 to 16 bits.
    is_deep = image.mode.startswith(("I", "F"))
    white = max(float(np.asarray(image.crop(box)).max()) for box in boxes) if is_deep else 0.0
    is_inverted = (
        is_deep and getattr(image, "tag_v2", {}).get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == 0
    )
    for box in boxes:
        band = image.crop(box)
        if is_deep:
            levels = (np.asarray(band, np.float32) * (255 / (white or 1))).round().clip(0, 255)
            band = Image.fromarray((255 - levels if is_inverted else levels).astype(np.uint8))
        if band.has_transparency_data:
            band = band.convert("RGBA")
            picture.paste(band.convert(mode), box, mask=band.getchannel("A"))
        else:
            picture.paste(band.getchannel("L") if band.mode == "LAB" else band.convert(mode), box)
    return picture
