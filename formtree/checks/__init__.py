"""Arithmetic and structural checks, as plain functions. Great Expectations judges their results."""
