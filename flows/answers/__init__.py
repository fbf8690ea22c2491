"""`formtree types learn`, `score` and `suggest`, on the documents of a database."""
