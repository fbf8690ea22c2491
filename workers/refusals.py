"""The limits that images and PDFs share."""

from formtree.errors import DocumentError, PageError
from formtree.limits import Limits


def check_page_count(count: int, limits: Limits) -> None:
    if count > limits.pages:
        raise DocumentError(f"The file has too many pages: the limit is {limits.pages:,} (pages).")


def check_page_number(number: int, count: int) -> None:
    if not 1 <= number <= count:
        raise PageError(f"There is no page {number}: the file has {count}.")


def check_pixels(size: tuple[int, int], limits: Limits, error: type[DocumentError | PageError]) -> None:
    width, height = size
    if width * height > limits.page_megapixels * 1_000_000:
        raise error(
            f"An image is too large: {width:,} × {height:,} pixels, and the limit is "
            f"{limits.page_megapixels:,} megapixels (page_megapixels)."
        )


def check_word_count(count: int, limits: Limits) -> None:
    if count > limits.page_words:
        raise PageError(f"The page has too many words: the limit is {limits.page_words:,} (page_words).")
