"""Turns blank fillable forms into filled pages with their true structure."""
