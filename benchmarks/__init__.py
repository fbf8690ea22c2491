"""Measures accuracy, speed and memory. Run each module with `python -m benchmarks.NAME`."""

from formtree.privacy import disable_telemetry

# A benchmark is a process of our own, and loads some libraries directly.
disable_telemetry()
