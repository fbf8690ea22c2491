"""Turns files into pages, words and a layout graph in reading order."""

import formtree  # noqa: F401  (turns telemetry off before any library loads)
