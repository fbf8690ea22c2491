"""GraphLayoutLM, its heads, decoding, checkpoints and the Serve deployment."""

import formtree  # noqa: F401  (turns telemetry off before any library loads)
