"""What a run has done."""

from dataclasses import asdict, dataclass

from storage.queue.runs import Counts
from storage.reports.queries import Rows


@dataclass(frozen=True, slots=True)
class Summary:
    """The result of a run. `counts` has done, review, failed, unchanged, ignored and pages."""

    run_id: int
    counts: Counts
    failures: Rows  # the latest 20, each with its `uri` and `error`
    seconds: float

    def fields(self) -> dict[str, int]:
        return {"run_id": self.run_id, **asdict(self.counts)}

    def __str__(self) -> str:
        counts = self.counts
        kinds = {"unchanged": counts.unchanged, "ignored": counts.ignored}
        detail = ", ".join(f"{count:,} {kind}" for kind, count in kinds.items() if count)
        return (
            f"{counts.done:,} done, {counts.review:,} review, {counts.failed:,} failed, "
            f"{counts.unchanged + counts.ignored:,} skipped{f' ({detail})' if detail else ''}; "
            f"{counts.pages:,} pages in {self.seconds:,.1f} s, "
            f"{counts.pages / self.seconds:,.2f} pages per second"
        )
