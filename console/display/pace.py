"""Says how fast a run is going, and how long it may still take."""

import datetime

_LEAST_SECONDS = 3  # before that, the figures jump


def describe_pace(files: int, files_in_all: int, pages: int, seconds: float) -> str:
    """Return the progress line. `seconds` count from the first claim, so that start-up does not slow it."""
    done = f"{files:,} of {files_in_all:,} files, {pages:,} pages"
    if seconds < _LEAST_SECONDS or not pages:
        return done
    rate = f"{done}, {pages / seconds:,.1f} a second"
    if not files:
        return rate
    left = datetime.timedelta(seconds=round(seconds / files * (files_in_all - files)))
    return f"{rate}, about {left} left"
