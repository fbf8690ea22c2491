"""Prefect flows, the Ray cluster they drive, and validation."""
