"""Labelled pages, and how they are aligned, augmented and split."""
