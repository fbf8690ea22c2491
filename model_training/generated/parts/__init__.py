"""The parts that documents are made of. Each draws itself as wide as it is told."""
