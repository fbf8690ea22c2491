"""The export formats. They are separate from the writers, so that `--help` need not import those."""

from enum import StrEnum


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"
    PARQUET = "parquet"
    XLSX = "xlsx"
    FUNSD = "funsd"
    SRFUND = "srfund"

    @property
    def is_tabular(self) -> bool:
        return self in (Format.CSV, Format.PARQUET, Format.XLSX)
