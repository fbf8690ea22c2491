"""The sources that documents are read from, and the database that results are written to."""
