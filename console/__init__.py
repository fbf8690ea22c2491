"""The ways in: the command line, the review page and `formtree.extract`."""
