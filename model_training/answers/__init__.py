"""Teaches a document type from a user's answers, on stored documents."""
