"""The core: document types, assembly, typed values, settings and errors."""

from formtree.privacy import disable_telemetry

disable_telemetry()
