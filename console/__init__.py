"""What a person touches: the command line."""

import formtree  # noqa: F401  (turns telemetry off before any library loads)
