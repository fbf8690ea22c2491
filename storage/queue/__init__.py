"""Runs, and the jobs that they claim."""
