"""The limits on input, and the checks that refuse input past them."""

from pydantic import BaseModel, ConfigDict, PositiveInt

from formtree.errors import DocumentError, PageError


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    file_megabytes: PositiveInt = 500
    pages: PositiveInt = 3000
    page_megapixels: PositiveInt = 150
    page_words: PositiveInt = 10_000
    nesting: PositiveInt = 5
    inner_files: PositiveInt = 2000
    unpacked_megabytes: PositiveInt = 1000
    office_seconds: PositiveInt = 120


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
