"""The thresholds at which low confidence becomes a finding."""

from pydantic import BaseModel, ConfigDict, Field


class Thresholds(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # A field below this confidence is doubtful, and gets a warning.
    field_confidence: float = Field(default=0.5, ge=0, le=1)
    # A document with more than this share of doubtful fields goes to review. By default, a file of
    # invoices and receipts only gets a warning, because their named values have a confidence of their own.
    doubtful_share: float = Field(default=0.3, ge=0, le=1)
    # The share of `done` parts that may hold a wrong named value. It sets the confidence that a part needs.
    accepted_error_rate: float = Field(default=0.04, ge=0, le=1)

    @property
    def judges_fields_of_bills(self) -> bool:
        """Whether the user has set a threshold for fields, which then holds for every kind of document."""
        return any(
            getattr(self, name) != Thresholds.model_fields[name].default
            for name in ("field_confidence", "doubtful_share")
        )
