"""The stages between the model and validation, the status decision, and the version of every stage."""
