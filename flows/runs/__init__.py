"""A run: its sources, its lease, the files that it queues, and its failure reports."""
