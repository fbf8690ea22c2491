"""The user interfaces: the command line, the review page and `formtree.extract`."""
