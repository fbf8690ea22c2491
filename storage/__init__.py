"""Where documents come from, and the database that results go to."""
