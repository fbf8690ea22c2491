"""Positioned characters, and how they are grouped into words and lines."""
