"""Reads PDFs: their text layer, their form fields, and pixels for the rest."""
