"""The tables, the views over them, and transactions."""
