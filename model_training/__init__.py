"""Data set readers, generated forms, training and metrics."""
