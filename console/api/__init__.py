"""Batch extraction for other Python programs."""
