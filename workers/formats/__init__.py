"""Opens files of each supported format."""
