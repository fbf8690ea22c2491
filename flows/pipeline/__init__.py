"""The chain of stages, and its callers that need no cluster: reading, review and re-typing."""
