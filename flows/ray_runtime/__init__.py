"""Starts Ray, and runs the page stages on its workers and the Serve deployment."""
