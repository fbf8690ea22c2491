"""Prefect flows, the Ray cluster they drive, and validation."""

import formtree  # noqa: F401  (turns telemetry off before any library loads)
