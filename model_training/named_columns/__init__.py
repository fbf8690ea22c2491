"""Training of the models that choose named columns and tell the kind of a document."""
