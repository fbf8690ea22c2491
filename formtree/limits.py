"""Input past one of these is refused."""

from pydantic import BaseModel, ConfigDict, PositiveInt


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    file_megabytes: PositiveInt = 500
    pages: PositiveInt = 3000
    page_megapixels: PositiveInt = 150
    page_words: PositiveInt = 10_000
