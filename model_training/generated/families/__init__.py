"""Layout families. Each composes the parts into a kind of document, and returns its sheets."""
