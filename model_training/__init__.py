"""Data set readers, generated forms, training and metrics."""

import formtree  # noqa: F401  (turns telemetry off before any library loads)
