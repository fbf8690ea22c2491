"""`formtree serve`: an HTTP service that reads one file for each request."""
