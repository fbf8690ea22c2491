"""Scores a model on labelled pages."""
