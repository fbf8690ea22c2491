"""Where documents come from, and the database that results go to."""

import formtree  # noqa: F401  (turns telemetry off before any library loads)
