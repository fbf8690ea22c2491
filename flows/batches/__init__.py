"""Takes a run's jobs through the chain and into the database, a batch at a time."""
