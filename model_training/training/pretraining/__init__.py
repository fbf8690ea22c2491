"""Continued pre-training of the backbone's adapters on unlabelled pages."""
