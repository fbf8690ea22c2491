"""Trains the detector of check boxes and radio buttons."""
