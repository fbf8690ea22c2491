"""Prints rows and documents."""
