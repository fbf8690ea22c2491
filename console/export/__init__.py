"""Writes results to files: tables, JSON trees, annotations and pictures."""
