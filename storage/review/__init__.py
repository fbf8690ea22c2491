"""The queue of documents to review, and the publication of a reviewer's steps."""
