"""Document types: named, typed columns for the documents that a TOML file describes."""
