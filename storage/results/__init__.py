"""Writes, reads and removes extraction results."""
