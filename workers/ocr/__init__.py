"""OCR engines, and the step from their characters to positioned glyphs."""
